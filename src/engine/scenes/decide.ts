import { dequal } from "dequal/lite";
import { cloneAsJson } from "../../util/json-clone.ts";
import { MAGISTER } from "../audience.ts";
import type { CastEvent } from "../characters/events.ts";
import type { CommandContext } from "../commands/command-context.ts";
import { findDocument, listDocuments } from "../documents/documents.ts";
import type { DocumentCommandOf } from "../documents/schemas.ts";
import type { DecisionContext, Game, Tagged } from "../game.ts";
import { findByReference } from "../lookup.ts";
import type { PersonalData } from "../personal-data.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import type { TableState } from "../table-state.ts";
import { parseInput } from "../validation/issues.ts";
import { applyToDraft, decideResume, type PlayState } from "./resume.ts";
import { getSceneRules } from "./rules.ts";
import {
  getCurrentSceneId,
  isSceneEvent,
  pickSceneState,
  type SceneEvent,
  type SceneIdentity,
  type SceneSnapshot,
} from "./state.ts";

/** A request to make the scene `id` current. */
interface SceneChange {
  id: string;
  reset?: boolean | undefined;
  /** The game's `openScene`, which starts the scene from its design. */
  getOpening(): Tagged;
}

/** `scene` is its design, if it is prepared. */
interface FoundScene {
  id: string;
  name: string;
  scene?: object;
}

type SceneCommand =
  | DocumentCommandOf<"openPrepared">
  | ({ type: "openScene" } & Partial<Pick<SceneChange, "id" | "reset">>)
  | { type: "describeScene" };

export const isSceneCommand = (command: Tagged): command is SceneCommand =>
  ["openPrepared", "openScene", "describeScene"].includes(command.type);

/**
 * Finds a prepared scene, or a played one that has no design. An id match takes precedence over a name, and a design's
 * name over a default scene's or a played scene's.
 */
export function findScene(game: Game, table: TableState, personal: PersonalData, reference: string) {
  const preparedScene: FoundScene | undefined = findDocument(personal, "prepared", reference);
  if (preparedScene) return preparedScene;
  const preparedScenes = listDocuments(personal, "prepared");
  const { current, suspended } = table.scenes;
  const { name } = getSceneRules(game).getSetting(table.play);
  const playedScenes: FoundScene[] = [...suspended, ...(current ? [{ id: current.id, name }] : [])];
  const { id } =
    playedScenes.find((scene) => scene.id === reference) ??
    findByReference(preparedScenes, reference, ({ isDefault }) => !isDefault) ??
    findByReference(preparedScenes, reference) ??
    findByReference(playedScenes, reference) ??
    refuse("refusal.notInBinder", { shelf: "scene", name: reference });
  return [...preparedScenes, ...playedScenes].find((scene) => scene.id === id) as FoundScene;
}

/** Decides a command that can change which scene is in play, or its name. */
export function decideSceneCommand(
  game: Game,
  table: TableState,
  commandContext: CommandContext,
  command: SceneCommand,
  context: DecisionContext,
): Tagged[] | Refusal {
  if (commandContext.seat !== MAGISTER) refuse("refusal.magisterOnly");
  const current = table.scenes.current ?? {
    id: getCurrentSceneId(game, table, commandContext.personal) ?? `${commandContext.id}.0`,
    designNpcIds: [],
  };
  if (command.type === "describeScene") {
    const events = game.decide(table.play, command, context);
    if (isRefusal(events) || events.length === 0 || table.scenes.current) return events;
    // Assign the id now, before the name that it may be derived from changes.
    return [{ type: "sceneActivated", scene: current } satisfies SceneEvent as Tagged, ...events];
  }
  const change: SceneChange =
    command.type === "openScene"
      ? { id: command.id ?? commandContext.id, reset: command.reset, getOpening: () => command }
      : resolvePrepared(game, table, commandContext, command);
  if (change.id === current.id && !change.reset) return [];
  return decideSceneChange(game, table.play as PlayState, context, {
    change,
    current,
    snapshot: readSnapshot(table, commandContext, change.id),
  });
}

/** A playtest opens the same designs in every run. Neither a document nor a command is ever mutated. */
const openingsByDesign = new WeakMap<object, Tagged>();

function resolvePrepared(
  game: Game,
  table: TableState,
  { personal, isUnobserved }: CommandContext,
  command: DocumentCommandOf<"openPrepared">,
) {
  const { id, name, scene } = findScene(game, table, personal, command.scene);
  function getOpening() {
    const design = scene ?? refuse("refusal.sceneNotPrepared", { name });
    const fields = getSceneRules(game).fitDesign?.(design, table.play) ?? design;
    const parseOpening = () => parseInput(game.commands, { ...fields, type: "openScene" });
    return isUnobserved ? openingsByDesign.getOrInsertComputed(fields, parseOpening) : parseOpening();
  }
  return { id, reset: command.reset, getOpening };
}

function readSnapshot({ scenes }: TableState, { readEntry }: CommandContext, id: string): SceneSnapshot | undefined {
  const sequence = scenes.suspended.find((scene) => scene.id === id)?.sequence;
  if (sequence === undefined) return undefined;
  const events = readEntry(sequence).events.filter(isSceneEvent);
  return events.find((event) => event.type === "sceneSuspended")?.snapshot;
}

interface Transition {
  change: SceneChange;
  current: SceneIdentity;
  /** The snapshot of the requested scene, if it is suspended. */
  snapshot: SceneSnapshot | undefined;
}

function decideSceneChange(game: Game, state: PlayState, context: DecisionContext, transition: Transition): Tagged[] {
  const { change, current, snapshot } = transition;
  const { id } = change;
  const isCurrent = id === current.id;
  const draft = cloneAsJson(state);
  const resumedSnapshot = change.reset ? undefined : snapshot;
  const removals = resumedSnapshot ? [] : removeDesignNpcs(game, draft, isCurrent ? current : snapshot);
  const openingEvents = resumedSnapshot
    ? decideResume(game, draft, resumedSnapshot, context)
    : applyToDraft(game, draft, change.getOpening(), context);

  const addedIds = (openingEvents as CastEvent[]).flatMap((event) =>
    event.type === "characterAdded" ? event.character.id : [],
  );
  const activatedEvent: SceneEvent = {
    type: "sceneActivated",
    scene: { id, designNpcIds: resumedSnapshot?.designNpcIds ?? addedIds },
  };
  const accountedIds = new Set([...draft.characters.map((member) => member.id), ...removals.map(({ who }) => who)]);
  const suspensionEvents = isCurrent ? [] : suspendScene(game, state, current, accountedIds);
  return [...suspensionEvents, ...removals, ...openingEvents, activatedEvent];
}

/**
 * Removes from `draft` the NPCs that an earlier opening of `scene` created, since a reset recreates them. NPCs assigned
 * to a player are kept.
 */
function removeDesignNpcs(game: Game, draft: PlayState, scene: SceneIdentity | undefined) {
  const removals = draft.characters
    .filter(({ id, seat }) => seat === null && scene?.designNpcIds.includes(id))
    .map(({ id }) => ({ type: "characterRemoved", who: id }) satisfies CastEvent);
  for (const event of removals) game.evolve(draft, event);
  return removals;
}

/** Every character of `state` that is not in `departedIds` stays in the scene. Returns no events for an empty scene. */
function suspendScene(game: Game, state: PlayState, scene: SceneIdentity, departedIds: Set<string>): SceneEvent[] {
  const residentIds = state.characters.map(({ id }) => id).filter((id) => !departedIds.has(id));
  const sceneState = pickSceneState(game, state);
  const emptyState = pickSceneState(game, game.start(state.options));
  if (residentIds.length === 0 && dequal({ ...sceneState, characters: [] }, emptyState)) return [];
  const { name } = getSceneRules(game).getSetting(state);
  return [{ type: "sceneSuspended", snapshot: { ...scene, name, state: sceneState, residentIds } }];
}
