import type { Steps } from "../../util/steps.ts";
import { EVERYONE, MAGISTER_ONLY } from "../audience.ts";
import type { CastState } from "../characters/handler-context.ts";
import { applyCommand, type EntryContent } from "../commands/apply.ts";
import type { CommandContext } from "../commands/command-context.ts";
import type { Game, TabletopRules } from "../game.ts";
import { createLogLines } from "../log/entry.ts";
import { unwrapRefusal } from "../refusal.ts";
import type { TableState } from "../table-state.ts";
import { listTimedHeroIds, TIMEOUT_COMMAND_TYPE, TURN_KEYS } from "./state.ts";

/** Bounds the commands of one timeout, in case a game's rules make no progress. */
const MAX_COMMANDS_PER_HERO = 10;

/**
 * Acts for the heroes whose deadline has passed, until none is awaited or the next turn begins. The result is one
 * entry, so one undo gives them their turn back.
 */
export function* applyTimeout(game: Game, table: TableState, commandContext: CommandContext): Steps<EntryContent> {
  const { turnTimer: rules } = game.tabletop as TabletopRules;
  const isExpired = (id: string) => (table.turnTimer?.deadlines[id] ?? Infinity) <= commandContext.now;
  const names = (table.play as unknown as CastState).characters.flatMap(({ id, name }) => (isExpired(id) ? name : []));
  const content: EntryContent = {
    scope: "game",
    events: [],
    lines: createLogLines(EVERYONE, "log.timeUp", { who: { list: names } }, "bad"),
    undoableBy: "magister",
    commandType: TIMEOUT_COMMAND_TYPE,
  };
  try {
    for (let commandCount = 0; commandCount < MAX_COMMANDS_PER_HERO * names.length; commandCount++) {
      const [heroId, ...otherIds] = listTimedHeroIds(game, table).filter(isExpired);
      if (heroId === undefined) break;
      const command = rules.buildTimeoutCommand(table.play, [heroId, ...otherIds]);
      const { events, lines } = yield* applyCommand(game, table, commandContext, command);
      content.events = content.events.concat(events);
      content.lines = content.lines.concat(lines);
      if (events.some((event) => game.revisions?.listChanged(event).some((key) => TURN_KEYS.has(key)))) break;
    }
  } catch (error) {
    const { refused: reason } = unwrapRefusal(error);
    content.lines.push(...createLogLines(MAGISTER_ONLY, "log.timeUpRefused", { reason }, "bad"));
  }
  return content;
}
