import { createMessage, formatSigned, type Param } from "../../../i18n/message.ts";
import { type Attitudes, getAttitude } from "../../ars/attitudes.ts";
import { getAttitudeLabel } from "../../ars/tabletop/rules/items.ts";
import type { Ruleset } from "../../ars/tabletop/rules/ruleset.ts";
import { DERIVED_FIELDS } from "../../ars/tabletop/rules/state.ts";
import { describeArt } from "./arts.ts";
import { computeBuild, DEFAULT_ITEM_BODY, getObjectFootprint, HUMAN, MATERIALS, METRES_PER_SPACE } from "./body.ts";
import { computeRaceCost, refitArts, validateArts } from "./creation.ts";
import type { Build, MokaDesign, MokaFields, MokaItemDesign, MokaOptions } from "./state.ts";
import { MOKA_TERMS } from "./terms.ts";

/** Each derived value is a number of tenths of one Attitude. */
const FORMULAS_IN_TENTHS = {
  mana: ["animus", 3],
  movement: ["celeritas", 1],
  range: ["celeritas", 2],
  coins: ["animus", 5],
} as const;

const CORPUS_MULTIPLIER = 2;

type AttitudesWithBuild = Attitudes & Partial<Build>;

const applyFormula = (character: Attitudes, formula: (typeof FORMULAS_IN_TENTHS)[keyof typeof FORMULAS_IN_TENTHS]) =>
  Math.floor((getAttitude(character, formula[0]) * formula[1]) / 10);

export const mokaRuleset: Ruleset = {
  die: 100,
  scale: 10,
  attitudeRange: { min: 10, max: 80 },
  powerLevels: { weak: 50, normal: 100, expert: 150, heroic: 200 },
  actionPenalties: [0, -20, -30],
  holdableActions: [],
  metresPerSpace: METRES_PER_SPACE,
  spansBySize: true,
  hasBreakableDoors: true,
  getFootprint: getObjectFootprint,
  derivedFields: DERIVED_FIELDS,

  computeDerived(character: AttitudesWithBuild) {
    const { size = HUMAN.size, multiplier = MATERIALS.organic } = character;
    return {
      hitPoints: multiplier === null ? character.corpus * CORPUS_MULTIPLIER : size * multiplier,
      mana: applyFormula(character, FORMULAS_IN_TENTHS.mana),
      movement: applyFormula(character, FORMULAS_IN_TENTHS.movement),
      range: applyFormula(character, FORMULAS_IN_TENTHS.range),
      coins: applyFormula(character, FORMULAS_IN_TENTHS.coins),
    };
  },

  describeFormula(value: (typeof DERIVED_FIELDS)[number], character: AttitudesWithBuild) {
    if (value !== "hitPoints") {
      const [attitude, times] = FORMULAS_IN_TENTHS[value];
      return createMessage("moka.formula.tenths", {
        attitude: getAttitudeLabel(attitude),
        value: character[attitude],
        times,
      });
    }
    const { size = HUMAN.size, material = HUMAN.material, multiplier = MATERIALS.organic } = character;
    if (multiplier !== null)
      return createMessage("moka.formula.build", { size, material: MOKA_TERMS.toMessageParam(material), multiplier });
    return createMessage("ars.formula.times", {
      attitude: getAttitudeLabel("corpus"),
      value: character.corpus,
      times: CORPUS_MULTIPLIER,
    });
  },

  buildExtraFields(design: MokaDesign, options: MokaOptions): MokaFields {
    const { race = "", traits = [], arts = [], experience = 0 } = design;
    return { ...computeBuild(design, options), race, traits, arts, experience, lesson: null };
  },
  getSurcharge: computeRaceCost,
  validateHero: validateArts,
  refitDesign: refitArts,

  getItemValue: ({ bonus = 0, armour = 0, damage = 0, healing = 0, turns = 0, reach = 0 }) =>
    Math.abs(bonus) + armour + damage + healing + 10 * (turns + reach),

  listItemTraits({ art, attitude, bonus, test, size, hands = 1 }: MokaItemDesign) {
    const traits: Param[] = [];
    // With two Attitudes, the shared description has the bonus.
    const hasArtBonus = bonus && !test && !attitude;
    if (art) traits.push(hasArtBonus ? { words: [formatSigned(bonus), describeArt(art)] } : describeArt(art));
    if (size || (art && !test))
      traits.push(createMessage("moka.item.size", { size: size ?? DEFAULT_ITEM_BODY.size, hands }));
    return traits;
  },
};
