import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cloneAsJson } from "./json-clone.ts";

test("equals a round trip through JSON, with undefined, −0, NaN and the key __proto__", async () => {
  const key = fc.oneof(fc.constantFrom("__proto__", "1", "a"), fc.string());
  const value = fc.anything({
    key,
    values: [fc.constantFrom(undefined, null, -0, Number.NaN, true), fc.double(), key],
  });
  const property = fc.property(value, (member) => {
    expect(cloneAsJson([member])).toStrictEqual(JSON.parse(JSON.stringify([member])));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
