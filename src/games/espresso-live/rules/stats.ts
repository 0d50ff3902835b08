import { createMessage, type Message } from "../../../i18n/message.ts";
import type { Attitude, Attitudes } from "../../ars/attitudes.ts";
import type { Hero, Item } from "./types.ts";

export const ATTITUDE_RANGE = { min: 1, max: 8 };
export const POWER_LEVELS = { weak: 5, normal: 10, expert: 15, heroic: 20 };

export function deriveStats({ corpus, celeritas, animus }: Attitudes) {
  return { hitPoints: corpus * 2, mana: animus * 3, range: celeritas * 2, load: corpus * 2 };
}

/** Returns the current hit points, which are also the load limit. A higher Corpus gives none to the dead. */
export const getHitPoints = ({ build, condition }: Hero) =>
  condition.dead ? 0 : Math.max(0, deriveStats(build).hitPoints - condition.wounds);

export const getMana = ({ build, condition }: Hero) => Math.max(0, deriveStats(build).mana - condition.manaSpent);

export const listCarriedItems = ({ condition }: Hero) =>
  condition.items.filter(({ whereabouts }) => whereabouts === "carried");

/** Returns the declared value of `attitude` with `cards`, whose total bonus is capped at the Attitude's value. */
export function computeDeclaration(
  attitudes: Attitudes,
  attitude: Attitude,
  cards: readonly Item[],
): { value: number; working: Message } {
  const base = attitudes[attitude];
  const bonus = cards.reduce((sum, card) => sum + (card.bonus ?? 0), 0);
  const value = base + Math.min(base, bonus);
  const terms = [
    createMessage(`ars.${attitude}`),
    base,
    ...cards.flatMap((card) => ["+", card.name, card.bonus ?? 0]),
    ...(bonus > base ? ["−", createMessage("espressoLive.cap"), bonus - base] : []),
    ...(cards.length > 0 ? ["=", value] : []),
  ];
  return { value, working: createMessage("plain", { text: { words: terms } }) };
}
