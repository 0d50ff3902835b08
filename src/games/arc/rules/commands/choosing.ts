import type { DieSource } from "../../../../dice/sources.ts";
import { MAGISTER, type SeatId } from "../../../../engine/audience.ts";
import { isPlayedBy } from "../../../../engine/characters/players.ts";
import { refuse } from "../../../../engine/refusal.ts";
import type { ArcHandlerContext } from "../handler-context.ts";
import type { Randomiser } from "../options.ts";
import { buildDealEvents, findHand, listLaidPositions } from "../pack.ts";
import type { CommandOf } from "../schemas.ts";
import { type Choice, type Panel, SIGNS, type Test } from "../state.ts";

/** Returns the choice for a side that nobody plays. It uses no cards, so standing in for a player never reveals one. */
export function createDefaultChoice(randomiser: Randomiser, random: DieSource): Choice {
  return randomiser === "cards" ? { places: [] } : { sign: SIGNS[random(SIGNS.length) - 1] };
}

function requireTest(panel: Panel, randomiser?: Randomiser): Test {
  const test = panel.test ?? refuse("arc.refusal.notRuled", { who: panel.who.name });
  if (randomiser && test.randomiser !== randomiser) refuse("arc.refusal.otherRandomiser", { used: test.randomiser });
  return test;
}

function requireSideIndex({ sides }: Test, seat: SeatId, mayChange: boolean): number {
  if (!sides.some((side) => isPlayedBy(side, seat))) refuse("arc.refusal.noPart", { who: { seat } });
  const sideIndex = sides.findIndex((side) => (side.choice ? mayChange && side.seat === seat : isPlayedBy(side, seat)));
  if (sideIndex >= 0) return sideIndex;
  return refuse("arc.refusal.hasChosen", { who: { seat: sides.find((side) => isPlayedBy(side, seat))?.seat ?? seat } });
}

/** A secret choice can be changed until the reveal. A coin flip is final. */
function emitChoice(
  context: ArcHandlerContext,
  reference: string,
  randomiser: Randomiser,
  createChoice: (panel: Panel) => Choice,
): void {
  const panel = context.requireOpenPanel(reference);
  const [test, seat] = [requireTest(panel, randomiser), context.decision.actor];
  const side = requireSideIndex(test, seat, randomiser !== "coins");
  const chooser = test.sides[side]?.partners && { seat };
  context.emit({ type: "choiceMade", panel: panel.id, side, choice: createChoice(panel), standIn: false, ...chooser });
}

/** Cards are identified by position in the sender's own hand, so a command cannot probe for a card's location. */
export function playCards(context: ArcHandlerContext, { panel: reference, cards }: CommandOf<"playCards">): void {
  emitChoice(context, reference, "cards", (panel) => {
    const positions = cards.map((position) => position - 1).toSorted();
    const laidElsewhere = listLaidPositions(context.state, context.decision.actor, panel);
    if (!findHand(context.state.pack, context.decision.actor)) refuse("arc.refusal.noHand");
    if (new Set(positions).size < positions.length) refuse("arc.refusal.cardTwice");
    if (positions.some((position) => laidElsewhere.includes(position))) refuse("arc.refusal.cardLaid");
    return { places: positions };
  });
}

export function showSign(context: ArcHandlerContext, { panel, sign }: CommandOf<"showSign">): void {
  emitChoice(context, panel, "scissors", () => ({ sign }));
}

const rollCoin = ({ decision }: ArcHandlerContext): Choice => ({ coin: decision.dice.roll(2) });

export function flipCoin(context: ArcHandlerContext, { panel }: CommandOf<"flipCoin">): void {
  emitChoice(context, panel, "coins", () => rollCoin(context));
}

export function handleStandIn(context: ArcHandlerContext, command: CommandOf<"standIn">): void {
  const panel = context.requireOpenPanel(command.panel);
  const test = requireTest(panel);
  const side = requireSideIndex(test, command.seat, false);
  const choice =
    test.randomiser === "coins" ? rollCoin(context) : createDefaultChoice(test.randomiser, context.decision.random);
  context.emit({ type: "choiceMade", panel: panel.id, side, choice, standIn: command.seat !== MAGISTER });
}

export function handleDeal(context: ArcHandlerContext, { type }: CommandOf<"deal" | "redeal">): void {
  const { state, decision } = context;
  if (state.options.randomiser !== "cards") refuse("arc.refusal.noCards");
  context.events.push(...buildDealEvents(state, decision.players, decision.random, type === "redeal"));
  if (context.events.length === 0) refuse("arc.refusal.allDealt");
}
