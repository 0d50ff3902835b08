import { cloneAsJson } from "../../util/json-clone.ts";
import { foldCase } from "../../util/text.ts";
import { EVERYONE, MAGISTER } from "../audience.ts";
import type { CastEvent } from "../characters/events.ts";
import type { CastMember } from "../characters/member.ts";
import { createNameAllocator } from "../characters/naming.ts";
import { toPlayers } from "../characters/players.ts";
import type { TableDecision } from "../commands/table-decision.ts";
import { type ClassList, getDocumentKey, listDocuments } from "../documents/documents.ts";
import type { DecisionContext, Game, Tagged } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { createLogLines } from "../log/entry.ts";
import type { PersonalData, PersonalEvent } from "../personal-data.ts";
import { refuse } from "../refusal.ts";
import { applyToDraft, type PlayState } from "../scenes/resume.ts";
import { listChildren } from "./class-lists.ts";
import { sortPresetsForClass } from "./presets.ts";
import type { AddClassListCommand } from "./schemas.ts";

type AddedEvent = Extract<CastEvent, { type: "characterAdded" }>;

export const isAddClassListCommand = (command: Tagged): command is AddClassListCommand =>
  command.type === "addClassList";

const listAddedHeroes = (events: readonly Tagged[]) =>
  events.flatMap((event) => (event.type === "characterAdded" ? (event as AddedEvent).character : []));

/** A child joins by name, so no two may share one. */
function assertValidChildren(state: PlayState, { heroes }: AddClassListCommand, personal: PersonalData): void {
  const usedNames = new Set(listChildren(personal, state.characters).map(({ name }) => foldCase(name)));
  for (const name of heroes.flatMap(({ children }) => children)) {
    if (usedNames.has(foldCase(name))) refuse("classList.repeated", { name });
    if (usedNames.add(foldCase(name)).size > LIMITS.players) refuse("classList.tooMany", { limit: LIMITS.players });
  }
}

/** Creates the heroes through the game's own `createCharacter`. Their events form one entry, so one undo reverts all. */
export function decideClassList(
  game: Game,
  state: PlayState,
  command: AddClassListCommand,
  context: DecisionContext,
): Tagged[] {
  if (!game.tabletop) refuse("refusal.tabletopOnly");
  if (context.actor !== MAGISTER) refuse("refusal.magisterOnly");
  assertValidChildren(state, command, context.personal);
  const presets = sortPresetsForClass(listDocuments(context.personal, "libraryHero"), state.characters);
  const allocateName = createNameAllocator(state.characters.flatMap(({ npc, name }) => (npc ? [] : name)));
  const draft = cloneAsJson(state);
  const events = command.heroes.flatMap(({ name, preset, seats = [] }, index) => {
    if (seats.some((seat) => !context.players.includes(seat))) refuse("refusal.noSuchSeat");
    const creation = {
      type: "createCharacter",
      preset: preset ?? presets[index % presets.length]?.id ?? refuse("classList.noPresets"),
      seat: seats[0] ?? MAGISTER,
    };
    const heroEvents = applyToDraft(game, draft, creation, context);
    const hero = listAddedHeroes(heroEvents)[0] as CastMember;
    Object.assign(hero, toPlayers([...new Set(seats)]), { name: allocateName(name ?? hero.name) });
    Object.assign(draft.characters.at(-1) as CastMember, { name: hero.name });
    return heroEvents;
  });
  // An aim that several heroes have is no secret.
  const heroesByPreset = Map.groupBy(draft.characters, ({ preset }) => preset);
  for (const hero of listAddedHeroes(events)) if (heroesByPreset.get(hero.preset)?.length !== 1) delete hero.secretAim;
  return events;
}

/** Returns the event that stores the children's names under the id of the entry whose `events` created their heroes. */
export function createClassListEvent(
  entryId: string,
  { heroes }: AddClassListCommand,
  events: readonly Tagged[],
): PersonalEvent {
  const teams = listAddedHeroes(events).map(({ id }, index) => ({
    heroId: id,
    children: heroes[index]?.children ?? [],
  }));
  return { type: "personalKept", id: getDocumentKey("classList", entryId), data: { teams } satisfies ClassList };
}

export function decideForgetClassLists(personal: PersonalData): TableDecision {
  const keys = [...personal.keys()].filter((key) => key.startsWith(getDocumentKey("classList", "")));
  if (keys.length === 0) refuse("classList.none");
  return {
    events: keys.map((id) => ({ type: "personalDropped", id })),
    lines: createLogLines(EVERYONE, "log.classListsForgotten", undefined, "quiet"),
    undoableBy: "nobody",
  };
}
