import { createMessage } from "../../i18n/message.ts";
import { type Audience, EVERYONE, getPrivateAudience, MAGISTER, type SeatId } from "../audience.ts";
import type { Dice } from "../game.ts";
import { refuse } from "../refusal.ts";
import type { TableState } from "../table-state.ts";
import { canAddress, getChatMode } from "./chat-mode.ts";
import { rollFreeDice } from "./free-roll.ts";
import { createDecision, type TableDecision } from "./table-decision.ts";

interface ChatCommand {
  text: string;
  to?: SeatId | undefined;
  secret?: boolean | undefined;
}

const getChatTable = ({ settings, owner }: TableState) => ({ chat: settings.chat, owner });

const isMuted = (table: TableState, actor: SeatId) =>
  actor !== MAGISTER && getChatMode(getChatTable(table), actor) === "off";

function getChatAudience(table: TableState, actor: SeatId, to: SeatId | undefined): Audience {
  if (to === undefined) return EVERYONE;
  if (to === MAGISTER ? table.owner !== undefined : !table.players.includes(to)) refuse("refusal.noSuchSeat");
  if (actor !== MAGISTER && !canAddress(getChatTable(table), actor, to)) refuse("refusal.whispersOff");
  return to === actor ? [actor] : [actor, to];
}

export function decideChat(table: TableState, actor: SeatId, { text, to }: ChatCommand): TableDecision {
  if (isMuted(table, actor)) refuse("refusal.chatOff");
  const audience = getChatAudience(table, actor, to);
  const who = { seat: actor };
  if (to === undefined) {
    return createDecision(
      { type: "said", text },
      { audience, text: createMessage("log.said", { who, text }), tone: "speech" },
    );
  }
  return createDecision(
    { type: "said", text, to },
    { audience, text: createMessage("log.whispered", { who, to: { seat: to }, text }), tone: "speech" },
  );
}

/** A roll follows the rules of chat, since its labels are free text. */
export function decideFreeRoll(table: TableState, actor: SeatId, command: ChatCommand, dice: Dice): TableDecision {
  // `secret` takes precedence over `to`, which may be left over from an earlier whisper.
  const audience = command.secret ? getPrivateAudience(actor) : getChatAudience(table, actor, command.to);
  const { total, line, isLabelled } = rollFreeDice(command.text, dice, actor, audience);
  if (isLabelled && isMuted(table, actor)) refuse("refusal.labelsOff");
  return createDecision({ type: "rolled", total }, line);
}
