import type { z } from "zod";
import type { CastHandlerContext } from "../../../../engine/characters/handler-context.ts";
import type { Prompt, SheetSection } from "../../../../engine/game.ts";
import type { LogLine } from "../../../../engine/log/entry.ts";
import type { Refusal } from "../../../../engine/refusal.ts";
import type { ValidationIssue } from "../../../../engine/validation/issues.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import type { Message, Param } from "../../../../i18n/message.ts";
import type { Door } from "../../../../map/grid.ts";
import type { Attitude, Attitudes } from "../../attitudes.ts";
import type { ArsEvent, Term } from "./events.ts";
import { divideIntegers } from "./outcome.ts";
import type {
  ActionNumber,
  ArsState,
  Character,
  CharacterDesign,
  Derived,
  Footprint,
  Item,
  ItemDesign,
  Options,
  Purpose,
  Target,
  Thing,
} from "./state.ts";
import type { invalidateView } from "./view-invalidation.ts";

// A ruleset may add fields to characters, items, options and commands. The shared code passes them through unchanged,
// so a ruleset's methods may declare its own wider parameter types.

/** The rules specific to one tabletop ARS game that the client's character builder also needs. */
export interface Ruleset {
  /** Defined if the rules depend on the options. Returns one constant object per variant. See `resolveRuleset`. */
  getVariant?(options: object): Ruleset;
  die: number;
  /** Equivalent of one Espresso point: the penalty per space beyond Range, and the successes per searched space. */
  scale: number;
  attitudeRange: { min: number; max: number };
  powerLevels: { weak: number; normal: number; expert: number; heroic: number };
  actionPenalties: [number, number, number];
  /** The actions of a turn that may be held for later. */
  holdableActions: readonly ActionNumber[];
  /** Width of a space in metres, if the ruleset defines it. */
  metresPerSpace?: number;
  /** Whether halves and thirds are rounded away from zero, instead of toward it. */
  roundsUp?: true;
  /** Whether a rest restores as much equipped armour as hit points. */
  mendsArmour?: true;
  /** Whether a search's successes are a radius, instead of a number of spaces to pick. */
  searchesByRadius?: true;
  /** Whether spells need no item. The ruleset must then handle `cast`, and load the catalogue `arsMagic`. */
  hasImprovisedMagic?: true;
  hasPowers?: true;
  /** The magnitudes of the modifiers that the Magister's screens offer for difficulty, in ascending order. */
  difficultySteps?: readonly number[];
  /** Replacements for shared messages, with the same parameters. See `getMessageKey`. */
  messageOverrides?: Partial<Record<MessageKey, MessageKey>>;
  /** Whether `buildExtraFields` sets a character's `span`. Otherwise the Magister sets it. */
  spansBySize?: true;
  /** Whether a door can be the target of an attack. It requires `TableRuleset.objects`. */
  hasBreakableDoors?: true;
  /** Returns the footprint of `thing` from its ruleset-specific fields, or undefined if it occupies no space. */
  getFootprint?(thing: object): Footprint | undefined;

  derivedFields: readonly (keyof Derived)[];
  computeDerived(attitudes: Attitudes): Derived;
  /** Describes the formula of a derived value. */
  describeFormula(value: keyof Derived, attitudes: Attitudes): Message;
  /** Returns the number of items that `character` can carry. Omitted if there is no limit. */
  getLoad?(character: Pick<Character, "hitPoints" | "corpus" | "overrides">): number;

  /** Returns the ruleset-specific fields of a new character. */
  buildExtraFields?(design: CharacterDesign, options: Options): object;
  /** Returns the Creation Points spent on anything other than Attitudes. */
  getSurcharge?(design: Partial<CharacterDesign>): number;
  /** Returns the ruleset-specific creation rules that `design` violates. */
  validateHero(design: Partial<CharacterDesign> & Attitudes): ValidationIssue[];
  /** Adjusts the rest of a pregenerated character to its rescaled Attitudes. */
  refitDesign?(design: CharacterDesign, before: Attitudes): CharacterDesign;

  /** Returns the sum of an item's effects, before the single-use discount. */
  getItemValue(item: ItemDesign): number;
  /** Returns labels for the ruleset-specific fields of `item`. */
  listItemTraits?(item: ItemDesign): Param[];
}

/** The description and hit points of a thing that can be attacked. */
export interface ThingStatus {
  facts?: Message;
  health?: { hitPoints: number; most: number };
}

/** Handles one ruleset-specific command. */
type CommandHandler = (context: never, command: never) => void;

/**
 * The server-side extension of `Ruleset`. Clients never load it. Its `getVariant` must return a `TableRuleset` with the
 * same schemas, handlers, `evolve`, `narrate`, `invalidateView` and `reconcileScene`.
 */
export interface TableRuleset extends Ruleset {
  schemas: RulesetSchemas;
  playerHandlers: Record<string, CommandHandler>;
  magisterHandlers?: Record<string, CommandHandler>;

  /** Returns the means for a test, with defaults for whatever `items` and `command` leave unspecified. */
  chooseMeans(character: Character, task: Task, items: readonly Item[] | undefined, command: object): Means;
  /** Whether a ranged attack with `item` removes it from the attacker. */
  isThrown?(item: Item): boolean;
  /** Converts the ruleset-specific fields of `askForTest` to request fields. */
  getRequestFields?(command: object): { reason?: string | Message; approach?: object };
  /** Applies the ruleset-specific fields of `award` to one character. */
  applyAward?(context: never, character: Character, gains: object): void;
  /** Returns the Mana recovered by a rest, or undefined for the default of a third of Animus. */
  getRestMana?(character: Character, options: Options): number | undefined;
  /** Returns the issues of a character, item or thing that the Magister cannot waive. */
  validateSupported?(design: object, options: Options): ValidationIssue[];

  /** Defined if the ruleset lets things be attacked. */
  objects?: {
    /** Returns the ruleset-specific fields of a new thing. */
    buildExtraFields(fields: object): object;
    /** Returns undefined for a thing with no physical form, such as a clue. */
    getView(thing: Thing, options: Options): ThingStatus | undefined;
    applyDamage(context: CastHandlerContext<ArsState, ArsEvent>, thing: Thing, amount: number): void;
    /** Returns the fields of `addThing` that describe an object like `door`. */
    getDoorFields(door: Door): object;
    /** Does nothing if the door is gone, open or secret, as it may be by the time that help arrives. */
    damageDoor(context: CastHandlerContext<ArsState, ArsEvent>, doorId: string, amount: number): void;
  };

  /** These three replace the shared functions, and delegate to them for every shared event. */
  evolve?(state: ArsState, event: ArsEvent): void;
  narrate?(state: ArsState, event: ArsEvent): LogLine[];
  invalidateView?: typeof invalidateView;
  /** Clears ruleset-specific state that does not survive a scene change, when a scene is resumed. */
  reconcileScene?(draft: ArsState): void;
  listPrompts?(state: ArsState): Prompt[];
  /** Returns the command with which `character`, playing itself, answers its prompt from `listPrompts`. */
  findPendingCommand?(character: Character): { type: string } | undefined;
  /** Returns the current refusal, if any, of each ruleset-specific action. */
  validateActions?(state: ArsState, character: Character): Record<string, Refusal | undefined>;
  /** Returns the distance in spaces of each ruleset-specific movement, by command type. */
  getMoveDistances?(character: Character): Record<string, number>;
  /** Returns additional public fields of a character's token. */
  getTokenFields?(character: Character): { looks?: Message };
  buildSheetSections?(design: CharacterDesign): SheetSection[];
}

/**
 * Returns the variant of `ruleset` that applies under `options`, which may omit any option. A character's design or
 * sheet may stand for `options`: it names its variant with the same keys.
 */
export const resolveRuleset = <Rules extends Ruleset>(ruleset: Rules, options: object): Rules =>
  (ruleset.getVariant?.(options) ?? ruleset) as Rules;

/** Returns the ruleset's replacement for the shared message `key`, or else `key`. */
export const getMessageKey = (ruleset: Ruleset, key: MessageKey) => ruleset.messageOverrides?.[key] ?? key;

export const overrideMessage = (ruleset: Ruleset, message: Message): Message => ({
  ...message,
  key: getMessageKey(ruleset, message.key),
});

/** Returns a derived value, with the Magister's override applied. `load` is infinite if the ruleset has no limit. */
export function getDerivedValue(ruleset: Ruleset, character: Character, field: keyof Derived): number {
  const { overrides } = character;
  // Named properties, since a computed key is several times slower and every action reads some of these.
  if (field === "load") return overrides.load ?? ruleset.getLoad?.(character) ?? Number.POSITIVE_INFINITY;
  if (field === "range") return overrides.range ?? ruleset.computeDerived(character).range;
  if (field === "movement") return overrides.movement ?? ruleset.computeDerived(character).movement;
  if (field === "hitPoints") return overrides.hitPoints ?? ruleset.computeDerived(character).hitPoints;
  return overrides[field] ?? ruleset.computeDerived(character)[field];
}

/** Returns `design` with the ruleset-specific fields that its derived values depend on. */
export function expandDesign(ruleset: Ruleset, design: CharacterDesign, options: Options): CharacterDesign {
  return { ...design, ...ruleset.buildExtraFields?.(design, options) };
}

/** Returns the number of items that `character` carries beyond its load. */
export function countExcessItems(ruleset: Ruleset, character: Character): number {
  return Math.max(0, character.items.length - getDerivedValue(ruleset, character, "load"));
}

/** Returns the price of the effects of `item`. A bonus counts once for each Attitude that it serves. */
export function computeFormulaPrice(ruleset: Ruleset, item: ItemDesign): number {
  const worth = ruleset.getItemValue(Array.isArray(item.attitude) ? { ...item, bonus: 2 * (item.bonus ?? 0) } : item);
  return item.singleUse ? divideIntegers(worth, 2, ruleset.roundsUp) : worth;
}

export const getItemPrice = (ruleset: Ruleset, item: ItemDesign) => item.price ?? computeFormulaPrice(ruleset, item);

/** Describes the attempted test. The ruleset chooses the means from it. */
export interface Task {
  kind: Purpose["kind"];
  attitude: Attitude;
  /** Spaces to the target. 1 is adjacent. */
  distance: number;
  /** The target of the test, if any. */
  target?: Target | undefined;
  reason?: string | undefined;
  /** Stands for `reason` in the choice of a tool, for an action that has none. */
  keywords?: string;
  /** The spell or potion that needs the test. */
  spell?: Item;
  /** The approach of the request being answered, or of the test being helped or opposed. */
  preferredApproach?: object | undefined;
}

/** The items and bonuses applied to a test, besides the Attitude. */
export interface Means {
  items: readonly Item[];
  terms: readonly Term[];
  /** Melee reach with these means, in spaces. */
  reach: number;
  /** The ruleset-specific command fields that would select the same means. */
  approach?: object;
  /** A limit that these means violate, which the Magister may waive. */
  objection?: Refusal | undefined;
}

/** A ruleset's schemas, and the fields that it adds to the shared commands. */
export interface RulesetSchemas {
  item: z.ZodType<ItemDesign>;
  character: z.ZodType<CharacterDesign>;
  options: z.ZodType<Options>;
  commands: readonly z.ZodObject[];
  /** Extra fields for every command that rolls a test, for `askForTest`, and for a thing. */
  means?: object;
  requestFields?: object;
  thing?: object;
  /** Extra fields of `award`, besides `coins`. */
  award?: object;
}
