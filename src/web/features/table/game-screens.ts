import type { ComponentType, ReactNode } from "react";
import type { RevisionRules } from "../../../engine/game.ts";
import type { MessageOverrides } from "../../i18n/use-translation.ts";
import type { SharedScreenView } from "../shared-screen/shared-screen-view.ts";
import type { SignUpProps } from "../sign-up/sign-up-props.ts";

export interface OptionsProps<Options> {
  options: Options;
  onChange(changes: Partial<Options>): void;
}

/** The UI that a game's directory exports. It is loaded only for a table of that game. */
export interface GameScreens {
  rewording?: MessageOverrides;
  /** The same object as the game's `revisions`. */
  revisions: RevisionRules;
  /** The root screen for any seat, built on `TableShell`. */
  Table: ComponentType;
  /** The form fields for the table's options. */
  Options: ComponentType<OptionsProps<never>>;
  /** The page of a live event's sign-up link. */
  SignUp?: ComponentType<SignUpProps>;
  /**
   * Lazy loaders of a tabletop game. Only a shared screen calls `loadSharedScreen`, and only the Magister calls
   * `loadBinder`.
   */
  tabletop?: {
    loadSharedScreen(): Promise<{ sharedScreenView: SharedScreenView }>;
    loadBinder(): Promise<{ binder: ReactNode }>;
  };
}
