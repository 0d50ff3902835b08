import { createRefusal, refuse } from "../../../engine/refusal.ts";
import { createMessage } from "../../../i18n/message.ts";
import type { Attitude } from "../../ars/attitudes.ts";
import type { Term } from "../../ars/tabletop/rules/events.ts";
import { getAttitudeLabel } from "../../ars/tabletop/rules/items.ts";
import type { Means, Task } from "../../ars/tabletop/rules/ruleset.ts";
import { isCharacter, type Target } from "../../ars/tabletop/rules/state.ts";
import { addEffectTerms } from "../../ars/tabletop/rules/test-value.ts";
import { matchesPurpose } from "../../ars/tabletop/rules/tool-purpose.ts";
import {
  ATTACKS,
  describeArt,
  findArt,
  findArtInText,
  findRelatedArt,
  getArtKey,
  getItemArt,
  getVerbAttitude,
  isSameArt,
  isSameVerb,
  toArtName,
  WEAPON_KINDS,
} from "./arts.ts";
import { computeAimBonus, computeReachSpaces, computeWieldingPenalty, DEFAULT_ITEM_BODY } from "./body.ts";
import { findThingBody } from "./objects.ts";
import type { Approach, Art, ArtName, MokaCharacter, MokaItem } from "./state.ts";
import { MOKA_TERMS } from "./terms.ts";

const SEARCH: ArtName = { verb: "Search" };
const WEAPON_SUBJECTS = new Set(Object.values(WEAPON_KINDS).flat());
const BONUS_PER_SIZE = 5;

/** One candidate for a test's means: an optional item and an optional Art. */
interface MeansCandidate {
  item: MokaItem | undefined;
  /** `requestedArt` is the Art that the test calls for, and `usedArt` is the character's Art that applies to it. */
  requestedArt: ArtName | undefined;
  usedArt: Art | undefined;
  isRelated: boolean;
  artValue: number;
  bonus: number;
  hands: number;
  penalty: number;
  reach: number;
  lacksWeapon: boolean;
}

/** Chooses one Art and one item to add to the Attitude. Each defaults to the best available. */
export function chooseMokaMeans(
  character: MokaCharacter,
  task: Task,
  namedItems: readonly MokaItem[] | undefined,
  approach: Approach,
): Means {
  const attack = findAttackVerb(task);
  if (namedItems && namedItems.length > 1) refuse("moka.refusal.oneItem");
  if (approach.art) assertArtApplies(character, task, approach.art);
  const candidate = namedItems?.[0]
    ? buildItemCandidate(character, task, attack, namedItems[0], approach)
    : findBestCandidate(character, task, attack, !namedItems, approach);
  const { item, requestedArt, usedArt, hands, reach } = candidate;

  const terms = buildCandidateTerms(candidate, character.size);
  const bonus = task.target ? computeAimBonus(character.size, getTargetSize(task.target)) : 0;
  if (bonus)
    terms.push({ source: "line", label: createMessage("moka.term.target", { larger: bonus > 0 }), value: bonus });
  addEffectTerms(terms, character, task.attitude);
  return {
    items: item ? [item] : [],
    terms,
    reach,
    approach: {
      art: usedArt && requestedArt ? toArtName(requestedArt) : null,
      hands: item && hands,
    } satisfies Approach,
    objection:
      requestedArt && candidate.lacksWeapon
        ? createRefusal("moka.refusal.needsWeapon", { art: describeArt(requestedArt) })
        : undefined,
  };
}

function getTargetSize(target: Target): number {
  return isCharacter(target) ? (target as MokaCharacter).size : (findThingBody(target)?.size ?? 0);
}

/** Returns the attack verb if the task is an attack, or helps one with the same verb. */
function findAttackVerb({ kind, attitude, preferredApproach }: Task): ArtName | undefined {
  if (kind === "melee" || kind === "ranged") return ATTACKS[kind];
  const helpedArt = kind === "help" && (preferredApproach as Approach | undefined)?.art;
  const attack = attitude === "corpus" ? ATTACKS.melee : ATTACKS.ranged;
  return helpedArt && attitude !== "animus" && isSameVerb(helpedArt, attack) ? attack : undefined;
}

function assertArtApplies(character: MokaCharacter, { kind, attitude }: Task, art: ArtName): void {
  if ((kind === "melee" || kind === "ranged") && !isSameVerb(art, ATTACKS[kind])) {
    refuse("moka.refusal.notAnAttack", { art: describeArt(art), verb: describeArt(ATTACKS[kind]) });
  }
  const artAttitude = findArt(character.arts, art)?.attitude ?? getVerbAttitude(art) ?? attitude;
  if (artAttitude === attitude) return;
  refuse("moka.refusal.otherAttitude", {
    art: describeArt(art),
    home: getAttitudeLabel(artAttitude),
    attitude: getAttitudeLabel(attitude),
  });
}

/** Builds the candidate for an explicitly named `item`. Any item is valid in an attack, even without a bonus. */
function buildItemCandidate(
  character: MokaCharacter,
  task: Task,
  attack: ArtName | undefined,
  item: MokaItem,
  approach: Approach,
): MeansCandidate {
  const { art } = item;
  if (!attack && !isTool(item)) refuse("moka.refusal.raisesNothing", { item: item.name });
  if (!attack && art && approach.art === undefined) assertArtApplies(character, task, art);
  const defaultArt = attack && art && !isSameVerb(art, attack) ? { ...attack, subject: art.subject } : art;
  const candidate = buildCandidate(
    character,
    task.attitude,
    item,
    approach.art === undefined ? defaultArt : (approach.art ?? undefined),
    approach.hands,
  );
  if (approach.art && !isItemApplicable(item, candidate))
    refuse("moka.refusal.wrongItem", { item: item.name, art: describeArt(approach.art) });
  return candidate;
}

function findBestCandidate(
  character: MokaCharacter,
  task: Task,
  attack: ArtName | undefined,
  mayUseItem: boolean,
  approach: Approach,
): MeansCandidate {
  const { attitude } = task;
  const isArtUnspecified = approach.art === undefined;
  const requestedArt = isArtUnspecified
    ? attack
      ? findUnarmedArt(character, attack)
      : inferArt(character, task)
    : (approach.art ?? undefined);
  let best = buildCandidate(character, attitude, undefined, requestedArt, undefined);
  if (attack && requestedArt && !isArtUnspecified && isSameVerb(requestedArt, attack))
    best.lacksWeapon = needsWeapon(character, requestedArt);
  if (!mayUseItem) return best;

  for (const item of character.items) {
    const itemArt = getItemArt(item, attack);
    // A single-use item is never selected by default.
    if (!itemArt || !item.equipped || item.singleUse || !isTool(item)) continue;
    if (item.purpose && !matchesPurpose(item.purpose, describeAttempt(task, requestedArt))) continue;
    const isWeapon = attack !== undefined && isArtUnspecified;
    if (isWeapon ? !isSameVerb(itemArt, attack) : !isItemApplicable(item, best)) continue;
    const candidate = buildCandidate(character, attitude, item, isWeapon ? itemArt : requestedArt, approach.hands);
    // On a tie, prefer an item to bare hands, as the player expects.
    if (scoreCandidate(candidate, task) >= scoreCandidate(best, task) + (best.item ? 1 : 0)) best = candidate;
  }
  return best;
}

/** Returns the text that a tool's purpose must match: the test's reason, and its Art in every language. */
const describeAttempt = ({ keywords = "", reason = keywords }: Task, { verb, subject = "" }: ArtName = { verb: "" }) =>
  [reason, ...MOKA_TERMS.listTranslations(verb), ...MOKA_TERMS.listTranslations(subject)].join(" ");

/** Any valid candidate scores higher than any that violates a limit. */
function scoreCandidate(
  { artValue, bonus, penalty, reach, lacksWeapon }: MeansCandidate,
  { kind, distance }: Task,
): number {
  const violationCount = Number(kind === "melee" && distance > reach) + Number(lacksWeapon);
  return artValue + bonus - penalty - violationCount * 1e6;
}

/** Infers the Art of a non-attack test from its kind, spell, approach or reason. */
function inferArt(
  character: MokaCharacter,
  { kind, attitude, reason, spell, preferredApproach }: Task,
): ArtName | undefined {
  if (kind === "search") return SEARCH;
  const impliedArt = (spell as MokaItem | undefined)?.art ?? (preferredApproach as Approach | undefined)?.art;
  return impliedArt ?? (reason ? findArtInText(character.arts, attitude, reason) : undefined);
}

/** Returns the best attack Art that needs no weapon, such as fists, claws or fangs. */
function findUnarmedArt(character: MokaCharacter, attack: ArtName): Art | undefined {
  let best: Art | undefined;
  for (const art of character.arts) {
    if (art.value > (best?.value ?? 0) && isSameVerb(art, attack) && !needsWeapon(character, art)) best = art;
  }
  return best;
}

function needsWeapon(character: MokaCharacter, art: ArtName): boolean {
  return WEAPON_SUBJECTS.has(getArtKey(art).subject) || character.items.some((item) => raisesArt(item, art));
}

/** A spell's `art` is the Art that casts it, so it gives no bonus to that Art. */
const isTool = ({ art, test }: MokaItem) => art !== undefined && !test;

function raisesArt(item: MokaItem, art: ArtName): boolean {
  const itemArt = getItemArt(item, art);
  return itemArt !== undefined && isSameArt(itemArt, art);
}

function isItemApplicable(item: MokaItem, { requestedArt, usedArt }: MeansCandidate): boolean {
  if (!requestedArt) return false;
  return raisesArt(item, requestedArt) || (usedArt !== undefined && raisesArt(item, usedArt));
}

function buildCandidate(
  character: MokaCharacter,
  attitude: Attitude,
  item: MokaItem | undefined,
  requestedArt: ArtName | undefined,
  requestedHands: number | undefined,
): MeansCandidate {
  const ownArt = requestedArt && findArt(character.arts, requestedArt);
  const matchesAttitude = requestedArt && (ownArt?.attitude ?? getVerbAttitude(requestedArt) ?? attitude) === attitude;
  const usedArt = matchesAttitude ? (ownArt ?? findRelatedArt(character.arts, requestedArt)) : undefined;
  const isRelated = usedArt !== undefined && !ownArt;
  const art = usedArt ? (isRelated ? Math.floor(usedArt.value / 2) : usedArt.value) : 0;
  const reach = computeReachSpaces(character.size) + (item?.reach ?? 0);
  const hands = requestedHands ?? item?.hands ?? 1;
  const candidate: MeansCandidate = {
    item,
    requestedArt,
    usedArt,
    isRelated,
    artValue: art,
    bonus: 0,
    hands,
    penalty: 0,
    reach,
    lacksWeapon: false,
  };
  if (!item) return candidate;
  const { size = DEFAULT_ITEM_BODY.size, bonus = 0 } = item;
  if (usedArt && isTool(item) && isItemApplicable(item, candidate))
    candidate.bonus = Math.min(bonus, BONUS_PER_SIZE * size, art);
  candidate.penalty = computeWieldingPenalty(character.size, size, hands);
  return candidate;
}

function buildCandidateTerms(
  { item, usedArt, isRelated, artValue, bonus, hands, penalty }: MeansCandidate,
  ownSize: number,
): Term[] {
  const terms: Term[] = [];
  if (usedArt) {
    terms.push({
      source: "line",
      label: isRelated ? createMessage("moka.term.related", { text: describeArt(usedArt) }) : describeArt(usedArt),
      value: artValue,
    });
  }
  if (!item) return terms;
  const { name, size = DEFAULT_ITEM_BODY.size } = item;
  if (bonus === (item.bonus ?? 0)) terms.push({ source: "item", name, value: bonus });
  else {
    const capReason = !usedArt ? "noArt" : bonus === artValue ? "art" : "size";
    terms.push({
      source: "line",
      label: createMessage("moka.term.capped", { item: name, by: capReason }),
      value: bonus,
    });
  }
  if (penalty)
    terms.push({
      source: "line",
      label: createMessage("moka.term.wielding", { large: size > ownSize, hands }),
      value: -penalty,
    });
  return terms;
}
