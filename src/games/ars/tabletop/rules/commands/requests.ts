import { getById } from "../../../../../engine/lookup.ts";
import { assertNoRefusal, refuse } from "../../../../../engine/refusal.ts";
import { createMessage } from "../../../../../i18n/message.ts";
import { formatSpaceName, isOnGrid, listConnectedSpaces, type Space } from "../../../../../map/grid.ts";
import { validateCanAct } from "../guards.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import type { Means } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import { isRollRequest } from "../state.ts";
import { canExamine, listDiscoveries } from "./discovery.ts";
import { resolveMeans, rollTest, settleContest } from "./roll-test.ts";

export function handleAskForTest(context: ArsHandlerContext, command: CommandOf<"askForTest">): void {
  const { attitude, reason, difficulty, modifiers = [], secret = false } = command;
  for (const character of new Set(command.who.map((reference) => context.requireLiving(reference)))) {
    const id = context.decision.generateId();
    context.emit({
      type: "requestMade",
      request: {
        id,
        who: character.id,
        kind: "test",
        attitude,
        reason,
        modifiers,
        difficulty,
        secret,
        ...context.ruleset.getRequestFields?.(command),
      },
    });
  }
}

/** Returns `means` with a term for the `difficulty` of a requested test. */
export function addDifficulty(means: Means, difficulty: number | undefined): Means {
  if (!difficulty) return means;
  const term = { source: "line", label: createMessage("ars.term.difficulty"), value: difficulty } as const;
  return { ...means, terms: [...means.terms, term] };
}

/** Rolls a requested test, or the opposing test of a contest. Neither costs an action. */
export function handleAnswer(context: ArsHandlerContext, command: CommandOf<"answer">): void {
  const character = context.requireOwnCharacter(command.who);
  assertNoRefusal(validateCanAct(context.ruleset, context.state, character));
  const request = context.state.requests
    .filter(isRollRequest)
    .find(({ id, who: requestedId }) => requestedId === character.id && id === (command.request ?? id));
  if (!request) refuse("ars.refusal.nothingAsked", { who: character.name });
  context.emit({ type: "requestClosed", request: request.id });

  // The Magister sets the Attitude of a requested test; in a contest, each side chooses its own.
  const attitude =
    request.kind === "contest" || context.isMagister ? (command.attitude ?? request.attitude) : request.attitude;
  if (request.kind === "test") {
    const { reason, approach: preferredApproach, secret } = request;
    const reasonText = typeof reason === "string" ? reason : undefined;
    const task = { kind: "plain", attitude, distance: 1, reason: reasonText, preferredApproach } as const;
    const modifiers = [...request.modifiers, ...(command.modifiers ?? [])];
    const means = addDifficulty(resolveMeans(context, character, task, command), request.difficulty);
    const attempt = { task, means, action: null, modifiers };
    rollTest(context, character, { ...attempt, purpose: { kind: "plain", reason }, secret, isRequested: true });
    return;
  }
  const firstTest = getById(context.state.tests, request.test);
  const task = { kind: "contest", attitude, distance: 1, preferredApproach: firstTest.approach } as const;
  const secondTest = rollTest(context, character, {
    task,
    means: resolveMeans(context, character, task, command),
    purpose: { kind: "contest", against: request.against, rival: firstTest.id },
    action: null,
    modifiers: command.modifiers,
  });
  settleContest(context, firstTest, secondTest, false);
}

export function dismissRequest(context: ArsHandlerContext, { request }: CommandOf<"dismissRequest">): void {
  if (!context.state.requests.some(({ id }) => id === request)) refuse("ars.refusal.noSuchRequest");
  context.emit({ type: "requestClosed", request });
}

/** Examines the spaces that a search allows, and reveals the hidden things, characters and doors there. */
export function handleExamine(context: ArsHandlerContext, command: CommandOf<"examine">): void {
  const { state } = context;
  const character = context.requireOwnCharacter(command.who);
  const request = state.requests.find(({ kind, who: searcherId }) => kind === "search" && searcherId === character.id);
  const { grid } = state.scene;
  if (request?.kind !== "search" || !grid || !character.at) refuse("ars.refusal.noSearch", { who: character.name });

  const getSpaceKey = ({ x, y }: Space) => `${x},${y}`;
  const spacesByKey = new Map(command.spaces.map((space) => [getSpaceKey(space), space]));
  const spaces = [...spacesByKey.values()];
  if (spaces.length > request.spaces) refuse("ars.refusal.tooManySpaces", { count: request.spaces });
  if (!spaces.every((space) => isOnGrid(grid, space))) refuse("ars.refusal.offGrid");
  if (listConnectedSpaces(character, spaces).length < spaces.length)
    refuse("ars.refusal.spacesApart", { who: character.name });
  const unseenSpace = spaces.find((at) => !canExamine(state, character, at));
  if (unseenSpace) refuse("ars.refusal.noSight", { who: character.name, target: formatSpaceName(unseenSpace) });

  const discoveries = listDiscoveries(state, grid, (at) => spacesByKey.has(getSpaceKey(at)));
  context.emit({ type: "requestClosed", request: request.id });
  context.emit({ type: "spacesExamined", who: character.id, spaces, found: discoveries.length });
  for (const event of discoveries) context.emit(event);
}

export function grantModifier(context: ArsHandlerContext, { who, name, value }: CommandOf<"grantModifier">): void {
  context.emit({ type: "modifierGranted", who: context.requireLiving(who).id, modifier: { name, value } });
}

export function clearModifiers(context: ArsHandlerContext, { who }: CommandOf<"clearModifiers">): void {
  context.emit({ type: "modifiersCleared", who: context.requireCharacter(who).id });
}
