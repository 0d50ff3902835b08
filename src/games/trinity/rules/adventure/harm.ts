import { CONSEQUENCE_SLOTS, findConsequenceInSlot, listConsequences } from "../character/consequences.ts";
import { getDieName } from "../dice.ts";
import type { TrinityCommand } from "../schemas.ts";
import type { Attribute, Character } from "../state.ts";

/** Eases `stepCount` slots in all, each from the highest consequence that has no other in the slot below it. */
function buildEaseCommands(character: Character, stepCount: number): TrinityCommand[] {
  const commands: TrinityCommand[] = [];
  const traits = listConsequences(character).map((trait) => ({ ...trait }));
  const getLowerSlot = (level: number) => CONSEQUENCE_SLOTS.findLast((slot) => slot < level) ?? 0;
  while (commands.length < stepCount && traits.length > 0) {
    const trait = traits
      .toSorted((left, right) => right.level - left.level)
      .find(({ attribute, level }) => !findConsequenceInSlot({ traits }, attribute as Attribute, getLowerSlot(level)));
    if (!trait) break;
    commands.push({ type: "ease", who: character.id, consequence: trait.id });
    trait.level = getLowerSlot(trait.level);
    if (trait.level === 0) traits.splice(traits.indexOf(trait), 1);
  }
  return commands;
}

/** A positive `amount` deals a Physicality consequence of that level. A negative one eases that many slots. */
export function buildHarmCommands(character: Character, amount: number): TrinityCommand[] {
  if (amount < 0) return buildEaseCommands(character, -amount);
  if (character.isPool || character.hidden) return [];
  return [{ type: "inflict", who: character.id, die: getDieName(amount), attribute: "physicality" }];
}
