import type { Message } from "../../../../../i18n/message.ts";
import type { Space } from "../../../../../map/grid.ts";
import { type Area, formatSpaceName, isOverlapping, type Placed } from "../../../../../map/grid.ts";
import type { SpaceSet } from "../../../../../map/space-set.ts";
import type { ItemDesign } from "../../rules/state.ts";
import type { ThingView, TokenView } from "../../rules/view.ts";

/** A character on the board. Tokens of a prepared scene have no health. */
export type BoardToken = Pick<TokenView, "id" | "name" | "side" | "at" | "hidden"> & Partial<TokenView>;
export type BoardThing = Pick<
  ThingView,
  "id" | "name" | "icon" | "at" | "hidden" | "health" | "span" | "solid" | "trap" | "unseen"
> & {
  item?: ItemDesign;
};
export type Piece = (BoardToken | BoardThing) & Placed;

export const isToken = (piece: Piece): piece is BoardToken => "side" in piece;

/** Pieces on the same spaces, rendered and tapped as a unit. */
export interface Stack {
  key: string;
  at: Space;
  span: number;
  pieces: [Piece, ...Piece[]];
}

/** The constraints and drop handler of a draggable piece. */
export interface DragBehavior {
  /** The area that the rules allow. If omitted, any space is allowed. */
  allowedArea?: Area;
  /** Defined among walls, where it replaces `allowedArea`: returns the top left spaces that the piece can reach. */
  getDestinations?(): SpaceSet;
  /** Defined among walls: returns the path that the piece would take. */
  findRoute?(to: Space): Space[] | undefined;
  /** Returns why a drop at `to` would be refused. Advisory only: the drop is still sent, and the server decides. */
  validateDrop?(to: Space): Message | undefined;
  /** The piece is displayed at `to` until the returned promise, if any, settles. */
  onDrop(to: Space): unknown;
}

/** An active space selection, during which taps pick spaces instead of pieces. */
export interface SpaceChoice {
  /** The spaces to highlight and list by name. Empty if there are too many. */
  spaces: Space[];
  picked?: Space[];
  /** Initial position of the keyboard cursor. */
  from: Placed;
  onPick(space: Space): void;
  /** If defined, a drag picks a rectangle instead of panning. */
  onPickArea?(area: Area): void;
}

export interface Zone extends Area {
  kind: "move" | "range";
  label: string;
  /** Among walls, replaces the area: the top left spaces that a character of `span` can reach. */
  spaces?: SpaceSet | undefined;
  span?: number;
}

/**
 * Groups pieces in paint order: things, fallen, living. A stack's key is its first piece's id, so it is stable across
 * moves.
 */
export function groupIntoStacks(tokens: readonly BoardToken[], things: readonly BoardThing[]): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const piece of [
    ...things,
    ...tokens.filter(({ fallen }) => fallen),
    ...tokens.filter(({ fallen }) => !fallen),
  ] as Piece[]) {
    const { id, at, span = 1 } = piece;
    if (!at) continue;
    const isAlone = isToken(piece) ? piece.fallen : piece.solid;
    const groupKey = isAlone ? id : `${formatSpaceName(at)} ${span} ${isToken(piece)}`;
    if (!stacks.get(groupKey)?.pieces.push(piece)) stacks.set(groupKey, { key: id, at, span, pieces: [piece] });
  }
  return [...stacks.values()];
}

/** Returns the stacks that cover `at`, topmost first. */
export const listStacksAt = (stacks: readonly Stack[], at: Space) =>
  stacks.filter((stack) => isOverlapping(stack, { at })).reverse();
