import { getById, isSameName } from "../../../../engine/lookup.ts";
import { refuse } from "../../../../engine/refusal.ts";
import { mapPacked } from "../../../../util/map-packed.ts";
import { consumeSituation } from "../challenge/outcomes.ts";
import {
  type AvailableDie,
  findAvailableDie,
  listAvailableDice,
  type Placement,
  validatePlacement,
} from "../challenge/pool.ts";
import { getDiceCaps } from "../challenge/rolls.ts";
import { canRollImmediately } from "../challenge/tasks.ts";
import type { TrinityHandlerContext } from "../handler-context.ts";
import { describeTerm } from "../narration/descriptions.ts";
import type { CommandOf } from "../schemas.ts";
import { APPROACHES, ATTRIBUTES, type Attribute, type Character, type SharedDieUse } from "../state.ts";
import { rollPool } from "./rolling.ts";

export function handleDeclare(context: TrinityHandlerContext, command: CommandOf<"declare">): void {
  const { character, entrant } = context.requireParticipant(
    context.requireActive(context.requireOwnCharacter(command.who)),
  );
  const { step } = context.challengeContext.challenge;
  // An aim can be changed, or given late, until the dice are placed.
  if (entrant.pool !== "open" || (step !== "declare" && step !== "assign")) context.requireTask(command.who, "declare");
  context.emit({ type: "declared", who: character.id, aim: command.aim ?? "" });
}

function refuseMissingDie(character: Character, name: string): never {
  const attribute = ATTRIBUTES.find((candidate) => isSameName(candidate, name));
  if (attribute) refuse("trinity.refusal.stressedOut", { who: character.name, attribute: describeTerm(attribute) });
  return refuse("trinity.refusal.noSuchDie", { who: character.name, name });
}

export function handleAssign(context: TrinityHandlerContext, command: CommandOf<"assign">): void {
  const participant = context.requireTask(command.who, "assign");
  const { character } = participant;
  const availableDice = listAvailableDice(context.challengeContext, character);
  const caps = getDiceCaps(participant);
  const placements: Placement[] = [];
  for (const approach of APPROACHES) {
    for (const reference of command[approach] ?? []) {
      const die =
        findAvailableDie(availableDice, placements, reference, approach) ?? refuseMissingDie(character, reference);
      context.enforceLimit(character, validatePlacement(caps, placements, { die, approach }));
      placements.push({ die, approach });
    }
  }
  if (command.roll && !canRollImmediately(context.challengeContext, participant)) refuse("trinity.refusal.rollTooSoon");

  const dice = mapPacked(placements, ({ die: { label, sides }, approach }) => ({ label, sides, approach, face: 0 }));
  const sharedDice = listSharedDieUses(context, placements);
  context.emit({
    type: "assigned",
    who: character.id,
    dice,
    attribute: (listSourceIds(placements, "attribute")[0] as Attribute | undefined) ?? null,
    exploited: listSourceIds(placements, "consequence"),
    handed: listSourceIds(placements, "handed"),
    ...(sharedDice.length > 0 && { sharedDice }),
  });
  consumeResources(context, character, placements);
  if (command.roll && dice.length > 0) rollPool(context, participant, dice);
}

/** Returns the distinct source ids of the placed dice of `kind`. A source of several dice is listed once. */
function listSourceIds(placements: readonly Placement[], kind: AvailableDie["kind"]): string[] {
  const sourceIds: string[] = [];
  for (const { die } of placements)
    if (die.kind === kind && !sourceIds.includes(die.source)) sourceIds.push(die.source);
  return sourceIds;
}

function listSharedDieUses(
  { state, challengeContext }: TrinityHandlerContext,
  placements: readonly Placement[],
): SharedDieUse[] {
  const uses: SharedDieUse[] = [];
  for (const id of listSourceIds(placements, "situational")) {
    const situation = getById(state.situations, id);
    const to = consumeSituation(situation)?.level ?? 0;
    uses.push({ name: situation.name, kind: "situational", from: situation.level, to });
  }
  const consequenceIds = listSourceIds(placements, "consequence");
  for (const { character } of consequenceIds.length > 0 ? challengeContext.participants : [])
    for (const { id, name, level } of character.traits)
      if (consequenceIds.includes(id)) uses.push({ name, kind: "consequence", from: level, to: 0 });
  return uses;
}

function consumeResources(
  context: TrinityHandlerContext,
  character: Character,
  placements: readonly Placement[],
): void {
  if (listSourceIds(placements, "determination").length > 0) context.spendDetermination(character, "die");
  for (const id of listSourceIds(placements, "situational"))
    context.emit({
      type: "situationChanged",
      id,
      left: consumeSituation(getById(context.state.situations, id)),
      usedBy: character.id,
    });
  for (const id of listSourceIds(placements, "material")) {
    const trait = getById(character.traits, id);
    if (trait.uses === 1) context.emit({ type: "traitLost", who: character.id, trait: id });
    else if (trait.uses)
      context.emit({ type: "traitWorn", who: character.id, trait: { ...trait, uses: trait.uses - 1 } });
  }
}
