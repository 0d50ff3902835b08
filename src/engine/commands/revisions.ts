import { EVERYONE, type SeatId } from "../audience.ts";
import { isPlayedBy, type Players } from "../characters/players.ts";
import type { Game, RevisionKey, RevisionRules, Tagged } from "../game.ts";
import type { Entry } from "../log/entry.ts";
import { refuse } from "../refusal.ts";
import type { TableState } from "../table-state.ts";
import type { ViewFragment } from "../views/view-fragment.ts";
import type { EngineViewSchema } from "../views/view-schema.ts";
import { getPartnerKey, listChangedPartnerKeys, parsePartnerKey } from "./partner-revisions.ts";
import type { TableCommand } from "./table-commands.ts";

/** The revision that a command's sender saw, by key. It is null where the view had none. */
export type Preconditions = Record<RevisionKey, string | null>;

const getFragmentKey = (key: RevisionKey) => `revision/${key}` as const;

const getKind = (key: RevisionKey) => key.split("/", 1)[0] as string;

/** The revision keys of the engine's own commands. `undo` identifies its target by entry id instead. */
const TABLE_COMMAND_KEYS: Record<TableCommand["type"], readonly RevisionKey[]> = {
  openPrepared: ["scene"],
  resumeTable: ["pause"],
  choose: ["scene", "choice"],
  startAdventure: [],
  configureAdventure: [],
  stopAdventure: [],
  restartAdventure: [],
  goBack: ["scene", "choice"],
  autoplayHero: ["scene"],
  releaseHero: [],
  grantReward: [],
  addClassList: [],
  forgetClassLists: [],
  say: [],
  rollDice: [],
  undo: [],
  configure: [],
  setOptions: [],
  removeSeat: [],
  announceExport: [],
  pauseTable: [],
  describeWorld: [],
  prepareScene: [],
  moveScene: [],
  fileHero: [],
  fileNpc: [],
  fileFromPlay: [],
  fileItem: [],
  fileEntries: [],
  writeHandout: [],
  writeRollTable: [],
  rollTable: [],
  shareRoll: [],
  writeCounter: [],
  writeTranslations: [],
  showCounter: [],
  changeCounter: [],
  setCounter: [],
  showHandout: [],
  featureHandout: [],
  throwAway: [],
  writePrivateNote: [],
  writeJournal: [],
  dropSetAside: [],
};

const TABLE_EVENT_KEYS: Record<string, RevisionKey> = { pauseChanged: "pause", adventureChosen: "choice" };

/** Character commands whose meaning does not depend on the scene. */
const SCENE_INDEPENDENT_TYPES: ReadonlySet<string> = new Set([
  ...["createCharacter", "claimCharacter", "writeBackground", "setPortrait", "setSecretAim", "recast"],
  ...["grantPoints", "award"],
]);

/** In a game with scenes, every other command requires the "scene" revision. */
export const listSceneKeys = ({ type }: Tagged): RevisionKey[] => (SCENE_INDEPENDENT_TYPES.has(type) ? [] : ["scene"]);

function listPartnerKeys(fragments: Record<string, unknown>, seat: SeatId, command: Tagged): RevisionKey[] {
  const token = "who" in command ? (fragments[`token/${command.who}`] as Players | undefined) : undefined;
  const isShared = token?.partners && isPlayedBy(token, seat) && !SCENE_INDEPENDENT_TYPES.has(command.type);
  return isShared ? [getPartnerKey(seat)] : [];
}

/** Reads the preconditions of `command` from `fragments`, the sender's current view. */
export function getPreconditions(
  rules: RevisionRules | undefined,
  fragments: Record<string, unknown>,
  seat: SeatId,
  command: Tagged,
): Preconditions {
  const keys = Object.hasOwn(TABLE_COMMAND_KEYS, command.type)
    ? TABLE_COMMAND_KEYS[command.type as TableCommand["type"]]
    : [...(rules?.listRequired(command, seat) ?? []), ...listPartnerKeys(fragments, seat, command)];
  return Object.fromEntries(keys.map((key) => [key, (fragments[getFragmentKey(key)] as string | undefined) ?? null]));
}

/** Throws a refusal that names the first key of `preconditions` whose revision has changed. */
export function assertPreconditions({ revisions }: TableState, preconditions: Preconditions): void {
  for (const [key, expected] of Object.entries(preconditions)) {
    const actual = Object.hasOwn(revisions, key) ? revisions[key] : null;
    if (actual !== expected) refuse("refusal.stale", { kind: getKind(key) });
  }
}

export function listChangedKeys(game: Game, { scope, events }: Entry): RevisionKey[] {
  if (scope === "table") return events.flatMap(({ type }) => TABLE_EVENT_KEYS[type] ?? []);
  const keys: RevisionKey[] = [];
  for (const event of events) keys.push(...(game.revisions?.listChanged(event) ?? []));
  return keys;
}

/** Records the revisions that `entry` begins. Call it after the entry's events are applied. */
export function updateRevisions(game: Game, table: TableState, entry: Entry): void {
  const { revisions, play } = table;
  for (const key of listChangedPartnerKeys(game, table, entry)) revisions[key] = entry.id;
  const changedKeys = listChangedKeys(game, entry);
  if (changedKeys.length === 0) return;
  for (const key of changedKeys) revisions[key] = entry.id;
  if (!game.revisions?.hasSubject) return;
  for (const key of Object.keys(revisions)) {
    const kind = getKind(key);
    const isObsolete =
      key !== kind && !parsePartnerKey(key) && !game.revisions.hasSubject(play, kind, key.slice(kind.length + 1));
    if (isObsolete) delete revisions[key];
  }
}

/** Returns the view fragment "revision/<key>", or undefined if `key` has no revision. */
export function buildRevisionFragments(
  { revisions }: TableState,
  key: RevisionKey,
): ViewFragment<EngineViewSchema>[] | undefined {
  const value = revisions[key];
  const seat = parsePartnerKey(key);
  return value === undefined ? undefined : [{ key: getFragmentKey(key), audience: seat ? [seat] : EVERYONE, value }];
}

/** Inverts lists of command or event types into a lookup from a type to the keys that list it. */
export function createRevisionLookup<Type extends string>(typesByKey: Record<RevisionKey, readonly Type[]>) {
  const keysByType = new Map<string, RevisionKey[]>();
  for (const [key, types] of Object.entries(typesByKey))
    for (const type of types) keysByType.set(type, [...(keysByType.get(type) ?? []), key]);
  return ({ type }: Tagged): readonly RevisionKey[] => keysByType.get(type) ?? [];
}
