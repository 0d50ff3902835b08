import { getById } from "../../../../../engine/lookup.ts";
import { createRefusal, refuse } from "../../../../../engine/refusal.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { validateHelp } from "../help.ts";
import { applyHelp, computeHelp } from "../outcome.ts";
import type { Task } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import { ATTACK_ATTITUDES, type Character, type Target, type Test } from "../state.ts";
import { ACTION_KEYWORDS } from "../tool-purpose.ts";
import { attackDoor, findDoorTarget } from "./attack-door.ts";
import { applyTestOutcome, dropThrownItems, resolveMeans, rollTest, settleContest } from "./roll-test.ts";

export function handleTest(context: ArsHandlerContext, command: CommandOf<"test">): void {
  const { attitude, reason, modifiers } = command;
  const target =
    command.target === undefined
      ? undefined
      : (context.findCharacter(command.target) ?? context.requireTarget(command.target));
  const secret = command.secret || target?.hidden;
  // Spending an action would leak the secret roll to the players.
  const character = secret ? context.requireLiving(command.who) : context.requireActor(command.who);
  const action = secret ? null : context.spendAction(character, command.held);
  const distance = context.getDistance(character, target ?? { at: null }, command.distance);
  const task: Task = { kind: "plain", attitude, distance, target, reason };
  const means = resolveMeans(context, character, task, command);
  rollTest(context, character, { task, means, purpose: { kind: "plain", reason }, action, modifiers, secret });
}

export function handleAttack(context: ArsHandlerContext, command: CommandOf<"attack">): void {
  const { kind = "melee", modifiers, secret } = command;
  const character = context.requireActor(command.who);
  const action = context.spendAction(character, command.held);
  const door = findDoorTarget(context, character, command.target);
  if (door) {
    attackDoor(context, command, { character, action, door });
    return;
  }
  const target = requireOtherTarget(character, context.requireTarget(command.target));
  const attitude = ATTACK_ATTITUDES[kind];
  const distance = context.getDistance(character, target, command.distance);
  const task: Task = { kind, attitude, distance, target };
  const means = resolveMeans(context, character, task, command);

  if (kind === "melee" && distance > means.reach) {
    context.enforceTargetLimit(
      character,
      target,
      createRefusal("ars.refusal.notAdjacent", { target: target.name, distance }),
    );
  } else context.enforceClearLine(character, target, kind === "melee" ? means.reach : "sight");
  const purpose = { kind, target: target.id };
  rollTest(context, character, { task, means, purpose, action, modifiers, secret: secret || target.hidden });
  if (kind === "ranged") dropThrownItems(context, character, means.items, target);
}

export function handleSearch(context: ArsHandlerContext, command: CommandOf<"search">): void {
  const character = context.requireActor(command.who);
  const action = context.spendAction(character, command.held);
  const task: Task = { kind: "search", attitude: "animus", distance: 1, keywords: ACTION_KEYWORDS.search };
  rollTest(context, character, {
    task,
    means: resolveMeans(context, character, task, command),
    purpose: { kind: "search", step: context.ruleset.scale, byRadius: context.ruleset.searchesByRadius },
    action,
    modifiers: command.modifiers,
  });
}

export function handleContest(context: ArsHandlerContext, command: CommandOf<"contest">): void {
  const { attitude, theirs: rivalAttitude = attitude, modifiers } = command;
  const rival = context.requireLiving(command.against);
  const secret = Boolean(command.secret) || rival.hidden || context.requireOwnCharacter(command.who).hidden;
  const character = secret ? context.requireLiving(command.who) : context.requireActor(command.who);
  requireOtherTarget(character, rival);
  const task: Task = { kind: "contest", attitude, distance: context.getDistance(character, rival, command.distance) };
  const firstTest = rollTest(context, character, {
    task,
    purpose: { kind: "contest", against: rival.id },
    action: secret ? null : context.spendAction(character, command.held),
    means: resolveMeans(context, character, task, command),
    modifiers,
    secret,
  });
  if (secret) {
    // A request to the rival would leak the secret, so the Magister rolls both tests.
    const purpose = { kind: "contest", against: character.id } as const;
    const rivalTask: Task = {
      kind: "contest",
      attitude: rivalAttitude,
      distance: 1,
      preferredApproach: firstTest.approach,
    };
    const means = resolveMeans(context, rival, rivalTask, {});
    settleContest(
      context,
      firstTest,
      rollTest(context, rival, { task: rivalTask, means, purpose, action: null, secret }),
      true,
    );
    return;
  }
  const id = context.decision.generateId();
  context.emit({
    type: "requestMade",
    request: { id, who: rival.id, kind: "contest", attitude: rivalAttitude, test: firstTest.id, against: character.id },
  });
}

export function handleHelp(context: ArsHandlerContext, command: CommandOf<"help">): void {
  const { state } = context;
  const character = context.requireActor(command.who);
  if (character.hidden) refuse("cast.revealFirst", { who: character.name });
  const action = context.spendAction(character, command.held);
  const helpedTest = requireTestToHelp(context, command);
  const ally = requireOtherTarget(character, getById(state.characters, helpedTest.who));
  context.enforceLimit(character, validateHelp(character, ally, helpedTest, state.fight));

  const attitude = command.attitude ?? helpedTest.attitude;
  const distance = context.getDistance(character, ally, command.distance);
  const task: Task = { kind: "help", attitude, distance, preferredApproach: helpedTest.approach };
  const helperTest = rollTest(context, character, {
    task,
    means: resolveMeans(context, character, task, command),
    purpose: { kind: "help", ally: ally.id },
    action,
    modifiers: command.modifiers,
  });
  const change = computeHelp(helperTest.outcome, context.ruleset.roundsUp);
  const outcome = applyHelp(helpedTest, change, state.options.fewestSuccesses);
  context.emit({ type: "helped", test: helpedTest.id, helper: character.id, change, outcome });
  applyTestOutcome(context, helpedTest, outcome, helpedTest.best);

  const { purpose } = helpedTest;
  const rival = purpose.kind === "contest" ? state.tests.find(({ id }) => id === purpose.rival) : undefined;
  if (rival) settleContest(context, { who: ally.id, outcome }, rival, false);
}

function requireTestToHelp(context: ArsHandlerContext, { ally, test }: CommandOf<"help">): Test {
  const allyId = ally === undefined ? undefined : context.requireCharacter(ally).id;
  const matchingTest = context.state.tests.findLast(({ id, who }) =>
    test === undefined ? who === allyId : id === test,
  );
  return matchingTest ?? refuse("ars.refusal.nothingToHelp");
}

function requireOtherTarget<Other extends Target>(character: Character, other: Other): Other {
  return character === other ? refuse("ars.refusal.self", { who: character.name }) : other;
}
