import { createMessage, formatSigned, joinWithDots, type Message, type Param } from "../../../../i18n/message.ts";
import type { Attitude } from "../../attitudes.ts";
import { getMessageKey, type Ruleset } from "./ruleset.ts";
import type { Character, Effect, Item, ItemDesign } from "./state.ts";

export function createItem(design: ItemDesign, id: string): Item {
  return { ...design, id, equipped: design.equipped ?? true, armourLeft: design.armour ?? 0 };
}

/** Whether `item` can be used or cast, as opposed to only worn or wielded. */
export function isUsable(item: ItemDesign): boolean {
  return Boolean(item.damage || item.healing || item.turns || item.mana !== undefined || item.effect);
}

/** Whether `item` deals damage or applies a penalty. */
export function isHarmful(item: ItemDesign): boolean {
  return Boolean(item.damage) || (item.bonus ?? 0) < 0;
}

/** Whether `character` has the Mana for the item and `distance` is within its reach. */
export const canUse = (character: Pick<Character, "mana">, { mana = 0, reach = 0 }: ItemDesign, distance: number) =>
  mana <= character.mana && distance <= 1 + reach;

export function getTotalArmour(character: Character): number {
  return character.items.reduce((sum, item) => sum + (item.equipped ? item.armourLeft : 0), 0);
}

/** Returns the damage that kills `character`. */
export const getDurability = (character: Character) => character.hitPoints + getTotalArmour(character);

export const getAttitudeLabel = (attitude: Attitude): Message => createMessage(`ars.${attitude}`);

export const servesAttitude = (item: ItemDesign, attitude: Attitude) =>
  item.attitude === attitude || (typeof item.attitude === "object" && item.attitude.includes(attitude));

function describeAttitudes(attitude: NonNullable<ItemDesign["attitude"]>): Message {
  if (!Array.isArray(attitude)) return getAttitudeLabel(attitude);
  return createMessage("ars.item.either", {
    first: getAttitudeLabel(attitude[0]),
    second: getAttitudeLabel(attitude[1]),
  });
}

/** Returns a short summary of the traits of `item`. */
export function describeItem(ruleset: Ruleset, item: ItemDesign & { armourLeft?: number }): Message {
  const { attitude, bonus, purpose, armour, damage, healing, turns, effect, reach, mana } = item;
  const traits: (Param | false | 0 | "" | undefined)[] = [
    ...(ruleset.listItemTraits?.(item) ?? []),
    attitude &&
      bonus &&
      createMessage("ars.item.bonus", { bonus: formatSigned(bonus), attitude: describeAttitudes(attitude) }),
    purpose ? createMessage("ars.item.purpose", { purpose }) : item.tool && createMessage("ars.item.tool"),
    armour &&
      createMessage("ars.item.armour", {
        armour,
        left: item.armourLeft ?? armour,
        worn: (item.armourLeft ?? armour) !== armour,
      }),
    damage && createMessage("ars.item.damage", { damage }),
    healing && createMessage("ars.item.healing", { healing }),
    effect,
    turns && createMessage("ars.item.turns", { turns }),
    reach && createMessage(getMessageKey(ruleset, "ars.item.reach"), { spaces: reach + 1 }),
    mana !== undefined && createMessage("ars.item.mana", { mana }),
    item.test && createMessage("ars.item.test"),
    item.singleUse && createMessage("ars.item.singleUse"),
  ];
  const presentTraits = traits.filter((trait): trait is Param => Boolean(trait));
  return presentTraits.length > 0 ? joinWithDots(presentTraits) : createMessage("ars.item.plain");
}

/** Returns a short summary of what `effect` does, and for how long. */
export function describeEffect({ attitude, bonus, description, turns }: Effect): Message {
  const label = attitude === "all" ? createMessage("ars.allTests") : attitude && getAttitudeLabel(attitude);
  return joinWithDots([
    ...(label && bonus ? [createMessage("ars.item.bonus", { bonus: formatSigned(bonus), attitude: label })] : []),
    ...(description ? [description] : []),
    ...(turns ? [createMessage("ars.item.turns", { turns })] : []),
  ]);
}
