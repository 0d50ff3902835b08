import type { TokenIcon } from "../engine/characters/token-icons.ts";
import type { MergeChoices, MergeItem, Resolution } from "../engine/packs/merge-report.ts";
import type { PackLists } from "../engine/packs/pack.ts";
import type { Language } from "../i18n/languages.ts";

// The server formats these texts, in the requested language, since they need catalogues that a page does not load.

export interface ShippedPackInfo {
  id: string;
  game: string;
  name: string;
  description?: string | undefined;
  icon?: TokenIcon | undefined;
  /** Whether a table that is created with no pack is offered it. */
  isDefault: boolean;
  /** Whether it can be played with no Magister. */
  isAdventure: boolean;
  /** The house rules that it states. */
  options: Record<string, unknown>;
}

export interface MergeRequest {
  /** The id of a shipped pack. Without it, the pack's file follows in the request's body. */
  pack?: string | undefined;
  choices?: MergeChoices | undefined;
  language?: Language | undefined;
}

export interface PackProblem {
  /** Absent for a problem that has no line, such as a design that the table's house rules refuse. */
  line?: number;
  text: string;
}

/** The response to a pack that cannot be used. Nothing was stored. */
export interface PackProblems {
  problems: PackProblem[];
}

export interface ConflictSummary extends Pick<MergeItem, "key" | "kind" | "name" | "newName"> {
  /** How the two versions differ. */
  note: string;
  resolutions: Resolution[];
  resolution: Resolution;
}

/** What a merge did, or would do. If it has `problems`, it was not applied. */
export interface MergeSummary extends PackProblems {
  name: string;
  /** The names of what is new to the table, for each kind that has any. */
  added: { kind: MergeItem["kind"]; names: string[] }[];
  identicalCount: number;
  conflicts: ConflictSummary[];
  dropsDefaults: boolean;
  hasChanges: boolean;
}

/** What a table's export would hold. `problems` are those that an import of the file would report. */
export interface PackContents extends PackProblems {
  name: string;
  counts: Record<keyof PackLists | "pictures", number>;
}
