import { readFileSync } from "node:fs";
import { type DieSource, systemDice } from "../../dice/sources.ts";
import type { Store } from "../../storage/store.ts";
import { generateId } from "../auth/keys.ts";
import { DIST_URL } from "../dist-url.ts";
import type { SearchTask } from "../search/search-pool.ts";

/** The injected dependencies of a `TableHost`. */
export interface HostDependencies {
  store: Store;
  /** The build id, which is stored with each snapshot. */
  build: string;
  dice: DieSource;
  /** Returns the current time, in milliseconds since the epoch. */
  getTime(): number;
  /** Returns a new id. Must be random: gaps in predictable ids would leak what else a command created. */
  generateId(): string;
  /** The delay before an automatic action in an adventure, of which its other delays are multiples. Defaults to 1000. */
  paceMs?: number | undefined;
  /** Chooses the command of a tactic that searches. Defaults to a pool of worker threads. */
  runSearch?(task: SearchTask): Promise<object>;
  /** Receives server-side errors, as opposed to invalid requests. */
  reportError(error: unknown): void;
}

export function createHostDependencies(store: Store, reportError: HostDependencies["reportError"]): HostDependencies {
  const build = readFileSync(new URL("build-id", DIST_URL), "utf8");
  return { store, build, dice: systemDice, getTime: Date.now, generateId, reportError };
}
