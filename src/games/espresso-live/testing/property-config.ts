import { expect } from "vitest";
import { ATTITUDES } from "../../ars/attitudes.ts";
import { createLivePropertyConfig } from "../../ars/live/testing/property-config.ts";
import { HEROES, ITEMS } from "../content/content.ts";
import { espressoLive } from "../rules/index.ts";
import { espressoLiveRuleset } from "../rules/ruleset.ts";
import { getHitPoints, listCarriedItems } from "../rules/stats.ts";

export const propertyConfig = createLivePropertyConfig(espressoLive, espressoLiveRuleset, {
  heroes: HEROES,
  items: Object.values(ITEMS),
  cards: [{ title: "Note" }, { title: "Cipher", attitude: "animus", least: 6 }, { title: "Tonic", item: ITEMS.tonic }],
  generateOptions: () => ({}),
  generateDeeds({ random, who, other, card, item }) {
    const [attitude, items] = [random.pick(ATTITUDES), random.pickOptional([item], 3)];
    return {
      declare: { who, attitude, items, required: random.die(8), metres: random.pickOptional(random.die(12), 5) },
      contest: { who, against: other, attitude, items, fight: random.pickOptional(false, 4) },
      read: { who, card, items },
      wound: { who, amount: random.die(3) },
      heal: { who, amount: random.die(3) },
      adjust: { who, hitPoints: random.pickOptional(random.pickInteger(0, 6)), mana: random.pickOptional(3) },
    };
  },
  checkCharacter(hero, builds) {
    const hitPoints = Math.max(...builds.map((build) => getHitPoints({ ...hero, build })));
    expect(hero.condition.dead).toBe(hitPoints === 0);
    expect(listCarriedItems(hero).length).toBeLessThanOrEqual(hitPoints);
  },
});
