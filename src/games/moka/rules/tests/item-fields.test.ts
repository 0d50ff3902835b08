import { expect, it } from "vitest";
import { describeItem } from "../../../ars/tabletop/rules/items.ts";
import { getItemPrice } from "../../../ars/tabletop/rules/ruleset.ts";
import { englishTranslator } from "../../../translators.ts";
import { createArt, createPartyTable, DAGGER, KNIVES } from "../../testing/test-table.ts";
import { mokaRuleset } from "../ruleset.ts";

const BALANCED_DAGGER = { ...DAGGER, attitude: ["corpus", "celeritas"] };
const THROWING = { verb: "Ranged attack", subject: "knives" };
const CLIMB = { verb: "Climb" };

it("raises both attack Arts with a weapon of two Attitudes, which is not thrown", () => {
  const arts = [createArt(KNIVES, "corpus", 20), createArt(THROWING, "celeritas", 30)];
  const table = createPartyTable({ elikki: { arts, items: [BALANCED_DAGGER] } });
  expect(table.previewAttack().value).toBe(45);
  expect(table.previewAttack({ kind: "ranged" }).working).toBe(
    "Celeritas 40 + Ranged attack, knives 30 + Dagger 5 = 75",
  );
  expect(table.previewAttack({ kind: "ranged", art: THROWING }).value).toBe(75);
  table.sendAction("Elikki", "attack", { target: "Guard", kind: "ranged" }, 99);
  expect(table.listItemNames("Elikki")).toEqual(["Dagger"]);
});

it("describes a weapon of two Attitudes, and charges for its bonus twice unless it states a price", () => {
  expect(englishTranslator.tell(describeItem(mokaRuleset, BALANCED_DAGGER))).toMatch(
    /^Melee attack, knives · .* · \+5 Corpus or Celeritas$/,
  );
  expect([BALANCED_DAGGER, { ...BALANCED_DAGGER, price: 2 }].map((item) => getItemPrice(mokaRuleset, item))).toEqual([
    10, 2,
  ]);
});

it.each([{ art: CLIMB }, { attitude: ["corpus", "animus"] }, { art: undefined, turns: 2 }])(
  "refuses two Attitudes with %j",
  (fields) => {
    const command = { type: "grantItem", who: "Elikki", item: { ...BALANCED_DAGGER, ...fields } };
    expect(createPartyTable().expectRefusal("magister", command)).toMatch("Only a weapon serves two Attitudes");
  },
);

it("applies a tool with a purpose by default only if the Art or the reason matches", () => {
  const items = [
    { name: "Rope", bonus: 5, art: CLIMB, purpose: "climbing" },
    { name: "Crampons", bonus: 10, art: CLIMB, purpose: "glaciers" },
  ];
  const table = createPartyTable({ elikki: { arts: [createArt(CLIMB, "corpus", 20)], items } });
  const getValue = (fields) => table.getForecast("Elikki", "test", { attitude: "corpus", art: CLIMB, ...fields }).value;
  expect([getValue({}), getValue({ reason: "up the glacier" }), getValue({ items: ["Crampons"] })]).toEqual([
    45, 50, 50,
  ]);
});
