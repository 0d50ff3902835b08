import { type AdventureEvent, isAdventureEvent } from "../adventure/state.ts";
import { buildAdventureFragments } from "../adventure/view.ts";
import { EVERYONE, getPrivateAudience, isVisibleTo, type Viewer } from "../audience.ts";
import { getControllingSeat } from "../characters/member.ts";
import { listPartnerKeysSetBy } from "../commands/partner-revisions.ts";
import { buildRevisionFragments, listChangedKeys } from "../commands/revisions.ts";
import { getCounterKey } from "../counters/values.ts";
import { buildCounterFragments, listCounterKeys } from "../counters/view.ts";
import { buildDocumentFragments } from "../documents/documents.ts";
import type { Game, GameState, Tagged } from "../game.ts";
import type { Entry } from "../log/entry.ts";
import { getManagingSeat } from "../owner.ts";
import { isPersonalEvent, type PersonalData } from "../personal-data.ts";
import { buildResultFragments, getRollTableKey } from "../roll-tables/results.ts";
import { getScenesFragment, isSceneEvent } from "../scenes/state.ts";
import type { TableEvent, TableState } from "../table-state.ts";
import { buildTurnTimerFragments } from "../turn-timer/view.ts";
import { buildSections, createSection, StaleSections, type ViewSection } from "./sections.ts";
import type { ViewFragment } from "./view-fragment.ts";
import type { EngineViewSchema, PromptView, UndoView } from "./view-schema.ts";

/** Everything that a table's view is built from. */
export interface ViewSource {
  game: Game;
  table: TableState;
  personal: PersonalData;
}

/** The stale parts of a table's view: the engine's sections, and the game's. */
export interface StaleView {
  engine: StaleSections<ViewSource>;
  game: StaleSections<GameState>;
}

type EngineEvent = Exclude<TableEvent, AdventureEvent>;
type Fragment = ViewFragment<EngineViewSchema>;

const settingsSection = createSection(({ game, table }: ViewSource): Fragment[] => {
  const { settings, players, paused, play, owner, difficulty } = table;
  const value = { ...settings, game: game.id, players, paused, ...(owner && { owner, difficulty }) };
  return [
    { key: "table", audience: EVERYONE, value },
    { key: "options", audience: EVERYONE, value: play.options },
  ];
});

const undoSection = createSection(({ table }: ViewSource) => {
  const { last, offers } = table;
  const managingSeat = getManagingSeat(table);
  const fragments: Fragment[] = [];
  if (last) {
    const commandType = isVisibleTo(last.audience, managingSeat) ? last.commandType : undefined;
    const value: UndoView = { entry: last.id, seat: last.seat, commandType, text: last.text };
    fragments.push({ key: `undo/${managingSeat}`, audience: getPrivateAudience(managingSeat), value });
  }
  for (const { id, seat, commandType, sharedText = null } of offers) {
    if (seat === managingSeat) continue;
    const value: UndoView = { entry: id, seat, commandType, text: sharedText };
    fragments.push({ key: `undo/${seat}`, audience: getPrivateAudience(seat), value });
  }
  return fragments;
});

const promptSection = createSection(({ game, table: { play, players } }: ViewSource) =>
  game.prompts(play).map(({ audience, ...prompt }): Fragment => {
    // The prompt of a player who has left is reassigned to the Magister.
    const value: PromptView = { ...prompt, seat: getControllingSeat(prompt, players) };
    return { key: `prompt/${prompt.id}`, audience, value };
  }),
);

const revisionSection: ViewSection<ViewSource> = {
  listIds: ({ table }) => Object.keys(table.revisions),
  build: ({ table }, key) => buildRevisionFragments(table, key),
};

const documentSection: ViewSection<ViewSource> = {
  // Sorted, because the order of insertion would leak when a handout was written.
  listIds: ({ game, personal }) => (game.tabletop ? [...personal.keys()].sort() : []),
  build: ({ personal }, key) => buildDocumentFragments(personal, key),
};

const sceneIndexSection = createSection(({ game, table, personal }: ViewSource) =>
  game.tabletop ? [getScenesFragment(game, table, personal)] : [],
);

// The subjects of these two sections are the keys of documents.

const counterSection: ViewSection<ViewSource> = {
  listIds: ({ game, personal }) => (game.tabletop ? listCounterKeys(personal) : []),
  build: ({ table, personal }, key) => buildCounterFragments(table.counterValues, personal, key),
};

const rollResultSection: ViewSection<ViewSource> = {
  listIds: ({ table }) => Object.keys(table.rollResults).sort(),
  build: ({ table }, key) => buildResultFragments(table.rollResults, key),
};

const adventureSection = createSection(buildAdventureFragments);

const turnTimerSection = createSection<ViewSource>(buildTurnTimerFragments);

export const ENGINE_SECTIONS = [
  settingsSection,
  undoSection,
  promptSection,
  revisionSection,
  documentSection,
  sceneIndexSection,
  counterSection,
  rollResultSection,
  adventureSection,
  turnTimerSection,
];

/** Builds every view fragment of a table, for all audiences: the engine's, then the game's. */
export function buildTableFragments(source: ViewSource): ViewFragment[] {
  const { game, table, personal } = source;
  return [
    ...buildSections(ENGINE_SECTIONS, source, personal),
    ...buildSections(game.view.sections, table.play, personal),
  ];
}

/**
 * Returns the parts of the view that `entries`, already applied, may have changed. With an undo, they must include the
 * entries that it excludes. Without `entries`, returns all parts.
 */
export function findStaleSections(source: ViewSource, entries?: readonly Entry[]): StaleView {
  const stale: StaleView = { engine: new StaleSections(), game: new StaleSections() };
  if (!entries) {
    stale.engine.addEverything();
    stale.game.addEverything();
  }
  for (const entry of entries ?? []) {
    stale.engine.addSection(undoSection);
    if (source.table.turnTimer) stale.engine.addSection(turnTimerSection);
    if (source.table.adventure) stale.engine.addSection(adventureSection);
    for (const key of [...listChangedKeys(source.game, entry), ...listPartnerKeysSetBy(source.table, entry)]) {
      stale.engine.addSubject(revisionSection, key);
      stale.engine.addList(revisionSection);
    }
    for (const event of entry.events) {
      if (isPersonalEvent(event)) invalidateDocuments(source.game, event, stale);
      if (isAdventureEvent(event)) stale.engine.addSection(adventureSection);
      else if (entry.scope === "table") invalidateTableEvent(source.game, event as EngineEvent, stale);
      else if (!source.game.tabletop || !isPersonalEvent(event)) invalidateGameEvent(source, event, stale);
    }
  }
  return stale;
}

function invalidateDocuments(game: Game, event: TableEvent, { engine }: StaleView): void {
  if (!game.tabletop) return;
  for (const section of [documentSection, counterSection, rollResultSection]) {
    if ("id" in event) engine.addSubject(section, event.id);
    engine.addList(section);
  }
  engine.addSection(sceneIndexSection);
}

function invalidateGameEvent({ game, table }: ViewSource, event: Tagged, stale: StaleView): void {
  stale.engine.addSection(promptSection);
  if (isSceneEvent(event)) {
    stale.engine.addSection(sceneIndexSection);
    stale.game.addEverything();
  } else game.view.invalidate(table.play, event, stale.game);
}

function invalidateTableEvent({ view }: Game, event: EngineEvent, stale: StaleView): void {
  switch (event.type) {
    case "undone":
    case "optionsChanged":
    case "personalErased":
      // An undo skips the sections that list documents, so a large binder does not slow it. The events of the entries
      // that it excludes invalidate their own counters.
      for (const section of ENGINE_SECTIONS)
        if (section !== documentSection && section !== counterSection) stale.engine.addSection(section);
      if (event.type === "undone" && view.isReversible)
        for (const section of view.sections) stale.game.addList(section);
      else stale.game.addEverything();
      return;
    case "settingsChanged":
    case "pauseChanged":
    case "seatTaken":
    case "seatRemoved":
    case "ownerAppointed":
    case "difficultyChanged":
      stale.engine.addSection(settingsSection);
      stale.engine.addSection(turnTimerSection);
      stale.engine.addSection(promptSection);
      return;
    case "counterSet":
      stale.engine.addSubject(counterSection, getCounterKey(event.id));
      return;
    case "tableRolled":
    case "rollShared":
      stale.engine.addSubject(rollResultSection, getRollTableKey(event.id));
      stale.engine.addList(rollResultSection);
      return;
    case "sceneDiscarded":
      stale.engine.addSection(sceneIndexSection);
      return;
    case "personalKept":
    case "personalDropped":
    case "said":
    case "rolled":
    case "commandWithdrawn":
      return;
    default:
      event satisfies never;
  }
}

export function filterFragments(fragments: readonly ViewFragment[], viewer: Viewer): Record<string, unknown> {
  return Object.fromEntries(
    fragments
      .filter((fragment) => isVisibleTo(fragment.audience, viewer))
      .map((fragment) => [fragment.key, fragment.value]),
  );
}
