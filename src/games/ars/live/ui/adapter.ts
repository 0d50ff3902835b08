import type { ComponentType, ReactNode } from "react";
import type { RosterRules } from "../../../../engine/characters/roster.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import type { GameScreens } from "../../../../web/features/table/game-screens.ts";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import type { LiveGame } from "../rules/game.ts";
import type { Design, LiveRuleset } from "../rules/ruleset.ts";
import type { Build, CardDesign, Condition, Deed, ItemDesign } from "../rules/state.ts";
import type { CardView, CharacterView } from "../rules/view.ts";

/** The game-specific UI of the desk. Its methods take that game's builds, conditions and items. */
export interface DeskAdapter<
  OwnBuild extends Build = Build,
  OwnCondition extends Condition = Condition,
  Item extends ItemDesign = ItemDesign,
> {
  ruleset: LiveRuleset;
  /** Only the organiser's desk loads it. */
  loadRoster(): Promise<RosterRules>;
  /** Loads the full game, including its schemas, which only an import needs. */
  loadGame(): Promise<LiveGame>;
  blankDesign: Design<OwnBuild, Item>;
  readyMade: Design<OwnBuild, Item>[];
  items: Item[];
  /** The heading of the rule that a character's record links to. */
  ruleHeading: string;

  /** Renders a one-line summary of a build. */
  Summary(props: { build: OwnBuild }): ReactNode;
  getBackground(build: OwnBuild): string;
  /** Returns the character's build with exactly what it has earned so far. */
  getEarnedBuild(character: CharacterView<OwnBuild, OwnCondition>): OwnBuild;
  /** Returns the character's build for its next event. */
  getNextEventBuild(character: CharacterView<OwnBuild, OwnCondition>): OwnBuild;

  /** `advancedDesign` is the design including what its character has earned at this event. */
  BuildFields(props: FormProps<OwnBuild> & { advancedDesign: OwnBuild }): ReactNode;
  ItemFields(props: FormProps<Item>): ReactNode;
  CardFields(props: FormProps<CardDesign>): ReactNode;
  /** Rendered at the top of a character's record. */
  Health(props: { character: CharacterView<OwnBuild, OwnCondition> }): ReactNode;
  /** The buttons for this game's own deeds. */
  Deeds(props: { character: CharacterView<OwnBuild, OwnCondition> }): ReactNode;
  /** The dialog for reading a card after it is selected. */
  ReadDialog(props: { characterId: string; card: CardView }): ReactNode;
  AdjustDialog: ComponentType<{ characterId: string }>;

  /** Whether check-in asks about costume, and the organiser can award experience. */
  hasExperience?: true;
  /** Records a costume that was not confirmed at check-in. */
  Costume?(props: { character: CharacterView<OwnBuild, OwnCondition> }): ReactNode;
  /** A row of buttons above `Deeds`, for the character's spells. */
  Calls?(props: { character: CharacterView<OwnBuild, OwnCondition> }): ReactNode;
  Timers?(props: { character: CharacterView<OwnBuild, OwnCondition> }): ReactNode;
  ItemActions?(props: {
    character: CharacterView<OwnBuild, OwnCondition>;
    item: OwnCondition["items"][number];
  }): ReactNode;
  /** Set for a game in which the Magister rules on the death of a character that goes out of the game. */
  fate?: {
    isAwaited(character: CharacterView<OwnBuild, OwnCondition>): boolean;
    Question: ComponentType;
    livesLabel: MessageKey;
    buildFateDeed(characterId: string, dies: boolean): AnyDeed;
  };
}

export type OrganiserAdapter = DeskAdapter & { roster: RosterRules };

export interface DeskScreens extends GameScreens {
  adapter: DeskAdapter;
  OrganiserDesk: ComponentType;
  /** Set before any of the organiser's screens is rendered. */
  organiserAdapter?: OrganiserAdapter;
}

export const useDeskAdapter = () => (useTableSession().screens as DeskScreens).adapter;

export const useOrganiserAdapter = () =>
  (useTableSession().screens as DeskScreens).organiserAdapter as OrganiserAdapter;

export type AnyDeed = Deed & Record<string, unknown>;
