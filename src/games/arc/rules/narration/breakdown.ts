import { MAGISTER } from "../../../../engine/audience.ts";
import { createMessage, formatNumber, formatSigned, type Message, type Param } from "../../../../i18n/message.ts";
import { formatCard, SUIT_SYMBOLS } from "../cards.ts";
import type { Attribute } from "../options.ts";
import { sumTerms } from "../scoring.ts";
import type { Declaration, Panel, Result, RevealedSide, Test } from "../state.ts";

interface Addend {
  name: Param;
  value: number;
}

/** Formats `addends` as "Coordination 2 − Clumsy 1 = 1". */
export function formatSum(addends: readonly Addend[]): Message {
  const total = formatNumber(sumTerms(addends));
  if (addends.length === 0) return createMessage("arc.sum.empty");
  const tokens = addends.flatMap(({ name, value }, index) =>
    index === 0 ? [name, formatNumber(value)] : [value < 0 ? "−" : "+", name, Math.abs(value)],
  );
  return createMessage(addends.length === 1 ? "plain" : "arc.sum", { text: { words: tokens }, total });
}

/** `name` stays a separate parameter, so that each reader's language translates it. */
export const describeAttribute = ({ name, suit }: Attribute) => ({ words: [name, SUIT_SYMBOLS[suit]] });

function listGainAddends(showing: RevealedSide | undefined): Addend[] {
  if (!showing?.gain) return [];
  const source = showing.cards ? "cards" : showing.sign ? "sign" : "coins";
  return [{ name: createMessage(`arc.gain.${source}`), value: showing.gain }];
}

export function describeScore({ ticks }: Pick<Declaration, "ticks">, revealedSides: RevealedSide[] = []): Message {
  return createMessage("arc.working.score", { sum: formatSum([...ticks, ...listGainAddends(revealedSides[0])]) });
}

export function describeDifficulty({ parts, opponent }: Test, revealedSides: RevealedSide[] = []): Message {
  const addends = parts.map(({ kind, name, value }) => ({
    name: kind === "opponent" && opponent ? createMessage("arc.theirs", { who: opponent.name, name }) : name,
    value,
  }));
  return createMessage("arc.working.difficulty", {
    sum: formatSum([...addends, ...listGainAddends(revealedSides[1])]),
  });
}

/** Returns the details that a secret ruling hides from the players. The score is always public. */
export function listRulingDetails(test: Test | null, result: Result | null): Message[] {
  if (result?.verdict) return [createMessage(`arc.verdict.${result.verdict}.why`)];
  if (!test) return [];
  const margin = result?.margin ?? null;
  const difficulty = describeDifficulty(test, result?.shown);
  return margin === null
    ? [difficulty]
    : [difficulty, createMessage("arc.working.margin", { margin: formatSigned(margin) })];
}

export function describeAim({ aim, target }: Pick<Declaration, "aim" | "target">): Message | null {
  if (!target) return null;
  if (!aim) return createMessage("arc.aim.none", { target: target.name });
  return createMessage(aim.row ? "arc.aim.listed" : `arc.aim.${aim.kind}`, {
    aim: (aim.row ?? aim).name,
    target: target.name,
  });
}

export function describeAction({ who, text, cutsInto }: Pick<Panel, "who" | "text" | "cutsInto">): Message {
  return createMessage(text ? "arc.log.declared" : "arc.log.acts", { who: who.name, text, cutIn: cutsInto !== null });
}

/** Describes the cards or signs of `sides`. If the GM chose for the acting side, it is named `actorName` instead. */
export const describeRevealedSides = (sides: readonly RevealedSide[], actorName: string): Message[] =>
  sides.flatMap((side, index) => (side.coin ? [] : describeRevealedSide(side, index === 0 ? actorName : undefined)));

function describeRevealedSide({ seat, cards, sign }: RevealedSide, characterName?: string): Message {
  const choiceText = sign
    ? createMessage(`arc.sign.${sign}`)
    : cards?.length
      ? { words: cards.map(formatCard) }
      : createMessage("arc.noCards");
  const chooser = seat ? { seat } : createMessage("arc.nobody");
  return createMessage("arc.shows", { who: (seat === MAGISTER && characterName) || chooser, what: choiceText });
}
