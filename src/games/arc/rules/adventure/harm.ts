import { findByName, type Term } from "../options.ts";
import type { ArcCommand } from "../schemas.ts";
import type { Character, Condition } from "../state.ts";

/** The conditions that harm adds, in order. Healing lifts them in reverse. */
const HARM_CONDITIONS: Condition[] = [
  { name: "Wounded", final: false },
  { name: "Badly wounded", final: false },
  { name: "Out of action", final: true },
];

const listHarmConditions = ({ conditions }: Character) =>
  HARM_CONDITIONS.flatMap(({ name }) => findByName(conditions, name) ?? []);

/** Each harm condition adds 1 to the difficulty of its bearer's actions. */
export const listHarmFactors = (character: Character): Term[] =>
  listHarmConditions(character).map(({ name }) => ({ name, value: 1 }));

/** A negative `amount` heals. */
export function buildHarmCommands(character: Character, amount: number): ArcCommand[] {
  const { id: who, conditions } = character;
  if (amount < 0)
    return listHarmConditions(character)
      .toReversed()
      .slice(0, -amount)
      .map(({ name }) => ({ type: "liftCondition", who, name }));
  return HARM_CONDITIONS.filter(({ name }) => !findByName(conditions, name))
    .slice(0, amount)
    .map((condition) => ({ type: "addCondition", who, ...condition }));
}
