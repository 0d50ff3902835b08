import type { ComponentType, ReactNode } from "react";
import type { VisibleLogLine } from "../../../engine/log/entry.ts";
import type { StatusBarProps } from "../table/layout/status-props.ts";

export interface TurnOrderEntry {
  id: string;
  name: string;
  avatar: ReactNode;
  /** A compact summary of the character's condition. */
  note?: ReactNode;
  /** The table is waiting for this character. */
  isActive?: boolean;
}

/**
 * How the game's `Scene` shares the stage with the scene's description.
 * - "illustration": the description is the larger part, and a handout replaces the `Scene`.
 * - "board": the `Scene` is the larger part, and a handout replaces the description.
 * - "action": as "board", with no description.
 */
export type StageLayout = "illustration" | "board" | "action";

/** What a game shows on the shared screen. */
export interface SharedScreenView {
  /** Fills its container, which cannot be scrolled. */
  Scene: ComponentType;
  /** Spans the stage below the scene, except in an adventure, whose choices are there. */
  Footer?: ComponentType;
  /** Selects the log lines, other than rolls, that replace the last roll. */
  isHighlight?(logLine: VisibleLogLine): boolean;
  useLayout(): StageLayout;
  useStatus(): StatusBarProps;
  /** Returns the turn order, or the cast if there are no turns. */
  useTurnOrder(): { title: string; entries: TurnOrderEntry[] };
}
