import { expect, it } from "vitest";
import { canAidTest } from "../../../../espresso/rules/ruleset.ts";
import { getItemCategory } from "./categories.ts";

it.each([
  [{ attitude: ["corpus", "celeritas"], bonus: 2, singleUse: true }, "weapons"],
  [{ damage: 2, reach: 3 }, "weapons"],
  [{ armour: 2 }, "protections"],
  [{ attitude: "corpus", bonus: 1, purpose: "climbing" }, "tools"],
  [{ attitude: "animus", bonus: 1 }, "tools"],
  [{ damage: 3, singleUse: true }, "supplies"],
  [{ attitude: "corpus", bonus: 1, turns: 2 }, "supplies"],
  [{ damage: 3, mana: 0 }, "spells"],
  [{ price: 100 }, "other"],
])("puts %j in %s", (fields, expected) => {
  expect(getItemCategory({ name: "Item", ...fields }, (item) => canAidTest(item, "corpus"))).toBe(expected);
});
