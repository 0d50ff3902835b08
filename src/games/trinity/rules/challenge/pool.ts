import { isSameName } from "../../../../engine/lookup.ts";
import { createRefusal, type Refusal } from "../../../../engine/refusal.ts";
import { createMessage, type Message } from "../../../../i18n/message.ts";
import { getCurrentLevel, isHindrance, listConsequences } from "../character/consequences.ts";
import { listDiceSides } from "../dice.ts";
import { describeTerm } from "../narration/descriptions.ts";
import {
  APPROACHES,
  type Approach,
  ATTRIBUTES,
  type Attribute,
  buildApproachRecord,
  type Character,
  getCount,
  type Tally,
  type Trait,
  type TraitKind,
} from "../state.ts";
import { type ChallengeContext, listOpponents } from "./challenge-context.ts";

/** A die that a character can place. */
export interface AvailableDie {
  key: string;
  /** The id of the die's source, which may provide several dice. */
  source: string;
  /** The name by which a script refers to it. */
  name: string;
  label: Message | string;
  kind: TraitKind | "attribute" | "situational" | "handed" | "determination";
  sides: number;
  only?: Approach | undefined;
  /** The resource's purpose, or the name of the consequence's owner. */
  note?: string | undefined;
}

export interface Placement {
  die: AvailableDie;
  approach: Approach;
}

/** The input of the odds functions: the sides of the dice in each approach. */
export interface DicePool extends Partial<Record<Approach, readonly number[]>> {
  /** A bonus die goes to the first of these approaches that can take it, or is discarded if none can. */
  bonusTo?: readonly Approach[] | undefined;
  /**
   * If set, a bonus die needs a free slot under these caps. A pool compared with a capped one defaults to caps of 5.
   */
  caps?: Tally | undefined;
}

/** Speed comes first, since it sets the order. */
export const APPROACH_PRIORITY: readonly Approach[] = ["speed", "force", "grace"];

export const DETERMINATION_DIE_SIDES = 6;

function createDice(
  { id, name }: { id: string; name: string },
  kind: AvailableDie["kind"],
  level: number,
  note?: string,
  only?: Approach,
): AvailableDie[] {
  const label = kind === "attribute" ? describeTerm(id as Attribute) : name;
  return listDiceSides(level).map((sides, index) => {
    return { key: `${id}/${only ?? ""}${index}`, source: id, name, label, kind, sides, only, note };
  });
}

/** Each attribute's dice, filled in by level as they are needed. */
const ATTRIBUTE_DICE = ATTRIBUTES.map((id) => ({ id, diceByLevel: [] as AvailableDie[][] }));

const DETERMINATION_DIE: AvailableDie = {
  key: "determination",
  source: "determination",
  name: "determination",
  label: createMessage("trinity.determination"),
  kind: "determination",
  sides: DETERMINATION_DIE_SIDES,
  only: undefined,
  note: undefined,
};

/** `evolve` replaces a trait and never mutates it, so its dice are cached by identity. */
const diceByResource = new WeakMap<Trait, AvailableDie[]>();

function getResourceDice(resource: Trait): AvailableDie[] {
  let dice = diceByResource.get(resource);
  if (dice) return dice;
  const { kind, level, purpose, tied } = resource;
  dice = createDice(resource, kind, level, purpose);
  if (tied) for (const only of APPROACHES) dice.push(...createDice(resource, kind, tied[only] ?? 0, purpose, only));
  diceByResource.set(resource, dice);
  return dice;
}

/** Lists every die that `character` can place in this round. The players decide which apply in the fiction. */
export function listAvailableDice(challengeContext: ChallengeContext, character: Character): AvailableDie[] {
  const { situations, handed, exploited } = challengeContext.state;
  const availableDice: AvailableDie[] = [];
  const addDice = (dice: readonly AvailableDie[]) => {
    for (let index = 0; index < dice.length; index++) availableDice.push(dice[index] as AvailableDie);
  };
  for (const { id, diceByLevel } of ATTRIBUTE_DICE) {
    const level = getCurrentLevel(character, id);
    diceByLevel[level] ??= createDice({ id, name: id }, "attribute", level);
    addDice(diceByLevel[level]);
  }
  for (const trait of character.traits) if (!isHindrance(trait)) addDice(getResourceDice(trait));
  for (const die of handed)
    if (die.to === character.id || (die.to === null && character.npc && character.seat === null))
      addDice(createDice(die, "handed", die.level));
  for (const { character: opponent } of listOpponents(challengeContext, character))
    for (const trait of listConsequences(opponent))
      if (!exploited.includes(trait.id)) addDice(createDice(trait, "consequence", trait.level, opponent.name));
  for (const situation of situations) addDice(createDice(situation, "situational", situation.level));
  if (character.determination > 0) availableDice.push(DETERMINATION_DIE);
  return availableDice;
}

/** Looks up `reference` as a key, or else as a name: the first unplaced die of that name that fits `approach`. */
export function findAvailableDie(
  availableDice: AvailableDie[],
  placements: Placement[],
  reference: string,
  approach: Approach,
) {
  const keyMatch = availableDice.find(({ key }) => key === reference);
  if (keyMatch) return keyMatch;
  const nameMatches = availableDice.filter(({ name }) => isSameName(name, reference));
  const unplacedDice = nameMatches.filter((die) => !placements.some((placement) => placement.die === die));
  return (
    unplacedDice.find(({ only: tiedApproach }) => tiedApproach === approach) ??
    unplacedDice.find(({ only: tiedApproach }) => !tiedApproach) ??
    unplacedDice[0] ??
    nameMatches[0]
  );
}

export function validateCapacity(approach: Approach, cap: number, dieCount: number): Refusal | undefined {
  return dieCount < cap ? undefined : createRefusal("trinity.refusal.full", { approach: describeTerm(approach), cap });
}

/** Whether a pool cannot hold both dice, since they are of two attributes or of two experiences. */
export const isExclusiveWith = (die: AvailableDie, otherDie: AvailableDie) =>
  (die.kind === "attribute" || die.kind === "experience") &&
  otherDie.kind === die.kind &&
  otherDie.source !== die.source;

/** Returns a refusal if the die cannot be added to `placements`, or undefined. */
export function validatePlacement(
  caps: Tally,
  placements: readonly Placement[],
  { die, approach }: Placement,
): Refusal | undefined {
  const name = die.label;
  if (placements.some((placement) => placement.die.key === die.key))
    return createRefusal("trinity.refusal.placedTwice", { name });
  if (die.only && die.only !== approach)
    return createRefusal("trinity.refusal.tied", { name, approach: describeTerm(die.only) });
  if (die.kind === "attribute" || die.kind === "experience") {
    const conflict = placements.find((placement) => isExclusiveWith(die, placement.die));
    if (conflict) return createRefusal(`trinity.refusal.one.${die.kind}`, { name: conflict.die.label });
  }
  const dieCount = placements.reduce((count, placement) => count + (placement.approach === approach ? 1 : 0), 0);
  return validateCapacity(approach, getCount(caps, approach), dieCount);
}

/** Converts `placements` to the fields of the `assign` command. */
export const groupKeysByApproach = (placements: readonly Placement[]) =>
  buildApproachRecord((laneApproach) =>
    placements.filter(({ approach }) => approach === laneApproach).map(({ die }) => die.key),
  );

/** Converts `placements` to a `DicePool` for the odds functions. */
export const groupSidesByApproach = (placements: readonly Placement[]) =>
  buildApproachRecord((laneApproach) =>
    placements.filter(({ approach }) => approach === laneApproach).map(({ die }) => die.sides),
  );
