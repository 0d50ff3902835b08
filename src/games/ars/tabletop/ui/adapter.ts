import type { LucideIcon } from "lucide-react";
import { type ComponentType, useMemo } from "react";
import type { RewardAmount } from "../../../../engine/characters/member.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import type { Message, Params } from "../../../../i18n/message.ts";
import type { Grid } from "../../../../map/grid.ts";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import type { GameScreens, OptionsProps } from "../../../../web/features/table/game-screens.ts";
import { useClientState, useTableSession } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { Attitude } from "../../attitudes.ts";
import { describeItem } from "../rules/items.ts";
import { getMessageKey, type Ruleset, resolveRuleset } from "../rules/ruleset.ts";
import type { FieldsOf } from "../rules/schemas.ts";
import type { CharacterDesign, ItemDesign, Options } from "../rules/state.ts";
import type { Forecast, SheetView, ThingView } from "../rules/view.ts";
import type { RollProps } from "./actions/roll-props.ts";
import type { Actor } from "./view-hooks.ts";

/** One action of a character. Its key in the action table matches its key in `Offers.closed`. */
export interface Action {
  icon: LucideIcon;
  label: string;
  note: string;
  /** If set, the action takes the position of Use in the action bar, with this text under its label. */
  barNote?: string | undefined;
  perform(): unknown;
}

/** The command fields that select a test's means. Omitted fields use the rules' defaults. */
export interface MeansSelection {
  items?: string[];
}

export interface MeansProps {
  actor: Actor;
  attitude: Attitude;
  /** Set for an attack. */
  kind: "melee" | "ranged" | undefined;
  selection: MeansSelection;
  /** The preview, with the means that the rules chose. Null while pending, or if refused. */
  forecast: Forecast | null;
  onChange(selection: MeansSelection): void;
}

/** Props of a dialog that edits a thing, in an open or a prepared scene. */
export interface ThingFormProps {
  grid: Grid | null;
  /** The thing to edit. Omitted for a new one. */
  thing?: FieldsOf<"addThing">;
  /** Returns whether the thing was accepted. */
  onDone(thing: FieldsOf<"addThing">): boolean | Promise<boolean>;
}

/** Adapts the shared screens to one ruleset: its rules and components. */
export interface ArsUiAdapter {
  ruleset: Ruleset;

  /** Displays and edits the means of a test. */
  Means: ComponentType<MeansProps>;
  /** Whether `Means` has anything to choose for a test of `attitude`. */
  hasMeansChoice(actor: Actor, attitude: Attitude): boolean;
  useActions(actor: Actor): Record<string, Action>;
  /** Returns the roll of an improvised damage spell. Required if any variant of the ruleset has improvised magic. */
  useSpellRoll?(actor: Actor, draftId: string): RollProps;
  /** Rows for the ruleset's own actions that help the ally `targetId`. */
  AllyActions?: ComponentType<{ actor: Actor; targetId: string }>;
  /** Returns a ruleset-specific prompt that replaces the character's actions and, if necessary, a requested test. */
  getPromptComponent?(sheet: SheetView, hasRequest?: boolean): ComponentType<{ actor: Actor }> | undefined;

  /** Whether the bonus or reach of `item` applies to an attack. */
  aidsAttack(item: ItemDesign): boolean;
  /** Edits the target of an item's bonus and its ruleset-specific fields. */
  ItemFields: ComponentType<FormProps<ItemDesign>>;
  /** Fills in the required fields of an item draft, and removes those that no longer apply. */
  normalizeItem(draft: ItemDesign): ItemDesign;
  /** For the builder: the caption of a pregenerated character, and the ruleset-specific fields. */
  getCaption?(design: CharacterDesign): (string | Message)[];
  BeforeAttitudes?: ComponentType<FormProps<CharacterDesign>>;
  AfterAttitudes?: ComponentType<FormProps<CharacterDesign> & { hasBudget: boolean }>;
  SheetExtras?: ComponentType<{ actor: Actor }>;
  OptionFields?: ComponentType<OptionsProps<Options>>;
  /** Returns the fraction of its space that a token fills. */
  getTokenScale?(token: object): number;
}

/** The Magister-only part of the adapter. Players' clients never load it. */
export interface MagisterAdapter {
  /** The amounts that `award` has. Defaults to coins alone. */
  rewardAmounts?: readonly RewardAmount[];
  /** Renders the ruleset-specific choices that wait for the Magister, above the dock's actions. */
  Prompts?: ComponentType;
  CharacterTools?: ComponentType<{ actor: Actor }>;
  ThingTools?: ComponentType<{ thing: ThingView }>;
  /** Edits a breakable thing with a size. */
  ObjectForm?: ComponentType<ThingFormProps>;
  AskFields?: ComponentType<{ attitude: Attitude; fields: object; onChange(attitude: Attitude, fields: object): void }>;
}

export interface ArsScreens extends GameScreens {
  adapter: ArsUiAdapter;
  MagisterScreen: ComponentType;
  /** Always set before any of the Magister's screens renders. */
  magisterAdapter?: MagisterAdapter;
}

/** Returns the game's adapter, whose `ruleset` is the variant for the table's options. */
export function useArsAdapter(): ArsUiAdapter {
  const { adapter } = useTableSession().screens as ArsScreens;
  const ruleset = useClientState(({ fragments }) => resolveRuleset(adapter.ruleset, fragments.options as Options));
  return useMemo(() => ({ ...adapter, ruleset }), [adapter, ruleset]);
}

export const useMagisterAdapter = () => (useTableSession().screens as ArsScreens).magisterAdapter as MagisterAdapter;

/** Returns a function that formats a shared message, or the ruleset's replacement for it. */
export function useRulesetText() {
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  return (key: MessageKey, params?: Params) => t(getMessageKey(ruleset, key), params);
}

/** Returns a function that formats an item's traits as text. */
export function useItemFormatter() {
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  return (item: Parameters<typeof describeItem>[1]) => t.tell(describeItem(ruleset, item));
}

/** Returns the stepper increment for the ruleset's scale. */
export const getStepSize = ({ scale }: Ruleset) => Math.ceil(scale / 2);
