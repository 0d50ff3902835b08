import { refuse } from "../../../engine/refusal.ts";
import { createMessage } from "../../../i18n/message.ts";
import { type Attitude, getAttitude } from "../../ars/attitudes.ts";
import type { Term } from "../../ars/tabletop/rules/events.ts";
import { getAttitudeLabel } from "../../ars/tabletop/rules/items.ts";
import type { Means, Task } from "../../ars/tabletop/rules/ruleset.ts";
import type { Character, Item } from "../../ars/tabletop/rules/state.ts";
import { addEffectTerms } from "../../ars/tabletop/rules/test-value.ts";
import { matchesPurpose } from "../../ars/tabletop/rules/tool-purpose.ts";
import { canAidTest } from "./ruleset.ts";

const BONUS_CAP_LABEL = createMessage("ars.term.cap");

const NO_MEANS: Means = { items: [], terms: [], reach: 1 };

const getItemReach = (item: Item) => 1 + (item.reach ?? 0);

/** Returns the default weapon for an attack or an improvised spell, among those with `minReach`. Never selects a single-use item. */
function findBestWeapon(items: readonly Item[], attitude: Attitude, minReach = 1): Item | undefined {
  const needsReach = minReach > 1;
  let best: Item | undefined;
  for (const item of items) {
    if (!canAidTest(item, attitude) || !item.equipped || item.tool || item.purpose || item.singleUse) continue;
    if (needsReach && minReach > getItemReach(item)) continue;
    if ((item.bonus ?? 0) > (best?.bonus ?? 0) || (needsReach && !best)) best = item;
  }
  return best;
}

/** Returns the best tool whose purpose matches `reason`. Never selects a single-use item. */
function findBestTool(items: readonly Item[], attitude: Attitude, reason: string): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    if (!item.purpose || !canAidTest(item, attitude) || !item.equipped || item.singleUse) continue;
    if ((item.bonus ?? 0) > (best?.bonus ?? 0) && matchesPurpose(item.purpose, reason)) best = item;
  }
  return best;
}

function findDefaultItem(
  { items }: Character,
  { kind, attitude, distance, keywords, reason = keywords }: Task,
): Item | undefined {
  if (kind !== "melee" && kind !== "ranged" && kind !== "spell")
    return reason ? findBestTool(items, attitude, reason) : undefined;
  const needsReach = attitude === "corpus" && distance > 1;
  return (needsReach && findBestWeapon(items, attitude, distance)) || findBestWeapon(items, attitude);
}

/** Gear bonuses add to the Attitude, and their sum is capped at the Attitude's value. */
export function chooseEspressoMeans(character: Character, task: Task, namedItems?: readonly Item[]): Means {
  const { attitude } = task;
  const defaultItem = namedItems ? undefined : findDefaultItem(character, task);
  const items = defaultItem ? [defaultItem] : namedItems;
  if (!items && character.effects.length === 0) return NO_MEANS;
  return buildMeans(character, attitude, items ?? []);
}

function buildMeans(character: Character, attitude: Attitude, items: readonly Item[]): Means {
  let reach = 1;
  const terms = items.map((item): Term => {
    if (!canAidTest(item, attitude))
      refuse("ars.refusal.noAid", { item: item.name, attitude: getAttitudeLabel(attitude) });
    reach = Math.max(reach, getItemReach(item));
    return { source: "item", name: item.name, value: item.bonus ?? 0 };
  });
  addEffectTerms(terms, character, attitude);

  // A spell is an item, so its bonus counts toward the cap. Penalties apply after the cap.
  let gearBonus = 0;
  for (const { value } of terms) if (value > 0) gearBonus += value;
  const cap = getAttitude(character, attitude);
  if (gearBonus > cap) terms.push({ source: "line", label: BONUS_CAP_LABEL, value: cap - gearBonus });
  return { items, terms, reach };
}
