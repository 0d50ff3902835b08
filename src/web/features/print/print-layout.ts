import type { ReactNode } from "react";
import { MAGISTER, type SeatId } from "../../../engine/audience.ts";
import type { CastViewSchema, MemberView } from "../../../engine/characters/member.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import type { Param } from "../../../i18n/message.ts";
import type { SeatView } from "../../../protocol/view-schema.ts";

/** One section of a printed sheet. A missing value is printed as a blank to fill in. */
export type PrintBlock = { heading: Param; isHalf?: boolean } & (
  | { kind: "figures"; figures: { label: Param; value?: Param | undefined; note?: Param | undefined }[] }
  /**
   * One box per point, crossed out if spent. If there would be too many boxes, `isNumeric` prints a ruled line instead.
   */
  | {
      kind: "tracks";
      tracks: { label: Param; max?: number | undefined; remaining?: number | undefined }[];
      isNumeric?: boolean;
    }
  /** Prints at least `minRowCount` rows, and always some empty ones unless `hasNoSpareRows` is set. */
  | {
      kind: "table";
      columns: [label: Param, width?: number][];
      rows: Param[][];
      minRowCount: number;
      hasNoSpareRows?: boolean;
      hasTallRows?: boolean;
    }
  /** A row of steps, for a counter or tick marks. */
  | { kind: "scale"; steps: Param[]; currentIndex?: number | undefined }
);

export interface PrintCard {
  title: Param;
  lines: Param[];
  icon?: ReactNode;
  /** Printed at double width, to be folded in half. */
  isFolded?: boolean;
}

/** The printable data of a character: the three view fragments that its own player receives. */
export interface PrintableCharacter<Sheet = never, Token extends MemberView = MemberView> {
  token: Token;
  sheet: Sheet;
  background: string;
}

/** Only the game's `PrintLayout` knows the type of a sheet. */
export interface PrintViewSchema extends CastViewSchema {
  [key: `sheet/${string}`]: unknown;
}

/** Extracts only those fragments from a view, so that nothing else in the Magister's view can be printed. */
export function findPrintableCharacter(
  fragments: SeatView<PrintViewSchema>,
  id: string,
): PrintableCharacter | undefined {
  const [token, sheet, background] = [
    fragments[`token/${id}`],
    fragments[`sheet/${id}`],
    fragments[`background/${id}`],
  ];
  // Another player's sheet may be visible, as in Cappuccino, but is not printable by this seat.
  return background === undefined ? undefined : ({ token, sheet, background } as PrintableCharacter);
}

/**
 * Returns the secret aim of the character `id` if `seat` plays it. The Magister plays a reserved hero, but its aim is
 * printed only on a sheet of its own, so that it is not among the pages that go round the table.
 */
export function findPrintableAim(fragments: SeatView<PrintViewSchema>, id: string, seat: SeatId, isAlone: boolean) {
  const token = fragments[`token/${id}`];
  const isOwner = token?.reserved ? seat === MAGISTER && isAlone : isPlayedBy(token, seat);
  return isOwner ? fragments[`secretAim/${id}`] : undefined;
}

/** Translates built-in content into the user's language. */
type ContentTranslator = <Content>(content: Content) => Content;

export type Deck = "items" | "phrases";

/**
 * A game's printed sheets, cards and summary. It is exported by games/<id>/ui/print-layout, and loaded only to print.
 */
export interface PrintLayout<Sheet = never, Options = never, Token extends MemberView = MemberView> {
  /** Returns the blank sheet if `character` is undefined. */
  buildSheet(character: PrintableCharacter<Sheet, Token> | undefined, options: Options): PrintBlock[];
  /**
   * `listOwnCards` returns a character's cards, `listPresetCards` the game's built-in ones, and `buildLibraryCard` the
   * card of one of the table's items.
   */
  decks?: Partial<
    Record<
      Deck,
      {
        listOwnCards?(character: PrintableCharacter<Sheet, Token>): PrintCard[];
        listPresetCards?(translateContent: ContentTranslator): PrintCard[];
        buildLibraryCard?(design: never, options: Options): PrintCard;
      }
    >
  >;
  /** Returns a one-page rules summary for `options`. Each topic is a heading followed by its points, one per line. */
  buildSummary(options: Options): Param[][];
  /** The game's sheet has its own background section, so the shared one is omitted. */
  hasOwnBackground?: true;
}

export const joinInline = (params: Param[], separator = " · "): Param => ({ words: params, separator });
