import type { Message } from "../../i18n/message.ts";
import type { PackLists } from "./pack.ts";

export const RESOLUTIONS = ["keep", "replace", "both"] as const;

/** The outcome of a conflict: the table's own version, the pack's, or both under different names. */
export type Resolution = (typeof RESOLUTIONS)[number];

export interface MergeChoices {
  /** Applies to each conflict that offers it and is not in `byKey`. Defaults to "keep". */
  fallback?: Resolution | undefined;
  /** Keyed by `MergeItem.key`. */
  byKey?: Record<string, Resolution> | undefined;
}

/** The aspects in which two versions of an entry can differ. */
export type Difference = "name" | "text" | "looks" | "visibility" | "links" | "map" | "reward" | "rules";

/** One part of a pack, compared with the table. */
export interface MergeItem {
  /** `<list>/<id>`, `world`, `currency`, `options/<key>` or `translations/<language>`. */
  key: string;
  kind: keyof PackLists | "world" | "currency" | "options" | "translations";
  /** The name in the pack. For a house rule it is the option's key, and for translations the language's code. */
  name: string;
  status: "added" | "identical" | "conflict";
  /** For a conflict: the resolutions on offer, and the one that the merge uses. */
  resolutions?: Resolution[];
  resolution?: Resolution;
  /** For a conflict between entries: the id of the table's. */
  tableId?: string;
  /** The name under which the entry is stored, if its own is taken. */
  newName?: string;
  /** The table's name or value, for a conflict in which it differs from the pack's. */
  tableValue?: unknown;
  /** The pack's value of a house rule or of the currency. */
  packValue?: unknown;
  differences?: Difference[];
  /** For translations: the number of texts that have this status. */
  count?: number;
  /** Set for a handout that some player can read. */
  isShown?: true;
  /** Why the conflict offers only "keep". */
  reason?: Message;
}

export interface MergeReport {
  /** The name of the pack's world. */
  name: string;
  items: MergeItem[];
  /** Whether the merge ends the offer of the game's default pack. */
  dropsDefaults: boolean;
  /** Each reason why the merge cannot be applied with these choices. */
  issues: Message[];
  hasChanges: boolean;
}

/** Returns the fields of a conflict that offers `resolutions`. A choice that is not on offer keeps the table's version. */
export function resolveConflict({ byKey = {}, fallback }: MergeChoices, key: string, resolutions: Resolution[]) {
  const choice = Object.hasOwn(byKey, key) ? byKey[key] : fallback;
  const resolution = choice && resolutions.includes(choice) ? choice : "keep";
  return { key, status: "conflict", resolutions, resolution } as const;
}
