import { ROSTER_TERMS } from "../../i18n/roster-terms.ts";
import { collapseWhitespace, foldCase } from "../../util/text.ts";

export interface RosterColumn {
  key: string;
  /** The accepted headings, the canonical one first. */
  headings: readonly [string, ...string[]];
  /** A distinctive lower-case word. If none of `headings` matches, any heading that contains it does. */
  keyword?: string;
  /** Whether the column may be absent. */
  optional?: boolean;
}

/** How a game converts between a character and a spreadsheet row, excluding the player's and the character's names. */
export interface RosterRules {
  columns: readonly RosterColumn[];
  /** The key of a numeric field that increases during an event. An export reports the increase. */
  earnedKey?: string;
  /** Converts the non-empty cells of `columns` to the fields of a character file. */
  read(cells: Readonly<Record<string, string>>): object;
  /** The inverse of `read`. */
  write(character: unknown): Record<string, string | number | undefined>;
}

/** The limit of a faction's text, and of a secret goal. */
export const MAX_SECRET_LENGTH = 2000;

/** An undefined value changes nothing. An empty `faction` or `goal` clears it, whereas an empty `factionText` does not. */
export interface RosterSecrets {
  faction?: string | undefined;
  factionText?: string | undefined;
  goal?: string | undefined;
}

export interface RosterRow {
  player: string;
  character: { name: string };
  /** The remaining columns, visible only to the Magister. */
  notes?: [heading: string, text: string][];
  secrets?: RosterSecrets | undefined;
}

export const normalizeName = (name: string) => collapseWhitespace(foldCase(name));

/** Two rows are the same character if both their Player and Character match. */
export const getRosterIdentity = (player: string, character: string) =>
  `${normalizeName(player)}\n${normalizeName(character)}`;

/** The term that an export writes for a player who was erased or never given. */
export const UNKNOWN_PLAYER = "Unknown";

export const isUnknownPlayer = (player: string) => player === "" || ROSTER_TERMS.isSameTerm(player, UNKNOWN_PLAYER);
