import { getById } from "../../../../../engine/lookup.ts";
import { createRefusal } from "../../../../../engine/refusal.ts";
import type { Term } from "../events.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { applySpell } from "../magic/apply-spell.ts";
import { compareOutcomes, computeOutcome, countSearchedSpaces } from "../outcome.ts";
import type { Means, Task } from "../ruleset.ts";
import {
  type Character,
  getTargetById,
  type Item,
  type Modifier,
  type Outcome,
  type Purpose,
  type Target,
  type Test,
} from "../state.ts";
import { computeTestValue, type TestConditions } from "../test-value.ts";
import { applyItem, damageTarget } from "./damage.ts";
import { searchRadius } from "./discovery.ts";

interface TestAttempt extends TestConditions {
  purpose: Purpose;
  modifiers?: readonly Modifier[] | undefined;
  secret?: boolean | undefined;
  /** True if the player knows that the roll happens, even if its result is secret. */
  isRequested?: boolean;
}

type RolledTest = Pick<Test, "id" | "who" | "purpose" | "approach" | "outcome">;

const requireItems = (context: ArsHandlerContext, character: Character, references: readonly string[]) => [
  ...new Set(references.map((reference) => context.requireItem(character, reference))),
];

/** Resolves the means of a test: the deduplicated `command.items`, or the ruleset's default. */
export function resolveMeans(
  context: ArsHandlerContext,
  character: Character,
  task: Task,
  command: { items?: readonly string[] },
): Means {
  const means = context.ruleset.chooseMeans(
    character,
    task,
    command.items && requireItems(context, character, command.items),
    command,
  );
  for (const item of means.items) {
    if (!item.equipped) context.enforceLimit(character, createRefusal("ars.refusal.notEquipped", { item: item.name }));
  }
  context.enforceLimit(character, means.objection);
  return means;
}

/** Rolls one test, emits `tested` and applies the outcome. */
export function rollTest(context: ArsHandlerContext, character: Character, attempt: TestAttempt): RolledTest {
  const { ruleset, state, decision: decisionContext } = context;
  const { task, purpose, action } = attempt;
  const { items, approach } = attempt.means;
  const secret = Boolean(attempt.secret) || character.hidden;
  // A roll hidden from the player must not consume modifiers or items from their sheet.
  const isUntraceable = secret && !character.hidden && action === null && !attempt.isRequested;
  const grantedModifiers = isUntraceable ? [] : character.modifiers;
  const modifiers = attempt.modifiers ? [...grantedModifiers, ...attempt.modifiers] : grantedModifiers;

  // `tested` serves the log and later help. An unobserved trial has no log, and no tactic that helps.
  const terms: Term[] | undefined = decisionContext.isUnobserved ? undefined : [];
  const value = computeTestValue(ruleset, state.options, character, attempt, modifiers, terms);
  const sides = ruleset.die;
  const face = decisionContext.dice.roll(sides);
  const outcome = computeOutcome(value, face, sides, state.options.fewestSuccesses);
  const id = decisionContext.generateId();
  if (terms)
    context.emit({
      type: "tested",
      id,
      who: character.id,
      attitude: task.attitude,
      purpose,
      items: items.map((item) => item.id),
      approach,
      terms,
      value,
      sides,
      face,
      outcome,
      secret,
      isBlind: (secret && attempt.isRequested) || undefined,
    });

  if (grantedModifiers.length > 0) context.emit({ type: "modifiersCleared", who: character.id });
  for (const item of isUntraceable ? [] : items) {
    if (item.singleUse) context.emit({ type: "itemRemoved", who: character.id, item: item.id, usedUp: true });
  }
  const test = { id, who: character.id, purpose, approach, outcome };
  applyTestOutcome(context, test, outcome, -1);
  return test;
}

/** Drops thrown items at the target, hit or miss, or at the thrower if the target is hidden. */
export function dropThrownItems(
  context: ArsHandlerContext,
  character: Character,
  items: readonly Item[],
  target: Target,
): void {
  const { at } = target.hidden ? character : target;
  for (const item of items) {
    if (item.singleUse || !context.ruleset.isThrown?.(item)) continue;
    context.emit({ type: "itemDropped", who: character.id, item: item.id, at, hidden: character.hidden, thrown: true });
  }
}

/** Applies the successes of `outcome` that exceed `previousBest`. */
export function applyTestOutcome(
  context: ArsHandlerContext,
  test: Pick<Test, "who" | "purpose">,
  outcome: Outcome,
  previousBest: number,
): void {
  if (!outcome.succeeded) return;
  const { purpose } = test;
  const { state } = context;
  const previousSuccesses = Math.max(0, previousBest);
  switch (purpose.kind) {
    case "melee":
    case "ranged":
      if (outcome.total <= previousSuccesses) break;
      if (purpose.door) context.ruleset.objects?.damageDoor(context, purpose.target, outcome.total - previousSuccesses);
      else damageTarget(context, getTargetById(state, purpose.target), outcome.total - previousSuccesses);
      break;
    case "use":
      if (previousBest < 0) applyItem(context, purpose.item, getTargetById(state, purpose.target));
      break;
    case "spell":
      applySpell(context, purpose, outcome.total, previousBest);
      break;
    case "search": {
      if (purpose.byRadius) {
        const radius = countSearchedSpaces(outcome.total, purpose);
        if (outcome.total > previousBest) searchRadius(context, getById(state.characters, test.who), radius);
        break;
      }
      const gainedSpaces =
        countSearchedSpaces(outcome.total, purpose) - countSearchedSpaces(previousSuccesses, purpose);
      if (gainedSpaces > 0) grantSearchSpaces(context, getById(state.characters, test.who), gainedSpaces);
      break;
    }
  }
}

function grantSearchSpaces(context: ArsHandlerContext, character: Character, gainedSpaces: number): void {
  // Without a grid there are no spaces to select: the log shows the count, and the Magister reveals the results.
  if (!character.at || character.hidden) return;
  const openRequest = context.state.requests.find(
    (request) => request.kind === "search" && request.who === character.id,
  );
  if (openRequest) context.emit({ type: "requestClosed", request: openRequest.id });
  const spaces = gainedSpaces + (openRequest?.kind === "search" ? openRequest.spaces : 0);
  context.emit({
    type: "requestMade",
    request: { id: context.decision.generateId(), who: character.id, kind: "search", spaces },
  });
}

type Contender = Pick<Test, "who" | "outcome">;

export function settleContest(context: ArsHandlerContext, first: Contender, second: Contender, secret: boolean): void {
  const margin = compareOutcomes(first.outcome, second.outcome);
  const winner = margin === 0 ? null : margin > 0 ? first.who : second.who;
  context.emit({ type: "contestSettled", who: first.who, against: second.who, winner, secret });
}
