import { createRefusal, refuse } from "../../../engine/refusal.ts";
import { createMessage, type Message } from "../../../i18n/message.ts";
import { commonDeedHandlers, type DeedHandlers, openCard } from "../../ars/live/rules/judging/deeds.ts";
import { ARTS, type Art, countArt, formatArtName } from "./arts.ts";
import { applyPoints, damageZone, getWounds, getZoneName, healZone, redistributeRecovery } from "./body.ts";
import type { MokaDeed } from "./schemas.ts";
import {
  applyCallDefaults,
  computeCallCost,
  computeCardPower,
  computeCardSeconds,
  deriveStats,
  formatShout,
  getBlankCount,
  getExperience,
  getMana,
  getMaxZoneHitPoints,
  getRemainingPoints,
  getZoneHitPoints,
  listCoveredZones,
  NO_ARTS,
} from "./stats.ts";
import { type Hero, type MokaDeedContext, ZONES } from "./types.ts";
import { canDealHit } from "./weapons.ts";

const joinSentences = (...messages: (Message | undefined)[]) =>
  createMessage("plain", { text: { words: messages.filter((message) => message !== undefined) } });

/** Returns a character that can act. A living character whose trunk is at 0 is down, and is refused. */
function requireActor(context: MokaDeedContext, id: string): Hero {
  const hero = context.requireActiveCharacter(id);
  context.enforceLimit(
    getZoneHitPoints(hero, "trunk") === 0 && createRefusal("mokaLive.refusal.down", { who: hero.build.name }),
  );
  return hero;
}

/** Returns how many times the character has taken `art`, refusing if it has not. */
function requireArt(context: MokaDeedContext, { build }: Hero, art: Art): number {
  const artCount = countArt(build, art);
  context.enforceLimit(
    artCount === 0 && createRefusal("mokaLive.refusal.noArt", { who: build.name, art: formatArtName(ARTS[art]) }),
  );
  return Math.max(1, artCount);
}

/** Refuses until the Magister has ruled on the character's death. Waiving this limit lets the character live. */
function assertFateDecided(context: MokaDeedContext, { build, condition }: Hero): void {
  context.enforceLimit(condition.awaitsFate && createRefusal("mokaLive.refusal.awaitsFate", { who: build.name }));
  condition.awaitsFate = false;
}

function startTimer(context: MokaDeedContext, { condition }: Hero, label: string, seconds: number): void {
  condition.timers = [
    ...condition.timers.filter(({ until }) => until > context.at),
    { label, until: context.at + seconds * 1000 },
  ];
}

export const deedHandlers: DeedHandlers<MokaDeedContext, MokaDeed> = {
  ...commonDeedHandlers,

  checkIn(context, deed) {
    const hero = context.requireCharacter(deed.who);
    if (hero.condition.presence === "left") assertFateDecided(context, hero);
    const narration = commonDeedHandlers.checkIn(context, deed);
    hero.condition.attended ||= deed.inCostume ?? true;
    return {
      ...narration,
      working: joinSentences(
        narration.working,
        createMessage("mokaLive.log.experience", { total: getExperience(hero), attended: hero.condition.attended }),
      ),
    };
  },

  confirmCostume(context, { who }) {
    const hero = context.requireCharacter(who);
    const { condition, build } = hero;
    context.enforceLimit(
      condition.presence === "expected" && createRefusal("mokaLive.refusal.notArrived", { who: build.name }),
    );
    condition.attended = true;
    return {
      text: createMessage("mokaLive.log.costume", { who: build.name, total: getExperience(hero) }),
      tone: "quiet",
    };
  },

  outOfGame(context, deed) {
    const { condition } = context.requireCharacter(deed.who);
    condition.awaitsFate ||= !condition.dead && condition.presence !== "out";
    return commonDeedHandlers.outOfGame(context, deed);
  },

  comeBack(context, deed) {
    assertFateDecided(context, context.requireCharacter(deed.who));
    return commonDeedHandlers.comeBack(context, deed);
  },

  steal(context, deed) {
    if (deed.doer !== undefined) requireActor(context, deed.doer);
    return commonDeedHandlers.steal(context, deed);
  },

  pickUp(context, deed) {
    requireActor(context, deed.who);
    return commonDeedHandlers.pickUp(context, deed);
  },

  receiveItem(context, deed) {
    for (const id of [deed.who, deed.from]) requireActor(context, id);
    return commonDeedHandlers.receiveItem(context, deed);
  },

  ruleOnFate(context, { who, dies }) {
    const { condition, build } = context.requireCharacter(who);
    if (!condition.awaitsFate) refuse("live.refusal.notOut", { who: build.name });
    condition.awaitsFate = false;
    condition.dead ||= dies;
    return { text: createMessage("mokaLive.log.fate", { who: build.name, dies }) };
  },

  hit(context, { who, zone, ranged, amount: calledAmount, doer, weapon }) {
    const hero = context.requireActiveCharacter(who);
    const attacker = doer === undefined ? undefined : requireActor(context, doer);
    if (attacker === hero) refuse("live.refusal.self", { who: hero.build.name });
    const kind = calledAmount === undefined ? (ranged ? "ranged" : "melee") : "called";
    const hasCombat = attacker && weapon && kind !== "called" && canDealHit(weapon, kind);
    const skill = hasCombat ? countArt(attacker.build, "combat", weapon) : 0;
    const amount = calledAmount ?? (ranged ? 2 : 1) + skill;
    return {
      text: createMessage("mokaLive.log.on", { who: hero.build.name, effects: damageZone(hero, zone, amount) }),
      working: createMessage("mokaLive.log.blow", { kind, skill, amount }),
    };
  },

  call(context, { who, call: spell, item: reference, target, zone, zones, damageTaken = 0 }) {
    const caster = requireActor(context, who);
    const { build, condition } = caster;
    const specialItem = reference === undefined ? undefined : context.requireItem(caster, reference);
    const requestedCall = (specialItem ? specialItem.call : spell) ?? refuse("mokaLive.refusal.noCall");
    if (requestedCall.kind === "order" && !requestedCall.order) refuse("mokaLive.refusal.noCall");
    context.enforceLimit(
      specialItem &&
        getRemainingPoints(specialItem, "whole") <= 0 &&
        createRefusal("mokaLive.refusal.broken", { name: specialItem.name }),
    );
    const call = applyCallDefaults(specialItem ? NO_ARTS : build, requestedCall);
    const price = specialItem ? undefined : computeCallCost(build, call);
    if (price) {
      requireArt(context, caster, "magic");
      context.enforceLimit(
        price.cost > getMana(caster) &&
          createRefusal("live.refusal.noMana", { who: build.name, cost: price.cost, mana: getMana(caster) }),
      );
    }
    if (damageTaken > countArt(build, "magicResistance"))
      return { text: createMessage("mokaLive.log.interrupted", { who: build.name }), tone: "bad" };

    condition.manaSpent += Math.min(price?.cost ?? 0, getMana(caster));
    const targetHero = target === undefined ? undefined : context.requireActiveCharacter(target);
    if (call.kind === "order")
      for (const hero of new Set([caster, targetHero ?? caster])) startTimer(context, hero, call.order, call.seconds);
    const effect =
      targetHero && call.kind !== "order"
        ? applyPoints(context, targetHero, call.kind, call.points, { zone, zones })
        : undefined;
    const params = {
      who: build.name,
      shout: formatShout(call),
      target: targetHero?.build.name ?? "",
      isAimed: targetHero !== undefined,
    };
    return {
      text: joinSentences(createMessage("mokaLive.log.called", params), effect),
      working: price?.working ?? createMessage("mokaLive.log.fromObject", { name: specialItem?.name ?? "" }),
    };
  },

  makeCard(context, { who, card, effect, blanks = 1, title, cover, text, place }) {
    const maker = requireActor(context, who);
    const { build, condition } = maker;
    requireArt(context, maker, "masterCards");
    context.enforceLimit(
      blanks > getBlankCount(maker) &&
        createRefusal("mokaLive.refusal.noBlanks", { who: build.name, blanks, left: getBlankCount(maker) }),
    );
    condition.blanksSpent += Math.min(blanks, getBlankCount(maker));
    const power = computeCardPower(build, effect, blanks);
    context.setCard(card, { title, cover, text, place, ...power, torn: false, maker: build.name });
    return {
      text: createMessage("mokaLive.log.cardMade", {
        who: build.name,
        title,
        blanks,
        effect,
        amount: power.damage ?? power.healing ?? power.lasts ?? 0,
      }),
    };
  },

  read(context, { who, card: id, zone, zones }) {
    const reader = requireActor(context, who);
    const { card, told: narration } = openCard(context, reader, id);
    const points = card.damage ?? card.healing;
    const effect = points
      ? applyPoints(context, reader, card.damage ? "damage" : "cure", points, { zone, zones })
      : undefined;
    if (card.lasts) startTimer(context, reader, card.title, card.lasts);
    const [seconds, fullSeconds] = [computeCardSeconds(reader.build, card), card.seconds];
    const working = fullSeconds
      ? createMessage(seconds < fullSeconds ? "mokaLive.log.took" : "live.card.seconds", { seconds, full: fullSeconds })
      : undefined;
    return { text: joinSentences(narration.text, effect), working, tone: card.damage ? "bad" : "good" };
  },

  heal(context, { who, doer, zone, times = 1 }) {
    const [patient, healer] = [context.requireActiveCharacter(who), requireActor(context, doer)];
    const skill = requireArt(context, healer, "heal");
    context.enforceLimit(
      getWounds(patient, zone) === 0 &&
        createRefusal("mokaLive.refusal.cannotTake", {
          who: patient.build.name,
          zone: getZoneName(zone),
          kind: "cure",
        }),
    );
    const params = { doer: healer.build.name, who: patient.build.name, effect: healZone(patient, zone, skill * times) };
    return {
      text: createMessage("mokaLive.log.tended", params),
      working: createMessage("mokaLive.log.mimed", { seconds: 10 * times, skill }),
      tone: "good",
    };
  },

  repair(context, { who, doer, item: reference, zone, times = 1 }) {
    const [owner, repairer] = [context.requireActiveCharacter(who), requireActor(context, doer)];
    const skill = requireArt(context, repairer, "repair");
    const item = context.requireItem(owner, reference);
    const location =
      zone ?? [...listCoveredZones(item), "whole" as const].find((candidate) => item.wear?.[candidate]) ?? "whole";
    const wear = item.wear?.[location] ?? 0;
    context.enforceLimit(wear === 0 && createRefusal("mokaLive.refusal.undamaged", { name: item.name }));
    const points = Math.min(wear, skill * times);
    item.wear = { ...item.wear, [location]: wear - points };
    const params = { doer: repairer.build.name, who: owner.build.name, name: item.name, points };
    return {
      text: createMessage("mokaLive.log.repaired", params),
      working: createMessage("mokaLive.log.mimed", { seconds: 10 * times, skill }),
      tone: "good",
    };
  },

  damageItem(context, { who, item: reference, amount = 1 }) {
    const owner = context.requireActiveCharacter(who);
    const item = context.requireItem(owner, reference);
    if (item.kind === "protection") refuse("mokaLive.refusal.hitTheZone", { name: item.name });
    item.wear = { whole: Math.min(item.points ?? 1, (item.wear?.whole ?? 0) + amount) };
    return {
      text: createMessage("mokaLive.log.itemDamaged", {
        who: owner.build.name,
        name: item.name,
        left: getRemainingPoints(item, "whole"),
      }),
    };
  },

  share(context, { who, zones }) {
    const hero = context.requireActiveCharacter(who);
    redistributeRecovery(hero, zones);
    context.enforceLimit(
      getZoneHitPoints(hero, "trunk") === 0 &&
        context.options.trunkAtZero === "dead" &&
        createRefusal("mokaLive.refusal.down", { who: hero.build.name }),
    );
    return { text: createMessage("mokaLive.log.shared", { who: hero.build.name }), tone: "quiet" };
  },

  award(context, { who, amount }) {
    const hero = context.requireCharacter(who);
    hero.condition.awarded += amount;
    return {
      text: createMessage("mokaLive.log.awarded", { who: hero.build.name, amount, total: getExperience(hero) }),
      tone: "good",
    };
  },

  adjust(context, { who, zones = {}, mana, blanks }) {
    const { build, condition } = context.requireCharacter(who);
    for (const zone of ZONES)
      if (zones[zone] !== undefined) condition.wounds[zone] = getMaxZoneHitPoints(build, zone) - zones[zone];
    if (zones.trunk) condition.dead = false;
    if (mana !== undefined) condition.manaSpent = deriveStats(build).mana - mana;
    if (blanks !== undefined) condition.blanksSpent = deriveStats(build).cards - blanks;
    condition.regained = null;
    return { text: createMessage("mokaLive.log.adjusted", { who: build.name }), tone: "quiet" };
  },
};
