import type { SeatId } from "../../../../engine/audience.ts";
import { getPromptSeats, listSeats, toPlayers } from "../../../../engine/characters/players.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { resolveTicks } from "../characteristics.ts";
import { findResister, validateCanRule } from "../guards.ts";
import type { ArcHandlerContext } from "../handler-context.ts";
import {
  type Attribute,
  findByName,
  findFirstTickedAttribute,
  getDefaultBase,
  listAttributes,
  type Options,
  removeByName,
  type Term,
} from "../options.ts";
import type { CommandOf } from "../schemas.ts";
import { buildFinishEvents } from "../settle.ts";
import { type Character, type DifficultyPart, type Grade, type Panel, type Side, toCharacterRef } from "../state.ts";
import { createDefaultChoice } from "./choosing.ts";

function requireRulablePanel(context: ArcHandlerContext, command: CommandOf<"rule" | "decree">): Panel {
  const panel = context.requireOpenPanel(command.panel);
  context.enforceLimit(validateCanRule(context.state, panel), command.waive);
  return panel;
}

/** A ruling by the plot, or on what is trivial or impossible. It uses no difficulty and no randomiser. */
export function handleDecree(context: ArcHandlerContext, command: CommandOf<"decree">): void {
  const { verdict, critical, secret = context.state.options.secretDifficulties } = command;
  const panel = requireRulablePanel(context, command);
  const succeeds = verdict === "mustSucceed" || verdict === "trivial";
  const grades: [Grade, Grade] = critical ? ["criticalSuccess", "criticalFailure"] : ["success", "failure"];
  const grade = grades[succeeds ? 0 : 1];
  context.events.push(...buildFinishEvents(context.state, panel, { grade, secret, verdict, margin: null, shown: [] }));
}

export function handleRule(context: ArcHandlerContext, command: CommandOf<"rule">): void {
  const { options, scene } = context.state;
  const { randomiser } = options;
  const panel = requireRulablePanel(context, command);
  const opponent = resolveOpponent(context, panel, command);
  const factors = (command.factors ?? []).map(({ name, value }) =>
    value === undefined ? context.requireRow(scene.factors, name) : { name, value },
  );
  const parts = [
    ...toDifficultyParts("base", [
      command.base ? context.requireRow(options.difficulties, command.base) : getDefaultBase(options),
    ]),
    ...listAutomaticParts(context, panel, opponent, command.without),
    ...toDifficultyParts("factor", factors),
    ...toDifficultyParts("opponent", opponent ? resolveOpposingTicks(panel, opponent, command) : []),
  ];
  const test = {
    parts,
    opponent: opponent ? toCharacterRef(opponent) : null,
    secret: command.secret ?? options.secretDifficulties,
    randomiser,
    attribute: randomiser === "cards" ? resolveAttribute(context, panel, command.attribute) : null,
    sides: randomiser === "none" ? [] : createSides(context, panel, opponent),
  };
  context.syncPack();
  context.emit({ type: "difficultySet", panel: panel.id, test });
}

const toDifficultyParts = (
  kind: DifficultyPart["kind"],
  terms: readonly (Term | null | undefined)[],
): DifficultyPart[] => terms.flatMap((term) => (term ? { kind, name: term.name, value: term.value } : []));

/** Returns the target, unless it has yielded or `command.opponent` overrides it. */
function resolveOpponent(context: ArcHandlerContext, panel: Panel, command: CommandOf<"rule">): Character | undefined {
  const defaultOpponent = panel.defence?.resists === false ? undefined : findResister(context.state, panel);
  const opponent = command.opponent
    ? context.requireVisibleCharacter(command.opponent)
    : command.opponent === null
      ? undefined
      : defaultOpponent;
  if (opponent?.id === panel.who.id) refuse("arc.refusal.ownOpponent", { who: opponent.name });
  if (!opponent && command.opposing) refuse("arc.refusal.needsOpponent");
  return opponent;
}

function resolveOpposingTicks(
  { target, defence }: Panel,
  opponent: Character,
  { opposing }: CommandOf<"rule">,
): Term[] {
  if (opposing) return resolveTicks(opponent, opposing);
  return defence && target?.id === opponent.id ? defence.ticks : [];
}

export const listFoeParts = ({ importances }: Options, foe: Character | undefined) => [
  ...toDifficultyParts("importance", [foe?.importance ? findByName(importances, foe.importance) : null]),
  ...toDifficultyParts("opening", foe?.openings ?? []),
];

/** Returns the difficulty parts that apply automatically: the aim, and the foe's importance and openings. */
function listAutomaticParts(
  context: ArcHandlerContext,
  panel: Panel,
  opponent: Character | undefined,
  excludedNames: string[] = [],
) {
  const foe = panel.target && panel.target.id !== panel.who.id ? context.requireCharacter(panel.target.id) : opponent;
  const parts = [...toDifficultyParts("aim", [panel.aim?.row]), ...listFoeParts(context.state.options, foe)];
  return excludedNames.reduce(
    (remainingParts, name) => removeByName(remainingParts, context.requireRow(parts, name).name),
    parts,
  );
}

function resolveAttribute(context: ArcHandlerContext, { ticks }: Panel, name: string | undefined): Attribute {
  const { options } = context.state;
  if (name) return context.requireRow(listAttributes(options), name);
  return findFirstTickedAttribute(options, ticks) ?? refuse("arc.refusal.needsAttribute");
}

/** A player who opposes the action takes the GM's side of the test. */
function createSides(context: ArcHandlerContext, panel: Panel, opponent: Character | undefined): Side[] {
  const { players, random } = context.decision;
  const { randomiser } = context.state.options;
  const actingSeats = listSeats(context.requireCharacter(panel.who.id)).filter((seat) => players.includes(seat));
  const opposingSeats = (opponent ? listSeats(opponent) : []).filter(
    (seat) => players.includes(seat) && !actingSeats.includes(seat),
  );
  const createSide = (seats: SeatId[]): Side => ({ ...getPromptSeats(toPlayers(seats)), choice: null });
  // One seat cannot make both secret choices, but it can flip both coins.
  const isSameSeat = actingSeats.length + opposingSeats.length === 0 && randomiser !== "coins";
  return [
    createSide(actingSeats),
    isSameSeat ? { seat: null, choice: createDefaultChoice(randomiser, random) } : createSide(opposingSeats),
  ];
}
