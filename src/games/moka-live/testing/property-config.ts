import { expect } from "vitest";
import { getCurrentValue } from "../../ars/live/rules/state.ts";
import { createLivePropertyConfig } from "../../ars/live/testing/property-config.ts";
import { HEROES, ITEMS } from "../content/content.ts";
import { mokaLive } from "../rules/index.ts";
import { mokaLiveRuleset } from "../rules/ruleset.ts";
import { deriveStats, getMaxZoneHitPoints, getRemainingPoints } from "../rules/stats.ts";
import { ZONES } from "../rules/types.ts";

export const propertyConfig = createLivePropertyConfig(mokaLive, mokaLiveRuleset, {
  heroes: HEROES,
  items: Object.values(ITEMS),
  cards: [
    { title: "Note" },
    { title: "Thorn", damage: 1, seconds: 30, tool: "lockpicks" },
    { title: "Bell", item: ITEMS.bell },
  ],
  generateOptions: (random) => ({
    spellPoints: random.pick(["oneZone", "shared"]),
    trunkAtZero: random.pick(["dead", "down"]),
  }),
  generateDeeds({ random, who, other, card, item }, { characters }) {
    const zone = random.pick(ZONES);
    const findIdByName = (name) => Object.values(characters).find(({ build }) => build.name === name)?.id;
    const recoveredCharacter = Object.values(characters).find((character) => getCurrentValue(character).regained);
    const kind = random.pick(["order", "damage", "cure"]);
    return {
      hit: { who, zone, ranged: random.pickOptional(true), doer: random.pickOptional(other), weapon: "swords" },
      call: {
        who: findIdByName("Fenn"),
        call: { kind, order: "Sleep", seconds: random.die(30) },
        target: random.pickOptional(who),
        zone,
        damageTaken: random.pickOptional(1, 6),
      },
      makeCard: {
        who: findIdByName("Quill"),
        title: "Trap",
        effect: random.pick(["damage", "healing", "lasting"]),
        blanks: random.die(3),
      },
      read: { who, card, zone },
      heal: { who, doer: findIdByName("Sister Alba"), zone },
      repair: { who, doer: findIdByName("Sister Alba"), item },
      damageItem: { who, item },
      share: { who: recoveredCharacter?.id, zones: recoveredCharacter && getCurrentValue(recoveredCharacter).regained },
      confirmCostume: { who },
      ruleOnFate: { who, dies: random.isOneIn(3) },
      award: { who, amount: 1, also: random.pickOptional([other]) },
      adjust: {
        who,
        zones: random.isOneIn(2) ? { trunk: 1, leftArm: 0, rightArm: 0, leftLeg: 0, rightLeg: 0 } : { trunk: 2 },
        mana: random.pickOptional(0),
      },
    };
  },
  checkCharacter({ condition }, builds) {
    const getHighest = (getMaximum) => Math.max(...builds.map(getMaximum));
    for (const zone of ZONES) {
      expect(condition.wounds[zone] ?? 0).toBeGreaterThanOrEqual(0);
      expect(condition.wounds[zone] ?? 0).toBeLessThanOrEqual(getHighest((build) => getMaxZoneHitPoints(build, zone)));
      for (const item of condition.items) expect(getRemainingPoints(item, zone)).toBeGreaterThanOrEqual(0);
    }
    expect(condition.manaSpent).toBeLessThanOrEqual(getHighest((build) => deriveStats(build).mana));
    expect(condition.blanksSpent).toBeLessThanOrEqual(getHighest((build) => deriveStats(build).cards));
  },
});
