import compile from "icu-minify/compile";
import { memoize } from "../util/memoize.ts";
import type { MessageKey } from "./keys.ts";
import type { Pattern } from "./pattern.ts";
import type { Catalogue } from "./translator.ts";

/** The arguments that a pattern selects on, by name. `isDisplayed` is set if it also shows the value. */
export type SelectArguments = ReadonlyMap<string, { cases: readonly string[]; isDisplayed: boolean }>;

const SELECT_NODE_TYPE = 1;

function parseSelectArguments(pattern: Pattern): SelectArguments {
  const displayedNames = new Set<string>();
  const casesByName = new Map<string, string[]>();
  function visitNodes(nodes: unknown): void {
    for (const node of Array.isArray(nodes) ? nodes : []) {
      if (!Array.isArray(node)) continue;
      const [name, type, branches] = node as [string, number?, Record<string, unknown>?];
      if (type === undefined) displayedNames.add(name);
      if (type === SELECT_NODE_TYPE) casesByName.getOrInsert(name, []).push(...Object.keys(branches ?? {}));
      if (typeof branches === "object") Object.values(branches).forEach(visitNodes);
    }
  }
  visitNodes(typeof pattern === "string" ? compile(pattern) : pattern);
  return new Map(
    casesByName.entries().map(([name, cases]) => [name, { cases, isDisplayed: displayedNames.has(name) }]),
  );
}

/** Returns a cached lookup of the select arguments of each message in `catalogue`. An unknown key has none. */
export const createSelectArgumentLookup = (catalogue: Catalogue) =>
  memoize((key: string) =>
    parseSelectArguments(Object.hasOwn(catalogue, key) ? (catalogue[key as MessageKey] ?? "") : ""),
  );
