import { createRefusal, refuse } from "../../../engine/refusal.ts";
import { createMessage } from "../../../i18n/message.ts";
import type { Attitude } from "../../ars/attitudes.ts";
import type { ItemReference } from "../../ars/live/rules/items.ts";
import { commonDeedHandlers, type DeedHandlers, openCard } from "../../ars/live/rules/judging/deeds.ts";
import type { EspressoDeed } from "./schemas.ts";
import { computeDeclaration, deriveStats, getHitPoints, getMana, listCarriedItems } from "./stats.ts";
import type { EspressoDeedContext, Hero, Item } from "./types.ts";

/** Declares `attitude` with the referenced item cards, which cost their Mana and are torn whatever the outcome. */
function applyDeclaration(
  context: EspressoDeedContext,
  hero: Hero,
  attitude: Attitude,
  references: readonly ItemReference[] = [],
) {
  const cards: Item[] = [];
  for (const reference of references) {
    const card = context.requireItem(hero, reference, "carried", cards);
    if (card.attitude !== attitude)
      refuse("espressoLive.refusal.otherAttitude", { name: card.name, attitude: createMessage(`ars.${attitude}`) });
    const { mana: cost = 0 } = card;
    context.enforceLimit(
      cost > getMana(hero) && createRefusal("live.refusal.noMana", { who: hero.build.name, cost, mana: getMana(hero) }),
    );
    hero.condition.manaSpent += Math.min(cost, getMana(hero));
    if (!card.reusable) card.whereabouts = "torn";
    cards.push(card);
  }
  return computeDeclaration(hero.build, attitude, cards);
}

function assertInRange(context: EspressoDeedContext, { build }: Hero, metres = 0): void {
  const { range } = deriveStats(build);
  context.enforceLimit(
    metres > range && createRefusal("espressoLive.refusal.tooFar", { who: build.name, metres, range }),
  );
}

function assertWithinLoad(context: EspressoDeedContext, hero: Hero): void {
  const load = getHitPoints(hero);
  context.enforceLimit(
    listCarriedItems(hero).length > load &&
      createRefusal("espressoLive.refusal.noRoom", { who: hero.build.name, load }),
  );
}

function applyWound(hero: Hero, amount: number): void {
  hero.condition.wounds += Math.min(amount, getHitPoints(hero));
}

export const deedHandlers: DeedHandlers<EspressoDeedContext, EspressoDeed> = {
  ...commonDeedHandlers,

  declare(context, { who, attitude, items, required, metres }) {
    const hero = context.requireActiveCharacter(who);
    assertInRange(context, hero, metres);
    const { value, working } = applyDeclaration(context, hero, attitude, items);
    const isSuccess = value >= required;
    const params = {
      who: hero.build.name,
      attitude: createMessage(`ars.${attitude}`),
      value,
      required,
      passes: isSuccess,
    };
    return { text: createMessage("espressoLive.log.declared", params), working, tone: isSuccess ? "good" : "bad" };
  },

  contest(context, { who, against, attitude, theirs = attitude, items, theirItems, fight = true, metres }) {
    const [attacker, defender] = [context.requireActiveCharacter(who), context.requireActiveCharacter(against)];
    if (attacker === defender) refuse("live.refusal.self", { who: attacker.build.name });
    context.enforceLimit(theirs !== attitude && createRefusal("espressoLive.refusal.sameAttitude"));
    assertInRange(context, attacker, metres);
    const [attack, defence] = [
      applyDeclaration(context, attacker, attitude, items),
      applyDeclaration(context, defender, theirs, theirItems),
    ];
    const margin = Math.abs(attack.value - defence.value);
    const [winner, loser] = attack.value >= defence.value ? [attacker, defender] : [defender, attacker];
    if (fight) applyWound(loser, margin);
    const params = { winner: winner.build.name, loser: loser.build.name, margin };
    return {
      text: createMessage(
        margin === 0 ? "espressoLive.log.tied" : fight ? "espressoLive.log.fought" : "espressoLive.log.won",
        params,
      ),
      working: createMessage("espressoLive.log.against", {
        who: attacker.build.name,
        one: attack.working,
        against: defender.build.name,
        other: defence.working,
      }),
    };
  },

  read(context, { who, card: id, items }) {
    const hero = context.requireActiveCharacter(who);
    const { attitude, least: minValue, title, torn } = context.requireCard(id);
    context.enforceLimit(torn && createRefusal("live.refusal.torn", { title }));
    const declaration = attitude && minValue ? applyDeclaration(context, hero, attitude, items) : undefined;
    const working = declaration?.working;
    if (declaration && minValue && declaration.value < minValue) {
      return {
        text: createMessage("espressoLive.log.unread", {
          who: hero.build.name,
          title,
          value: declaration.value,
          least: minValue,
        }),
        working,
        tone: "bad",
      };
    }
    const { told: narration } = openCard(context, hero, id);
    assertWithinLoad(context, hero);
    return { ...narration, working };
  },

  pickUp(context, deed) {
    const narration = commonDeedHandlers.pickUp(context, deed);
    assertWithinLoad(context, context.requireCharacter(deed.who));
    return narration;
  },

  receiveItem(context, deed) {
    const narration = commonDeedHandlers.receiveItem(context, deed);
    assertWithinLoad(context, context.requireCharacter(deed.who));
    return narration;
  },

  wound(context, { who, amount }) {
    const hero = context.requireActiveCharacter(who);
    applyWound(hero, amount);
    return { text: createMessage("espressoLive.log.wounded", { who: hero.build.name, amount }) };
  },

  heal(context, { who, amount }) {
    const { build, condition } = context.requireActiveCharacter(who);
    const healedAmount = Math.min(amount, condition.wounds);
    condition.wounds -= healedAmount;
    return { text: createMessage("espressoLive.log.healed", { who: build.name, amount: healedAmount }), tone: "good" };
  },

  adjust(context, { who, hitPoints, mana }) {
    const hero = context.requireCharacter(who);
    const { build, condition } = hero;
    const maximums = deriveStats(build);
    if (hitPoints !== undefined)
      Object.assign(condition, { wounds: maximums.hitPoints - hitPoints, dead: hitPoints === 0 });
    if (mana !== undefined) condition.manaSpent = maximums.mana - mana;
    return {
      text: createMessage("espressoLive.log.adjusted", {
        who: build.name,
        hitPoints: getHitPoints(hero),
        mana: getMana(hero),
      }),
      tone: "quiet",
    };
  },
};
