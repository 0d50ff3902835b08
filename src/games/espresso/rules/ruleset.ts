import type { MessageKey } from "../../../i18n/keys.ts";
import { createMessage } from "../../../i18n/message.ts";
import { type Attitude, type Attitudes, getAttitude } from "../../ars/attitudes.ts";
import { getAttitudeLabel, servesAttitude } from "../../ars/tabletop/rules/items.ts";
import type { Ruleset } from "../../ars/tabletop/rules/ruleset.ts";
import { DERIVED_FIELDS, type Derived, type ItemDesign } from "../../ars/tabletop/rules/state.ts";
import { selectByEdition } from "./edition.ts";
import { computePowersCost } from "./powers.ts";
import { MESSAGE_OVERRIDES_2611 } from "./wording.ts";

const HIT_POINTS_PER_CORPUS = 2;

const applyFormula = (attitudes: Attitudes, formula: readonly [Attitude, number]) =>
  getAttitude(attitudes, formula[0]) * formula[1];

/** Whether `item` can be used in a test of `attitude`. */
export function canAidTest(item: ItemDesign, attitude: Attitude): boolean {
  return servesAttitude(item, attitude) && !item.turns && Boolean(item.bonus || item.reach);
}

/** Builds the rules that both editions share. */
function buildSharedRules(coinsPerAnimus: number, loadFormula: MessageKey) {
  /** Each derived value is one Attitude times a multiplier. */
  const formulas = {
    hitPoints: ["corpus", HIT_POINTS_PER_CORPUS],
    mana: ["animus", 3],
    movement: ["celeritas", 1],
    range: ["celeritas", 2],
    coins: ["animus", coinsPerAnimus],
  } as const satisfies Partial<Record<keyof Derived, [Attitude, number]>>;

  return {
    getVariant: (options): Ruleset => selectByEdition(options, espressoRuleset, ruleset2611),
    die: 10,
    scale: 1,
    attitudeRange: { min: 1, max: 8 },
    powerLevels: { weak: 5, normal: 10, expert: 15, heroic: 20 },
    actionPenalties: [0, -2, -3],
    derivedFields: [...DERIVED_FIELDS, "load"],

    computeDerived(attitudes) {
      const hitPoints = applyFormula(attitudes, formulas.hitPoints);
      return {
        hitPoints,
        mana: applyFormula(attitudes, formulas.mana),
        movement: applyFormula(attitudes, formulas.movement),
        range: applyFormula(attitudes, formulas.range),
        coins: applyFormula(attitudes, formulas.coins),
        load: hitPoints,
      };
    },

    describeFormula(value, attitudes) {
      if (value === "load") return createMessage(loadFormula);
      const [attitude, multiplier] = formulas[value];
      return createMessage("ars.formula.times", {
        attitude: getAttitudeLabel(attitude),
        value: attitudes[attitude],
        times: multiplier,
      });
    },

    validateHero({ items = [], ...attitudes }) {
      const load = applyFormula(attitudes, formulas.hitPoints);
      if (items.length <= Math.max(0, load)) return [];
      return [{ path: ["items"], message: createMessage("ars.fault.load", { count: items.length, load }) }];
    },
  } satisfies Partial<Ruleset>;
}

/** Edition 16.08, the default. `resolveRuleset` returns the edition that a table's options name. */
export const espressoRuleset: Ruleset = {
  ...buildSharedRules(5, "ars.formula.load"),
  holdableActions: [2, 3],
  refitDesign: ({ powers: _powers, ...design }) => design,
  getLoad: ({ hitPoints }) => hitPoints,
  getItemValue: ({ bonus = 0, armour = 0, damage = 0, healing = 0, turns = 0, reach = 0 }) =>
    10 * (Math.abs(bonus) + armour + damage + healing + turns + reach),
};

export const ruleset2611: Ruleset = {
  ...buildSharedRules(1, "espresso.formula.load"),
  holdableActions: [],
  roundsUp: true,
  mendsArmour: true,
  searchesByRadius: true,
  hasImprovisedMagic: true,
  hasPowers: true,
  difficultySteps: [1, 3, 5, 10],
  messageOverrides: MESSAGE_OVERRIDES_2611,
  // The character keeps its edition, so that its file names it.
  buildExtraFields: ({ powers }) => ({ edition: "26.11", ...(powers && { powers }) }),
  getSurcharge: computePowersCost,
  getLoad: ({ corpus, overrides }) => overrides.hitPoints ?? corpus * HIT_POINTS_PER_CORPUS,
  getItemValue: ({ bonus = 0, armour = 0, damage = 0, healing = 0 }) => Math.abs(bonus) + armour + damage + healing,
};
