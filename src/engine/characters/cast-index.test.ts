import * as fc from "fast-check";
import { expect, it } from "vitest";
import { findMember, getMember } from "./cast-index.ts";

it("finds what a scan finds, however the cast changes between lookups", async () => {
  const id = fc.constantFrom(..."abcdefgh");
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.uniqueArray(id), id), { minLength: 20 }), (lookups) => {
      const cast = [];
      for (const [castIds, memberId] of lookups) {
        cast.splice(0, cast.length, ...castIds.map((castId) => ({ id: castId })));
        expect(findMember(cast, memberId)).toBe(cast.find((member) => member.id === memberId));
      }
    }),
    { seed: 1 },
  );
});

it("reads a constant number of members for an id that it has found before", () => {
  let readCount = 0;
  const cast = Array.from({ length: 250 }, (_, index) => ({
    get id() {
      readCount++;
      return `member${index}`;
    },
  }));
  const findAll = () => cast.map((_, index) => getMember(cast, `member${index}`));
  findAll();
  readCount = 0;
  findAll();
  expect(readCount).toBeLessThanOrEqual(3 * cast.length);
});

it("throws for a required id that is not in the cast", () => {
  expect(() => getMember([{ id: "a" }], "b")).toThrow("No character has the id b");
});
