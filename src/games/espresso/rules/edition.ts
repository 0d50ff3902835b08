import type { Options } from "../../ars/tabletop/rules/state.ts";

export const EDITIONS = ["16.08", "26.11"] as const;
export type Edition = (typeof EDITIONS)[number];

/** The edition of a table, file or script that names none. */
export const DEFAULT_EDITION = "16.08" satisfies Edition;

export interface EspressoOptions extends Options {
  edition: Edition;
}

/** Returns the argument for the edition that `source`, a table's options or a character's design, names. */
export const selectByEdition = <Value>(source: { edition?: Edition }, for1608: Value, for2611: Value): Value =>
  source.edition === "26.11" ? for2611 : for1608;
