import { getMember } from "../../../../../engine/characters/cast-index.ts";
import { type Grid, getSpaceDistance, type Space } from "../../../../../map/grid.ts";
import { listReachable } from "../../../../../map/paths.ts";
import { getTerrain } from "../../../../../map/terrain.ts";
import { canExamine } from "../commands/discovery.ts";
import { countExcessItems, type TableRuleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import { type ArsState, type Character, isRollRequest } from "../state.ts";
import { createChooser } from "../tactics/chooser.ts";
import { knowsOfEnemy } from "../tactics/lookahead/known-state.ts";
import { findDropCommand } from "../tactics/tactics.ts";
import { findRefereeFightCommand, fitCommandToFog } from "./fights.ts";

/** Returns the referee's next command. A mishap has no text or damage to apply, so it is dismissed. */
function findRefereeCommand(ruleset: TableRuleset, state: ArsState): ArsCommand | undefined {
  const mishap = state.requests.find(({ kind }) => kind === "mishap");
  return mishap ? { type: "dismissRequest", request: mishap.id } : findRefereeFightCommand(ruleset, state);
}

/**
 * Lists the awaited characters, and null for the referee. Drops and rolls suspend everything else. A search or a lesson
 * does not, since its player may leave it open.
 */
export function listAwaited(ruleset: TableRuleset, state: ArsState): (string | null)[] {
  if (state.ending) return [];
  const { characters, requests, fight } = state;
  const awaitedIds: (string | null)[] = [];
  for (const character of characters) if (countExcessItems(ruleset, character) > 0) awaitedIds.push(character.id);
  for (const request of requests) if (isRollRequest(request)) awaitedIds.push(request.who);
  if (awaitedIds.length > 0) return awaitedIds;

  if (findRefereeCommand(ruleset, state)) awaitedIds.push(null);
  for (const { kind, who } of requests) if (kind === "search") awaitedIds.push(who);
  if (ruleset.findPendingCommand)
    for (const character of characters) if (ruleset.findPendingCommand(character)) awaitedIds.push(character.id);
  if (fight?.turn) awaitedIds.push(fight.turn);
  return awaitedIds;
}

/** Lists up to `count` spaces for `searcher` to examine: its own, and then the nearest ones. */
function listExaminedSpaces(state: ArsState, searcher: Character, count: number): Space[] {
  const from = searcher.at as Space;
  const canEnter = (at: Space) => canExamine(state, searcher, at);
  // Breadth-first order keeps each prefix connected, except across a door that links two distant spaces.
  const spaces = [from];
  for (const at of listReachable(getTerrain(state.scene.grid as Grid), from, { maxSteps: count, canEnter }).slice(1))
    if (spaces.length < count && spaces.some((other) => getSpaceDistance(at, other) === 1)) spaces.push(at);
  return spaces;
}

function findAnswerCommand(state: ArsState, actor: Character): ArsCommand | undefined {
  const who = actor.id;
  const rollRequest = state.requests.find((request) => request.who === who && isRollRequest(request));
  if (rollRequest) return { type: "answer", who, request: rollRequest.id };
  const search = state.requests.find((request) => request.who === who && request.kind === "search");
  return search?.kind === "search"
    ? { type: "examine", who, spaces: listExaminedSpaces(state, actor, search.spaces) }
    : undefined;
}

/** Whether the side of `foe` and the party see nothing of each other. A foe in sight would start the fight again. */
const isContactLost = (state: ArsState, foe: Character) =>
  !knowsOfEnemy(state, foe) && state.characters.every((other) => other.side !== foe.side || other.dead || other.hidden);

/** A foe that sees no hero and has nowhere left to look ends the fight, which neither side could otherwise continue. */
function chooseFightCommand(ruleset: TableRuleset, state: ArsState, actor: Character, tacticName: string): ArsCommand {
  const command = createChooser(ruleset, state, new Map([[actor.id, tacticName]]))();
  const isIdleTurn = command.type === "endTurn" && state.fight?.spent === 0;
  if (isIdleTurn && tacticName === "lookahead" && isContactLost(state, actor)) return { type: "endFight" };
  return fitCommandToFog(ruleset, state, command);
}

/** Returns the next command of `actorId`, which must be one of `listAwaited`. */
export function chooseAwaitedCommand(
  ruleset: TableRuleset,
  state: ArsState,
  actorId: string | null,
  tacticName = "heal-when-low",
): ArsCommand {
  if (actorId === null) return findRefereeCommand(ruleset, state) as ArsCommand;
  const actor = getMember(state.characters, actorId);
  return (
    findDropCommand(ruleset, actor) ??
    findAnswerCommand(state, actor) ??
    (ruleset.findPendingCommand?.(actor) as ArsCommand | undefined) ??
    chooseFightCommand(ruleset, state, actor, tacticName)
  );
}
