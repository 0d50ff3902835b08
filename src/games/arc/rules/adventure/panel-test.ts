import { z } from "zod";
import { isNamedAfter } from "../../../../engine/characters/naming.ts";
import { getById, isSameName } from "../../../../engine/lookup.ts";
import { nameSchema } from "../../../../engine/validation/schemas.ts";
import { createMessage, formatNumber, formatSigned, joinParams, joinWithDots } from "../../../../i18n/message.ts";
import type { Chances } from "../../../../odds/calculation.ts";
import { computeProbability } from "../../../../odds/probability.ts";
import { memoize } from "../../../../util/memoize.ts";
import { HAND_SIZE } from "../cards.ts";
import { toTicks } from "../characteristics.ts";
import { listFoeParts } from "../commands/judging.ts";
import type { ArcEvent } from "../events.ts";
import { computeCardOdds, computeCoinOdds, computeSignOdds } from "../odds.ts";
import { findByName, findNearestBase, type Randomiser } from "../options.ts";
import { type ArcCommand, declarationFields, factorsSchema, ticksSchema, valueSchema } from "../schemas.ts";
import { getGrade, isSuccess, sumTerms } from "../scoring.ts";
import { type ArcState, isFallen, isOpen } from "../state.ts";
import { addHarmFactors, selectAttributeName, selectTerms } from "./rulings.ts";

export const testSchema = z
  .strictObject({
    ...declarationFields,
    /** The name of a character or of a numbered group. */
    target: nameSchema.optional(),
    /** Selects the base difficulty with the nearest value. Defaults to 0. */
    difficulty: valueSchema.optional(),
    factors: factorsSchema,
    opposing: ticksSchema.optional(),
  })
  .refine(({ aim, condition, opening }) => [aim, condition, opening].filter(Boolean).length < 2, "arc.refusal.oneAim");

export type PanelTest = z.output<typeof testSchema>;

export function describeTest({ helps = [], difficulty = 0 }: PanelTest) {
  const base = createMessage("arc.test.difficulty", { value: formatSigned(difficulty) });
  return helps.length > 0 ? joinWithDots([joinParams(helps), base]) : base;
}

/** Resolves the names in `test`. Those that match nothing in `state` are omitted, so that no command is refused. */
function resolveTest({ characters, options, scene }: ArcState, heroId: string, test: PanelTest) {
  const hero = getById(characters, heroId);
  const { target: targetName, factors = [] } = test;
  const foe = characters.find(
    (character) =>
      targetName !== undefined &&
      (isSameName(character.name, targetName) || isNamedAfter(character.name, targetName)) &&
      character !== hero &&
      !character.hidden &&
      !isFallen(character),
  );
  const resolvedFactors = factors.flatMap(({ name, value }) =>
    value === undefined ? (findByName(scene.factors, name) ?? []) : { name, value },
  );
  return {
    foe,
    ticks: selectTerms(hero, test),
    opposingTicks: foe ? selectTerms(foe, test.opposing ?? {}) : [],
    base: findNearestBase(options, test.difficulty ?? 0),
    aimRow: foe && test.aim ? findByName(options.aims, test.aim) : undefined,
    factors: addHarmFactors(hero, resolvedFactors),
  };
}

const getFullHandOdds = memoize((deckCount: number) => computeCardOdds(HAND_SIZE, HAND_SIZE, deckCount));
const getChoiceOdds = memoize((randomiser: Randomiser) =>
  randomiser === "coins" ? computeCoinOdds() : computeSignOdds(),
);

/** Returns undefined if the margin cannot change. It reads no hand, since the best hero for a test is public. */
function findRandomiserOdds({ options: { randomiser }, pack }: ArcState, hasPlayer: boolean): Chances | undefined {
  if (randomiser === "cards") return hasPlayer ? getFullHandOdds(Math.max(pack.decks, 1)) : undefined;
  return randomiser === "none" ? undefined : getChoiceOdds(randomiser);
}

/** Returns the action score and the difficulty before any randomiser. */
function computeTotals(state: ArcState, heroId: string, test: PanelTest) {
  const { foe, ticks, opposingTicks, base, aimRow, factors } = resolveTest(state, heroId, test);
  const parts = [base, ...listFoeParts(state.options, foe), ...factors, ...opposingTicks];
  return { score: sumTerms(ticks), difficulty: sumTerms(parts) + (aimRow?.value ?? 0) };
}

/** Gives totals and never their parts, which are the GM's until the ruling. A secret ruling hides the total too. */
export function describeAttempt(state: ArcState, heroId: string, test: PanelTest) {
  const { score, difficulty } = computeTotals(state, heroId, test);
  return createMessage("arc.test.totals", {
    helps: test.helps?.length ? joinParams(test.helps) : createMessage("arc.test.score"),
    score: formatNumber(score),
    difficulty: state.options.secretDifficulties ? "?" : formatNumber(difficulty),
  });
}

export function rateTest(state: ArcState, heroId: string, test: PanelTest): number {
  const { score, difficulty } = computeTotals(state, heroId, test);
  const margin = score - difficulty;
  const succeeds = (gain: number) => isSuccess(getGrade(margin + gain, state.options));
  const odds = findRandomiserOdds(state, getById(state.characters, heroId).seat !== null);
  return odds ? computeProbability(odds, succeeds) : Number(succeeds(0));
}

/** The test is declared and ruled in one entry, so its panel can be neither withdrawn by a player nor cut into. */
export function buildTestCommands(state: ArcState, who: string, test: PanelTest, reason: string): ArcCommand[] {
  const { foe, ticks, opposingTicks, base, aimRow, factors } = resolveTest(state, who, test);
  const { text = reason, condition, opening, helps = [] } = test;
  const withdrawals = state.panels
    .filter((panel) => isOpen(panel) && panel.who.id === who)
    .map(({ id }): ArcCommand => ({ type: "withdraw", panel: id }));
  return [
    ...withdrawals,
    {
      type: "declare",
      who,
      text,
      ...toTicks(ticks),
      ...(foe && { target: foe.id, aim: aimRow?.name, condition, opening }),
    },
    {
      type: "rule",
      panel: who,
      base: base.name,
      factors,
      attribute: selectAttributeName(state.options, helps),
      opposing: foe && toTicks(opposingTicks),
    },
  ];
}

export function readTestResult({ panels }: ArcState, events: readonly ArcEvent[], heroId: string) {
  const ownPanels = panels.filter(({ who }) => who.id === heroId);
  if (ownPanels.some(isOpen)) return undefined;
  const result = ownPanels.find(({ id }) =>
    events.some((event) => event.type === "panelFinished" && event.panel === id),
  )?.result;
  if (!result) return "cancelled";
  return isSuccess(result.grade) ? "success" : "failure";
}
