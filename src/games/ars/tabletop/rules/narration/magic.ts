import { getOwnerAudience, getVisibilityAudience } from "../../../../../engine/characters/member.ts";
import { createLogLines, type LogLine } from "../../../../../engine/log/entry.ts";
import { createMessage, type Message } from "../../../../../i18n/message.ts";
import { computePotency, getPotencyUnit } from "../magic/spell.ts";
import type { Character, Power, SpellPurpose } from "../state.ts";

/** Describes a spell's test. An NPC's Mana is omitted, since it could leak how much the NPC has. */
export function describeSpell(caster: Character, targetName: string, spell: SpellPurpose, succeeded: boolean): Message {
  const { description, effect, mana } = spell;
  return createMessage("ars.magic.cast", {
    who: caster.name,
    spell: description ? createMessage("ars.magic.described", { description }) : createMessage(`ars.magic.${effect}`),
    target: targetName,
    self: spell.target === caster.id,
    mana: caster.npc ? 0 : mana,
    succeeded,
  });
}

/** Describes a successful spell's result, as in "4 successes + 4 Mana = 8 damage". */
export function describePotency(spell: SpellPurpose, successes: number): Message {
  return createMessage("ars.magic.potency", {
    successes: createMessage("ars.result.successes", { count: successes }),
    mana: spell.mana,
    amount: createMessage("ars.magic.amount", { unit: getPotencyUnit(spell), count: computePotency(spell, successes) }),
  });
}

/** Tells everyone of each power that becomes public, and only the sheet's audience of any other change. */
export function narratePowers(character: Character, powers: readonly Power[]): LogLine[] {
  const wasPublic = ({ name }: Power) => character.powers?.some((power) => power.name === name && !power.secret);
  const publicLines = powers
    .filter((power) => !power.secret && !wasPublic(power))
    .flatMap(({ name }) =>
      createLogLines(getVisibilityAudience(character), "ars.power.shown", { who: character.name, name }),
    );
  if (publicLines.length > 0) return publicLines;
  return createLogLines(getOwnerAudience(character), "ars.power.changed", { who: character.name }, "quiet");
}
