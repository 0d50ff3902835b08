import { createRefusal, refuse } from "../../../../../engine/refusal.ts";
import { createMessage } from "../../../../../i18n/message.ts";
import { applyEdit } from "../edits.ts";
import type { CommonDeed } from "../schemas.ts";
import {
  type CardCondition,
  type CardDesign,
  type Deed,
  type DeedNarration,
  isAtDesk,
  isCheckedIn,
  listItemsDue,
} from "../state.ts";
import type { CharacterSnapshot, DeedContext } from "./deed-context.ts";

const MAX_ITEMS = 100;

/** Maps each deed type to the function that judges it. */
export type DeedHandlers<OwnField, OwnDeed extends Deed> = {
  [Type in OwnDeed["type"]]: (field: OwnField, deed: Extract<OwnDeed, { type: Type }>) => DeedNarration;
};

export function createDeedDispatcher<OwnField, OwnDeed extends Deed>(handlers: DeedHandlers<OwnField, OwnDeed>) {
  return (field: OwnField, deed: Deed) =>
    (handlers[deed.type as OwnDeed["type"]] as (field: OwnField, deed: Deed) => DeedNarration)(field, deed);
}

/** Reads card `id`, tearing it unless it is `reusable`. An item card's item is added to `reader`. */
export function openCard(
  field: DeedContext,
  reader: CharacterSnapshot,
  id: string,
): { card: NonNullable<CardCondition>; told: DeedNarration } {
  const card = field.requireCard(id);
  const params = { who: reader.build.name, title: card.title };
  field.enforceLimit(card.torn && createRefusal("live.refusal.torn", params));
  card.torn = !card.reusable;
  if (card.item) addCarriedItem(reader, card.item);
  return {
    card,
    told: {
      text: createMessage(card.item ? "live.log.took" : "live.log.read", { ...params, torn: card.torn }),
      tone: "good",
    },
  };
}

function addCarriedItem({ condition, build }: CharacterSnapshot, item: { name: string }): void {
  if (condition.items.length >= MAX_ITEMS) refuse("live.refusal.tooManyItems", { who: build.name, limit: MAX_ITEMS });
  condition.items.push({ ...item, whereabouts: "carried" });
}

/** Handlers for the deeds that both rulesets judge identically. */
export const commonDeedHandlers: DeedHandlers<DeedContext, CommonDeed> = {
  checkIn(field, { who, weaponChecked, briefed }) {
    const { condition, build } = field.requireCharacter(who);
    const wasCheckedIn = isCheckedIn(condition);
    if (!wasCheckedIn) condition.presence = "present";
    // An unchecked box from a second referee must not overwrite the first check-in.
    condition.weaponChecked ||= Boolean(weaponChecked);
    condition.briefed ||= Boolean(briefed);
    const params = { who: build.name, weapon: condition.weaponChecked, briefed: condition.briefed };
    return {
      text: createMessage(wasCheckedIn ? "live.log.checkedInAgain" : "live.log.checkedIn", params),
      working: createMessage("live.log.gate", params),
      tone: "quiet",
    };
  },

  checkOut(field, { who }) {
    const { condition, build } = field.requireCharacter(who);
    condition.presence = "left";
    return { text: createMessage("live.log.checkedOut", { who: build.name }), tone: "quiet" };
  },

  outOfGame(field, { who }) {
    const { condition, build } = field.requireCharacter(who);
    condition.presence = "out";
    return { text: createMessage("live.log.out", { who: build.name }), tone: "bad" };
  },

  comeBack(field, { who }) {
    const { condition, build } = field.requireCharacter(who);
    if (condition.presence !== "out") refuse("live.refusal.notOut", { who: build.name });
    condition.presence = "present";
    return { text: createMessage("live.log.back", { who: build.name }), tone: "good" };
  },

  die(field, { who }) {
    const { condition, build } = field.requireActiveCharacter(who);
    condition.dead = true;
    return { text: createMessage("live.log.died", { who: build.name }), tone: "bad" };
  },

  steal(field, { who, item: reference, doer }) {
    const owner = field.requireCharacter(who);
    const thief = doer === undefined ? undefined : field.requireActiveCharacter(doer);
    if (thief === owner) refuse("live.refusal.self", { who: owner.build.name });
    if (!thief) field.requireActiveCharacter(who);
    const item = field.requireItem(owner, reference);
    field.enforceLimit(item.stealable === false && createRefusal("live.refusal.notStealable", { name: item.name }));
    item.whereabouts = "stolen";
    delete item.owed;
    return {
      text: createMessage(thief ? "live.log.stolenBy" : "live.log.stolen", {
        who: owner.build.name,
        name: item.name,
        thief: thief?.build.name ?? "",
      }),
    };
  },

  handBack(field, { who }) {
    const { condition, build } = field.requireCharacter(who);
    const dueItems = listItemsDue(condition, field.isInPlay);
    const returnedItems = dueItems.length > 0 ? dueItems : condition.items.filter(isAtDesk);
    if (returnedItems.length === 0) refuse("live.refusal.nothingOwed", { who: build.name });
    field.enforceLimit(dueItems.length === 0 && createRefusal("live.refusal.notYetOwed", { who: build.name }));
    for (const item of returnedItems) {
      if (item.whereabouts === "stolen") item.whereabouts = "carried";
      delete item.owed;
    }
    return {
      text: createMessage("live.log.handedBack", {
        who: build.name,
        items: { list: returnedItems.map(({ name }) => name) },
      }),
      tone: "quiet",
    };
  },

  drop(field, { who, item: reference }) {
    const owner = field.requireActiveCharacter(who);
    const item = field.requireItem(owner, reference);
    item.whereabouts = "ground";
    return { text: createMessage("live.log.dropped", { who: owner.build.name, name: item.name }) };
  },

  pickUp(field, { who, item: reference, from = who }) {
    const [taker, owner] = [field.requireActiveCharacter(who), field.requireCharacter(from)];
    const item = field.requireItem(owner, reference, "ground");
    owner.condition.items.splice(owner.condition.items.indexOf(item), 1);
    addCarriedItem(taker, item);
    return { text: createMessage("live.log.pickedUp", { who: taker.build.name, name: item.name }) };
  },

  receiveItem(field, { who, item: reference, from }) {
    const [receiver, giver] = [field.requireActiveCharacter(who), field.requireActiveCharacter(from)];
    if (receiver === giver) refuse("live.refusal.self", { who: giver.build.name });
    const item = field.requireItem(giver, reference);
    giver.condition.items.splice(giver.condition.items.indexOf(item), 1);
    addCarriedItem(receiver, item);
    const params = { who: receiver.build.name, giver: giver.build.name, name: item.name };
    return { text: createMessage("live.log.received", params) };
  },

  giveItem(field, { who, item }) {
    const owner = field.requireCharacter(who);
    addCarriedItem(owner, item);
    return { text: createMessage("live.log.given", { who: owner.build.name, name: item.name }), tone: "quiet" };
  },

  removeItem(field, { who, item: reference }) {
    const owner = field.requireCharacter(who);
    const { condition, build } = owner;
    const item =
      typeof reference === "string"
        ? (condition.items.findLast(({ name }) => name === reference) ??
          refuse("live.refusal.noSuchItem", { who: build.name, name: reference }))
        : field.requireItem(owner, reference, reference.whereabouts);
    condition.items.splice(condition.items.indexOf(item), 1);
    return { text: createMessage("live.log.removed", { who: build.name, name: item.name }), tone: "quiet" };
  },

  writeCard(field, { card, design }) {
    field.setCard(card, { ...design, torn: false });
    return { text: createMessage("live.log.cardWritten", { title: design.title }), tone: "quiet" };
  },

  rewriteCard(field, { card: id, design, fields, torn }) {
    const previousCard = field.requireCard(id);
    const editedDesign = applyEdit<CardDesign>(previousCard, design, fields);
    field.setCard(id, { ...editedDesign, torn: torn ?? previousCard.torn, maker: previousCard.maker });
    return { text: createMessage("live.log.cardRewritten", { title: editedDesign.title }), tone: "quiet" };
  },

  placeCard(field, { card: id, place }) {
    const card = field.requireCard(id);
    field.enforceLimit(card.torn && createRefusal("live.refusal.torn", { title: card.title }));
    card.place = place;
    return { text: createMessage("live.log.cardPlaced", { title: card.title, place }) };
  },
};
