import type { SheetSection } from "../../../../engine/game.ts";
import type { ValidationIssue } from "../../../../engine/validation/issues.ts";
import type { Message, Param } from "../../../../i18n/message.ts";
import type { CharacterSnapshot, DeedContext } from "./judging/deed-context.ts";
import type { Build, CardDesign, Condition, Deed, DeedNarration, ItemDesign, LiveOptions } from "./state.ts";

/** A build with its starting items, as supplied by a file or the character builder. */
export type Design<OwnBuild extends Build = Build, Item extends ItemDesign = ItemDesign> = OwnBuild & {
  items?: Item[];
};

/** A resource that is depleted in play and refilled by a recovery. */
export interface Pool {
  label: Message;
  remaining: number;
  max: number;
  /** Whether it is spent deliberately, like Mana, rather than lost to wounds. */
  isSpent?: true;
}

/** The rules that differ between the Live rulesets of ARS. They also run on the crew's devices, for offline use. */
export interface LiveRuleset<
  OwnBuild extends Build = Build,
  Item extends ItemDesign = ItemDesign,
  OwnCondition extends Condition<Item> = Condition<Item>,
  Options extends LiveOptions = LiveOptions,
> {
  validateDesign(design: Partial<Design<OwnBuild, Item>>, options: Options): ValidationIssue[];
  createCondition(design: Design<OwnBuild, Item>): OwnCondition;
  /** Mutates the characters that `deed` references, or throws a refusal. */
  judgeDeed(context: DeedContext<OwnBuild, OwnCondition, Options>, deed: Deed): DeedNarration;
  /** Applies the automatic consequences of a character's new condition, such as death. */
  settleCondition(character: CharacterSnapshot<OwnBuild, OwnCondition>, options: Options, before: OwnCondition): void;
  /** Applies one recovery to a character that is alive and in the game. */
  applyRecovery(character: CharacterSnapshot<OwnBuild, OwnCondition>): void;
  /** Strips the options that no deed is judged by, since every entry stores a copy. */
  getEntryOptions?(options: Options): Options;
  /** Returns the character's build including what it has earned at this event. */
  applyAdvancement?(character: CharacterSnapshot<OwnBuild, OwnCondition>): OwnBuild;
  /** Whether only the Magister can add `item` to the game. */
  isSpecialItem?(item: Item): boolean;
  /** The keys of a build that a player cannot set in a sign-up. */
  grantedOnly?: readonly string[];
  /** Whether a character could ever open the card. */
  canOpenCard(character: CharacterSnapshot<OwnBuild, OwnCondition>, card: CardDesign): boolean;

  deriveStats(build: OwnBuild): Record<string, number>;
  /** Returns the sheet sections that never change in play. */
  buildSections(build: OwnBuild, options?: Options): SheetSection[];
  listPools(character: CharacterSnapshot<OwnBuild, OwnCondition>): Pool[];
  /** Summarises the character's pools in one line. */
  describePools(character: CharacterSnapshot<OwnBuild, OwnCondition>): Message;
  describeItem(item: Item): Message;
  /** Describes the fields of `deed` that only this game has. Falsy details are left out. */
  listDetails(deed: Deed): (Param | undefined)[];
}

export const getAdvancedBuild = (ruleset: LiveRuleset, character: CharacterSnapshot) =>
  ruleset.applyAdvancement?.(character) ?? character.build;
