import { expect, test } from "vitest";
import { ByteCache } from "./byte-cache.ts";

test("shares a computation, evicts the least recently used value, and retries a rejection", async () => {
  const cache = new ByteCache<string>(5, 60_000, (value) => value.length);
  const computedKeys: string[] = [];
  const readValue = (key: string) =>
    cache.getOrCompute(key, async () => {
      computedKeys.push(key);
      return key;
    });
  await Promise.all([readValue("aa"), readValue("aa")]);
  for (const key of ["bb", "aa", "cc", "aa", "bb"]) await readValue(key);
  expect(computedKeys).toEqual(["aa", "bb", "cc", "bb"]);
  await expect(cache.getOrCompute("dd", () => Promise.reject(new Error("Failed")))).rejects.toThrow("Failed");
  expect(await readValue("dd")).toBe("dd");
  cache.clear();
});
