import { createMessage, type Message } from "../../../i18n/message.ts";
import { memoize } from "../../../util/memoize.ts";
import { foldCase } from "../../../util/text.ts";
import type { Attitude } from "../../ars/attitudes.ts";
import type { Art, ArtKind, ArtName, MokaItemDesign } from "./state.ts";
import { MOKA_TERMS } from "./terms.ts";

/** Minimum initial value of an Art, at creation or from a teacher. */
export const MIN_ART_VALUE = 5;
/** The Art value that a teacher needs, and the experience that teacher and pupil each spend. */
export const TEACHING = { least: 20, cost: 20 };

export const MELEE = "Melee attack";
const RANGED = "Ranged attack";

export const ATTACKS: Record<"melee" | "ranged", ArtName> = { melee: { verb: MELEE }, ranged: { verb: RANGED } };

/** The suggested kinds of weapon. An Art for one of them needs such a weapon in hand. */
export const WEAPON_KINDS = {
  [MELEE]: ["knives", "swords", "axes", "clubs", "polearms"],
  [RANGED]: ["bows", "crossbows", "slings", "pistols", "darts"],
};

/** A suggested verb, with suggested subjects if it takes one. */
export interface ArtSuggestion extends ArtKind {
  subjects?: string[];
}

const createSuggestions = (attitude: Attitude, verbs: Record<string, string[]>): ArtSuggestion[] =>
  Object.entries(verbs).map(([verb, subjects]) => ({ verb, attitude, ...(subjects.length > 0 && { subjects }) }));

export const ART_SUGGESTIONS = [
  ...createSuggestions("corpus", {
    [MELEE]: [...WEAPON_KINDS[MELEE], "fists", "claws"],
    Climb: [],
    Jump: [],
    Swim: [],
    "Hold breath": [],
    Craft: ["metal", "wood", "engines"],
    Resist: ["poison", "cold", "pain"],
  }),
  ...createSuggestions("celeritas", {
    [RANGED]: WEAPON_KINDS[RANGED],
    Acrobatics: [],
    Hide: [],
    "Move silently": [],
    Pickpocket: [],
    Drive: ["carts", "boats", "trains"],
    Use: ["locks", "horses", "engines"],
  }),
  ...createSuggestions("animus", {
    Search: [],
    Observe: [],
    Listen: [],
    Diplomacy: [],
    Deceive: [],
    Knowledge: ["magic", "medicine", "engines", "horses"],
    Entertain: ["music", "stories"],
    Language: ["Latin", "Giant"],
  }),
];

/** Normalizes an Art name to one language and letter case. */
export const getArtKey = ({ verb, subject = "" }: ArtName) => ({
  verb: MOKA_TERMS.getKey(verb),
  subject: MOKA_TERMS.getKey(subject),
});

export const isSameVerb = (first: ArtName, second: ArtName) => MOKA_TERMS.isSameTerm(first.verb, second.verb);

export const isSameArt = (first: ArtName, second: ArtName) =>
  isSameVerb(first, second) && MOKA_TERMS.isSameTerm(first.subject ?? "", second.subject ?? "");

export const getAttackKind = (art: ArtName) =>
  (["melee", "ranged"] as const).find((kind) => isSameVerb(art, ATTACKS[kind]));

/**
 * Returns the Art that `item` raises in a test of `testedArt`. A weapon with two Attitudes raises both attack Arts of
 * its subject.
 */
export const getItemArt = ({ art, attitude }: MokaItemDesign, testedArt: ArtName | undefined) =>
  art && Array.isArray(attitude) && testedArt && getAttackKind(testedArt) ? { ...art, verb: testedArt.verb } : art;

/** Any item except a ranged weapon is thrown in a ranged attack. */
export const isThrown = (item: MokaItemDesign) => {
  const art = getItemArt(item, ATTACKS.ranged);
  return !art || getAttackKind(art) !== "ranged";
};

export function findArt(arts: readonly Art[], name: ArtName): Art | undefined {
  for (const art of arts) if (isSameArt(art, name)) return art;
  return undefined;
}

/** Returns the best Art with the subject of `name`. It substitutes for a missing Art at half its value. */
export function findRelatedArt(arts: readonly Art[], name: ArtName): Art | undefined {
  const { subject } = getArtKey(name);
  let best: Art | undefined;
  for (const art of arts)
    if (subject && getArtKey(art).subject === subject && art.value > (best?.value ?? 0)) best = art;
  return best;
}

const ATTITUDE_BY_VERB = new Map(ART_SUGGESTIONS.map(({ verb, attitude }) => [foldCase(verb), attitude]));

/** Returns the Attitude of a suggested verb, or undefined for any other verb. */
export const getVerbAttitude = (name: ArtName): Attitude | undefined => ATTITUDE_BY_VERB.get(getArtKey(name).verb);

/** Returns the best Art whose subject, or verb if it has none, occurs in `text`: "climb the wall" matches Climb. */
export function findArtInText(arts: readonly Art[], attitude: Attitude, text: string): Art | undefined {
  const padWords = (phrase: string) => ` ${phrase.replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  const words = padWords(foldCase(text));
  const isMentioned = ({ verb, subject = verb }: Art) =>
    MOKA_TERMS.listTranslations(subject).some((form) => words.includes(padWords(foldCase(form))));
  return arts
    .filter((art) => art.attitude === attitude && isMentioned(art))
    .sort((first, second) => second.value - first.value)[0];
}

export const toArtName = ({ verb, subject }: ArtName): ArtName => (subject ? { verb, subject } : { verb });

/** Returns a translatable name, such as "Melee attack, knives". */
export const describeArt = ({ verb, subject = "" }: ArtName): Message => getArtNameCache(verb)(subject);

/** Memoized, since every attack includes its Art's name. */
const getArtNameCache = memoize((verb: string) =>
  memoize((subject: string) => {
    const words = [MOKA_TERMS.toMessageParam(verb), ...(subject ? [MOKA_TERMS.toQualifierParam(verb, subject)] : [])];
    return createMessage("plain", { text: { words, separator: ", " } });
  }),
);

/** Formats the stored, untranslated name, for use as a list key. */
export const formatArtLabel = ({ verb, subject }: ArtName): string => (subject ? `${verb}, ${subject}` : verb);

/** Returns a display label for `value`. No rule depends on it. */
export const describeRating = (value: number): Message =>
  createMessage("moka.rating", { step: Math.min(5, Math.floor(value / 20)) });

export function sumArtValues(arts: readonly Art[], attitude: Attitude): number {
  return arts.reduce((sum, art) => sum + (art.attitude === attitude ? art.value : 0), 0);
}
