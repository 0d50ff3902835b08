import { createMessage } from "../../i18n/message.ts";
import { EVERYONE, MAGISTER, MAGISTER_ONLY, type SeatId } from "../audience.ts";
import { isPlayedBy } from "../characters/players.ts";
import type { CommandContext } from "../commands/command-context.ts";
import type { TableDecision } from "../commands/table-decision.ts";
import { createUndoDecision } from "../commands/undo.ts";
import { listDocuments, sortScenes } from "../documents/documents.ts";
import { createLogLines, type EntryReference, type LogLine } from "../log/entry.ts";
import { findByReference, isSameName } from "../lookup.ts";
import { assertCanManageTable, isOwnerSubstitute } from "../owner.ts";
import { refuse } from "../refusal.ts";
import { decideChoice, listOpenChoices } from "./choices.ts";
import type { AdventureCommand } from "./command-schemas.ts";
import { IDLE_TIMEOUT_MS, listAwaitedHeroIds } from "./director.ts";
import { type AdventureSource, filterStanding, findRun, getAdventureRules, listHeroes, requireRun } from "./run.ts";
import type { AdventureEvent } from "./state.ts";
import { isDeadEnd } from "./view.ts";

/** Ready-made heroes that nobody took join the party up to this size. */
const MAX_FILLED_PARTY_SIZE = 8;

type Sender = Pick<CommandContext, "seat" | "now" | "listOnlineSeats">;
type CommandOf<Type> = Extract<AdventureCommand, { type: Type }>;

/** Lists the ready-made heroes that nobody has taken, as far as the party has room. */
function listSparePresetIds(source: AdventureSource): string[] {
  const heroes = listHeroes(source);
  return listDocuments(source.personal, "libraryHero")
    .flatMap(({ id }) => (heroes.some(({ preset }) => preset === id) ? [] : id))
    .slice(0, Math.max(0, MAX_FILLED_PARTY_SIZE - heroes.length));
}

function handleStart(source: AdventureSource, seat: SeatId, command: CommandOf<"startAdventure">): AdventureEvent {
  const { game, table, personal } = source;
  getAdventureRules(game);
  const hasOwner = table.owner !== undefined;
  // An owner's `scene` would tell which scenes exist.
  if (seat !== MAGISTER && command.scene !== undefined) refuse("refusal.magisterOnly");
  if (seat !== MAGISTER && table.adventure) refuse("adventure.alreadyStarted");
  const scenes = listDocuments(personal, "prepared");
  const ownScenes = scenes.filter(({ isDefault }) => !isDefault);
  const {
    scene: name,
    autoplay = hasOwner,
    difficulty = table.difficulty ?? "normal",
    fillsParty = hasOwner,
  } = command;
  const scene =
    name === undefined
      ? (sortScenes(ownScenes.length > 0 ? ownScenes : scenes)[0] ?? refuse("adventure.noScenes"))
      : (findByReference(scenes, name) ?? refuse("refusal.notInBinder", { shelf: "scene", name }));
  const presetIds = fillsParty ? listSparePresetIds(source) : [];
  if (hasOwner && presetIds.length + listHeroes(source).length === 0) refuse("adventure.noHeroes");
  return { type: "adventureStarted", settings: { autoplay, difficulty }, sceneId: scene.id, presetIds };
}

/** A player may have their own hero played at once, and another's after `IDLE_TIMEOUT_MS`. */
function handleAutoplay(source: AdventureSource, { seat, now }: Sender, who: string): TableDecision {
  const { table } = source;
  if (table.owner === undefined) refuse("adventure.hasMagister");
  if (table.paused) refuse("refusal.paused");
  const run = requireRun(source);
  const hero = findByReference(listHeroes(run), who) ?? refuse("cast.noSuchCharacter", { name: who });
  if (!listAwaitedHeroIds(run).includes(hero.id) || run.adventure.autoplayedHeroId === hero.id)
    refuse("adventure.notAwaited", { who: hero.name });
  if (!isPlayedBy(hero, seat) && now < run.adventure.lastEntryAt + IDLE_TIMEOUT_MS)
    refuse("adventure.notIdle", { who: hero.name, seconds: IDLE_TIMEOUT_MS / 1000 });
  return {
    events: [{ type: "adventureAutoplaySet", heroId: hero.id }],
    lines: createLogLines(EVERYONE, "adventure.log.autoplayed", { player: { seat }, who: hero.name }, "quiet"),
    undoableBy: "magister",
    commandType: "autoplayHero",
  };
}

/** Undoes the start of the adventure, or its last choice, with all that followed. */
function handleRewind(source: AdventureSource, seat: SeatId, type: "goBack" | "restartAdventure"): TableDecision {
  const { start, lastChoice } = requireRun(source).adventure.checkpoints;
  const target = (type === "goBack" && lastChoice) || (start as EntryReference);
  const key = target === start ? "adventure.log.restarted" : "adventure.log.wentBack";
  const text = createMessage(key, { who: { seat } });
  return createUndoDecision(source, target, { audience: EVERYONE, text, tone: "quiet" });
}

/** The Magister's choice applies at once. At a table with no Magister, a player's is a vote. */
function handleChoose(source: AdventureSource, seat: SeatId, command: CommandOf<"choose">) {
  const { table } = source;
  if (seat !== MAGISTER && table.owner === undefined) refuse("refusal.magisterOnly");
  if (seat !== MAGISTER && table.paused) refuse("refusal.paused");
  const run = requireRun(source);
  const openChoice =
    listOpenChoices(run).find(({ id, name }) => id === command.choice || isSameName(name, command.choice)) ??
    refuse("adventure.noSuchChoice");
  const hero =
    command.who === undefined
      ? undefined
      : (findByReference(filterStanding(run, listHeroes(run)), command.who) ??
        refuse("cast.noSuchCharacter", { name: command.who }));
  if (seat === MAGISTER) return decideChoice(run, openChoice, hero?.id);
  if (hero && !isPlayedBy(hero, seat)) refuse("cast.notYours", { who: hero.name });
  const event: AdventureEvent = { type: "adventureVoted", seat, choiceId: openChoice.id, actorId: hero?.id };
  return { event, line: undefined };
}

/** Whether `command` is one of the owner's without which play cannot go on. */
function isAwaitedCommand(source: AdventureSource, { type }: AdventureCommand): boolean {
  const run = findRun(source);
  if (!run) return type === "startAdventure";
  const isStopped = Boolean(run.adventure.ending ?? run.adventure.stallReason) || isDeadEnd(run);
  return isStopped && (type === "goBack" || type === "restartAdventure");
}

export function decideAdventureCommand(
  source: AdventureSource,
  sender: Sender,
  command: AdventureCommand,
): TableDecision {
  const { seat } = sender;
  const { table } = source;
  const createDecision = (event: AdventureEvent, lines: LogLine[] = []): TableDecision => ({
    events: [event],
    lines,
    undoableBy: "magister",
    commandType: command.type,
  });
  if (command.type === "choose") {
    const { event, line } = handleChoose(source, seat, command);
    return createDecision(event, line && [line]);
  }
  if (command.type === "autoplayHero") return handleAutoplay(source, sender, command.who);
  const isSubstitute = isOwnerSubstitute(table.owner, seat, sender.listOnlineSeats?.());
  if (!(isSubstitute && isAwaitedCommand(source, command))) assertCanManageTable(table, seat);
  if (command.type === "goBack" || command.type === "restartAdventure") return handleRewind(source, seat, command.type);
  if (seat !== MAGISTER && (command.type === "stopAdventure" || command.autoplay !== undefined))
    refuse("refusal.magisterOnly");
  if (command.type === "startAdventure" && command.isAutoplayOnly) {
    if (seat !== MAGISTER) refuse("refusal.magisterOnly");
    getAdventureRules(source.game);
    const settings = { autoplay: true, difficulty: command.difficulty ?? "normal", isAutoplayOnly: true };
    const lines = createLogLines(MAGISTER_ONLY, "adventure.log.autoplayStarted", {}, "quiet");
    return createDecision({ type: "adventureStarted", settings }, lines);
  }
  if (command.type === "startAdventure") {
    const audience = table.owner === undefined ? MAGISTER_ONLY : EVERYONE;
    return createDecision(
      handleStart(source, seat, command),
      createLogLines(audience, "adventure.log.started", {}, "quiet"),
    );
  }
  if (command.type === "configureAdventure" && table.owner !== undefined) {
    const difficulty = command.difficulty ?? refuse("fault.missing", { field: "difficulty" });
    const lines = createLogLines(EVERYONE, "adventure.log.difficulty", { difficulty }, "quiet");
    return { events: [{ type: "difficultyChanged", difficulty }], lines, undoableBy: "nobody" };
  }
  const { adventure } = requireRun(source);
  if (command.type === "stopAdventure")
    return createDecision(
      { type: "adventureStopped" },
      createLogLines(
        MAGISTER_ONLY,
        adventure.isAutoplayOnly ? "adventure.log.autoplayStopped" : "adventure.log.stopped",
        {},
        "quiet",
      ),
    );
  const { autoplay = adventure.autoplay, difficulty = adventure.difficulty } = command;
  return createDecision({ type: "adventureConfigured", settings: { autoplay, difficulty } });
}
