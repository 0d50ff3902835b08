import type { SeatId } from "../audience.ts";
import { getManagingSeat } from "../owner.ts";

/** What players may send: anything, no whisper to another player, or nothing. */
export const CHAT_MODES = ["open", "noWhispers", "off"] as const;
export type ChatMode = (typeof CHAT_MODES)[number];

interface ChatTable {
  chat?: ChatMode | undefined;
  owner?: SeatId | undefined;
}

/** Returns the mode that applies to `seat`. Whoever manages the table is never restricted. */
export const getChatMode = (table: ChatTable, seat: SeatId): ChatMode =>
  seat === getManagingSeat(table) ? "open" : (table.chat ?? "open");

/** Whether `seat` may address a private message or roll to `recipient`. */
export const canAddress = (table: ChatTable, seat: SeatId, recipient: SeatId) =>
  getChatMode(table, seat) === "open" || recipient === seat || recipient === getManagingSeat(table);
