import type { SheetSection } from "../../../engine/game.ts";
import { createMessage, formatSigned, joinWithDots } from "../../../i18n/message.ts";
import { ATTITUDES, validateAttitudes } from "../../ars/attitudes.ts";
import { createDeedDispatcher } from "../../ars/live/rules/judging/deeds.ts";
import { computeLossAfterRecovery } from "../../ars/live/rules/recovery.ts";
import type { LiveRuleset } from "../../ars/live/rules/ruleset.ts";
import { createInitialCondition } from "../../ars/live/rules/state.ts";
import { listDetails } from "./deed-details.ts";
import { deedHandlers } from "./deeds.ts";
import { ATTITUDE_RANGE, computeDeclaration, deriveStats, getHitPoints, getMana, listCarriedItems } from "./stats.ts";
import type { Build, EspressoCondition, Item, Options } from "./types.ts";

export const espressoLiveRuleset: LiveRuleset<Build, Item, EspressoCondition, Options> = {
  validateDesign(design, options) {
    const issues = validateAttitudes(ATTITUDE_RANGE, design, design.points ?? options.points);
    const [itemCount, load] = [design.items?.length ?? 0, (design.corpus ?? Number.POSITIVE_INFINITY) * 2];
    return itemCount > load
      ? [...issues, { path: ["items"], message: createMessage("espressoLive.fault.load", { count: itemCount, load }) }]
      : issues;
  },

  grantedOnly: ["points"],

  createCondition: ({ items = [] }) => ({ ...createInitialCondition(items), wounds: 0, manaSpent: 0 }),

  judgeDeed: createDeedDispatcher(deedHandlers),

  /** Drops excess items, last listed first. To retain one, the player drops another and picks it up again. */
  settleCondition(hero) {
    const { condition } = hero;
    condition.dead ||= getHitPoints(hero) === 0;
    if (condition.dead) condition.wounds = deriveStats(hero.build).hitPoints;
    for (const item of listCarriedItems(hero).slice(getHitPoints(hero))) item.whereabouts = "ground";
  },

  applyRecovery({ build, condition }) {
    const { hitPoints, mana } = deriveStats(build);
    condition.wounds = computeLossAfterRecovery(condition.wounds, hitPoints);
    condition.manaSpent = computeLossAfterRecovery(condition.manaSpent, mana);
  },

  canOpenCard(hero, { attitude, least: minValue = 0 }) {
    const cards = listCarriedItems(hero).filter((item) => item.attitude === attitude);
    return !attitude || computeDeclaration(hero.build, attitude, cards).value >= minValue;
  },

  deriveStats,

  listDetails,

  buildSections(build): SheetSection[] {
    const values = deriveStats(build);
    return [
      {
        heading: createMessage("ars.attitudes"),
        rows: ATTITUDES.map((attitude) => [createMessage(`ars.${attitude}`), build[attitude]]),
      },
      {
        heading: createMessage("ars.derived"),
        rows: (["hitPoints", "mana", "range", "load"] as const).map((key) => [
          createMessage(`ars.${key}`),
          createMessage(`espressoLive.formula.${key}`, { value: values[key] }),
        ]),
      },
    ];
  },

  listPools(hero) {
    const { hitPoints, mana } = deriveStats(hero.build);
    return [
      { label: createMessage("ars.hitPoints"), remaining: getHitPoints(hero), max: hitPoints },
      { label: createMessage("ars.mana"), remaining: getMana(hero), max: mana, isSpent: true },
    ];
  },

  describePools(hero) {
    const maximums = deriveStats(hero.build);
    return createMessage("espressoLive.standing", {
      hitPoints: getHitPoints(hero),
      most: maximums.hitPoints,
      mana: getMana(hero),
      mostMana: maximums.mana,
    });
  },

  describeItem({ attitude, bonus, mana, reusable, stealable }) {
    const traits = [
      ...(attitude && bonus
        ? [
            createMessage("espressoLive.item.bonus", {
              bonus: formatSigned(bonus),
              attitude: createMessage(`ars.${attitude}`),
              reusable: Boolean(reusable),
            }),
          ]
        : [createMessage("live.kind.object")]),
      ...(mana ? [createMessage("espressoLive.item.mana", { mana })] : []),
      ...(stealable === false ? [createMessage("live.item.safe")] : []),
    ];
    return joinWithDots(traits);
  },
};
