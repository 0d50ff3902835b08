import { z } from "zod";
import { createMessage } from "../../i18n/message.ts";
import { adventureCommands, isAdventureCommand, releaseHeroCommand } from "../adventure/command-schemas.ts";
import { decideAdventureCommand } from "../adventure/decide.ts";
import type { Difficulty } from "../adventure/rules.ts";
import { ANYONE, EVERYONE, MAGISTER, SCREEN, type SeatId } from "../audience.ts";
import { grantRewardCommand } from "../characters/schemas.ts";
import { decideForgetClassLists } from "../classroom/decide.ts";
import { addClassListCommand, forgetClassListsCommand } from "../classroom/schemas.ts";
import { decideCounterCommand } from "../counters/decide.ts";
import { counterCommands } from "../counters/schemas.ts";
import { decideDocumentCommand } from "../documents/decide.ts";
import { getDocumentKey } from "../documents/documents.ts";
import { DocumentHandlerContext } from "../documents/handler-context.ts";
import { documentCommands, isDocumentCommand } from "../documents/schemas.ts";
import type { Dice, Game } from "../game.ts";
import { LIMITS } from "../limits.ts";
import type { LogLine } from "../log/entry.ts";
import { assertCanManageTable, isOwnerSubstitute } from "../owner.ts";
import { refuse } from "../refusal.ts";
import { decideRollSharing, decideTableRoll } from "../roll-tables/decide.ts";
import { rollTableCommands } from "../roll-tables/schemas.ts";
import type { TableState } from "../table-state.ts";
import { parseInput } from "../validation/issues.ts";
import {
  createIntegerSchema,
  createMultilineSchema,
  defineCommand,
  nameSchema,
  referenceSchema,
} from "../validation/schemas.ts";
import { decideChat, decideFreeRoll } from "./chat.ts";
import { CHAT_MODES } from "./chat-mode.ts";
import type { CommandContext } from "./command-context.ts";
import { createDecision, type TableDecision } from "./table-decision.ts";
import { decideUndo } from "./undo.ts";

/** The commands that every table has, whatever its game. */
export const tableCommands = z.discriminatedUnion("type", [
  defineCommand("say", {
    text: createMultilineSchema(LIMITS.chatLength).trim().min(1),
    to: referenceSchema.optional(),
  }),
  defineCommand("rollDice", {
    text: createMultilineSchema(LIMITS.chatLength),
    to: referenceSchema.optional(),
    secret: z.boolean().optional(),
  }),
  // `entry` prevents a delayed or duplicate undo from undoing a different entry.
  defineCommand("undo", { entry: referenceSchema.optional() }),
  defineCommand("configure", {
    name: nameSchema.optional(),
    locked: z.boolean().optional(),
    realDice: z.boolean().optional(),
    /** 0 turns the timer off. */
    turnSeconds: createIntegerSchema(0, LIMITS.maxTurnSeconds).optional(),
    chat: z.enum(CHAT_MODES).optional(),
  }),
  defineCommand("setOptions", { options: z.record(z.string(), z.unknown()) }),
  defineCommand("removeSeat", { seat: referenceSchema }),
  defineCommand("pauseTable", {}),
  defineCommand("resumeTable", {}),
  // The server submits it before an export that includes data hidden from the Magister.
  defineCommand("announceExport", {}),
  grantRewardCommand,
  releaseHeroCommand,
  addClassListCommand,
  forgetClassListsCommand,
  ...documentCommands,
  ...adventureCommands,
  ...counterCommands,
  ...rollTableCommands,
]);

export type TableCommand = z.output<typeof tableCommands>;

/** The table commands whose events are the game's. */
const PLAY_COMMAND_TYPES = ["openPrepared", "grantReward", "releaseHero", "addClassList"] as const;
export type PlayCommand = Extract<TableCommand, { type: (typeof PLAY_COMMAND_TYPES)[number] }>;

export const isPlayCommand = (command: TableCommand): command is PlayCommand =>
  PLAY_COMMAND_TYPES.some((type) => type === command.type);

export const TABLE_COMMAND_TYPES: ReadonlySet<unknown> = new Set(
  tableCommands.options.map((schema) => schema.shape.type.value),
);

/** The Magister's commands that an owner may send too, other than undo, `resumeTable` and those of an adventure. */
const OWNER_COMMAND_TYPES: ReadonlySet<TableCommand["type"]> = new Set(["configure", "removeSeat"]);

/** Nothing that is stored or sent may depend on the sender of an anonymous command. */
export const isAnonymousCommand = (input: unknown) => (input as Partial<TableCommand> | null)?.type === "pauseTable";

const createNotice = (...message: Parameters<typeof createMessage>): LogLine => ({
  audience: EVERYONE,
  text: createMessage(...message),
  tone: "quiet",
});

export function decideTableCommand(
  game: Game,
  table: TableState,
  command: Exclude<TableCommand, PlayCommand>,
  commandContext: CommandContext,
  dice: Dice,
): TableDecision {
  const actor = commandContext.seat;
  const source = { game, table, personal: commandContext.personal };
  const createDocumentContext = () => new DocumentHandlerContext(game, table, commandContext);
  if (isDocumentCommand(command)) {
    const context = createDocumentContext();
    decideDocumentCommand(context, command);
    return { events: context.events, lines: context.lines, undoableBy: "nobody" };
  }
  if (isAdventureCommand(command)) return decideAdventureCommand(source, commandContext, command);
  if (command.type === "pauseTable") return handlePause(game, table);
  if (command.type === "say") return decideChat(table, actor, command);
  if (command.type === "rollDice") return decideFreeRoll(table, actor, command, dice);
  if (command.type === "undo") return decideUndo(source, actor, command.entry);
  if (command.type === "resumeTable") return handleResume(table, commandContext);
  if (OWNER_COMMAND_TYPES.has(command.type)) assertCanManageTable(table, actor);
  else if (actor !== MAGISTER) refuse("refusal.magisterOnly");
  switch (command.type) {
    case "configure":
      return decideSettings(game, table, command);
    case "forgetClassLists":
      return decideForgetClassLists(commandContext.personal);
    case "setOptions": {
      const options = parseInput(game.options, { ...table.play.options, ...command.options });
      for (const [key, refusalKey] of Object.entries(game.fixedOptions ?? {}))
        if (table.hasHadCharacter && Reflect.get(options, key) !== Reflect.get(table.play.options, key))
          refuse(refusalKey);
      return {
        ...createDecision({ type: "optionsChanged", options }, createNotice("log.options")),
        undoableBy: "magister",
      };
    }
    case "removeSeat": {
      const { seat } = command;
      if (!table.players.includes(seat)) refuse("refusal.noSuchSeat");
      if (seat === table.owner) refuse("refusal.ownerStays");
      const removal = createDecision({ type: "seatRemoved", seat }, createNotice("log.seatRemoved", { who: { seat } }));
      // No seat could read the journal again, so delete it rather than include it in campaign exports.
      const journalKey = getDocumentKey("journal", seat);
      if (commandContext.personal.has(journalKey)) removal.events.push({ type: "personalDropped", id: journalKey });
      return removal;
    }
    case "announceExport": {
      const logLine = {
        ...createNotice("log.privateExport", { who: { seat: actor }, isLive: !game.tabletop }),
        tone: "bad" as const,
      };
      return { events: [], lines: [logLine], undoableBy: "nobody" };
    }
    case "changeCounter":
    case "setCounter":
      return decideCounterCommand(createDocumentContext(), command);
    case "rollTable":
      return decideTableRoll(createDocumentContext(), command, dice);
    case "shareRoll":
      return decideRollSharing(createDocumentContext(), command);
  }
}

function decideSettings(
  game: Game,
  { settings: previous }: TableState,
  command: Extract<TableCommand, { type: "configure" }>,
): TableDecision {
  const { name = previous.name, locked = previous.locked, realDice = previous.realDice } = command;
  const { turnSeconds: previousSeconds = 0, chat: previousChat = "open" } = previous;
  const { turnSeconds = previousSeconds, chat = previousChat } = command;
  if (!game.tabletop && (turnSeconds > 0 || chat !== "open")) refuse("refusal.tabletopOnly");
  if (turnSeconds > 0 && turnSeconds < LIMITS.minTurnSeconds)
    refuse("refusal.shortTurn", { limit: LIMITS.minTurnSeconds });
  const settings = {
    name,
    locked,
    realDice,
    ...(turnSeconds > 0 && { turnSeconds }),
    ...(chat !== "open" && { chat }),
  };
  return createDecision(
    { type: "settingsChanged", settings },
    ...(locked === previous.locked ? [] : [createNotice("log.locked", { locked })]),
    ...(realDice === previous.realDice ? [] : [createNotice("log.realDice", { realDice })]),
    ...(turnSeconds === previousSeconds ? [] : [createNotice("log.turnTimer", { seconds: turnSeconds })]),
    ...(chat === previousChat ? [] : [createNotice("log.chat", { chat })]),
  );
}

export function decideJoin(table: TableState, seat: SeatId): TableDecision {
  if (table.settings.locked) refuse("refusal.locked");
  if (table.players.length >= LIMITS.players) refuse("refusal.tableFull", { limit: LIMITS.players });
  if (seat === MAGISTER || seat === SCREEN || table.players.includes(seat))
    refuse("refusal.nameTaken", { name: { seat } });
  return createDecision({ type: "seatTaken", seat }, createNotice("log.seatTaken", { who: { seat } }));
}

/** Makes `seat` the owner of a new table, which then has no Magister. */
export const decideOwnership = (seat: SeatId, difficulty: Difficulty): TableDecision => ({
  events: [
    { type: "ownerAppointed", seat },
    { type: "difficultyChanged", difficulty },
  ],
  lines: [],
  undoableBy: "nobody",
});

function handlePause(game: Game, table: TableState): TableDecision {
  if (!game.tabletop) refuse("refusal.tabletopOnly");
  if (table.paused) refuse("refusal.alreadyPaused");
  return { ...createDecision({ type: "pauseChanged", paused: true }, createNotice("log.paused")), seat: ANYONE };
}

function handleResume(table: TableState, { seat, listOnlineSeats }: CommandContext): TableDecision {
  if (!isOwnerSubstitute(table.owner, seat, listOnlineSeats?.())) assertCanManageTable(table, seat);
  if (!table.paused) refuse("refusal.notPaused");
  return createDecision({ type: "pauseChanged", paused: false }, createNotice("log.resumed"));
}

/** Throws a refusal if the table is paused, unless `actor` is the Magister, who may need to change the scene. */
export function assertNotPaused(table: TableState, actor: SeatId): void {
  if (table.paused && actor !== MAGISTER) refuse("refusal.paused");
}
