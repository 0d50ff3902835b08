import { getDefaultContent } from "../../../server/packs/testing/default-content.ts";
import { createTabletopPropertyConfig } from "../../ars/tabletop/testing/property-config.ts";
import type { RulesetFixture } from "../../ars/tabletop/testing/ruleset-fixture.ts";
import { espresso } from "../rules/index.ts";
import { espressoRuleset } from "../rules/ruleset.ts";

const { heroes: HEROES, items: GEAR, npcs: NPCS, scenes: SCENES } = getDefaultContent("espresso");

export const espressoFixture: RulesetFixture = {
  game: espresso,
  ruleset: espressoRuleset,
  scenes: SCENES,
  gear: GEAR,
  heroes: HEROES,
  npcs: NPCS,
  getMaxima: ({ corpus, animus }) => ({ hitPoints: corpus * 2, mana: animus * 3 }),
  getOfferCommands: () => ({ hold: { type: "hold" } }),
  createExtraGenerators: (_state, random, actor) => ({
    playerCommands: { hold: () => ({ who: actor?.id, actions: random.pickOptional(random.die(3)) }) },
  }),
};

export const propertyConfig = createTabletopPropertyConfig(espressoFixture);
