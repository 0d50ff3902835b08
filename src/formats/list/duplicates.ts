import { createMessage } from "../../i18n/message.ts";
import { foldCase } from "../../util/text.ts";
import type { PastedEntry } from "./library-formats.ts";
import type { ListLine } from "./structure.ts";

/** `existing` is the entry of the binder that it replaces. */
export type ResolvedEntry<Existing> = PastedEntry & { existing?: Existing };

/**
 * Turns a repeated name into an issue, so that pasting a list twice adds nothing. With `shouldReplace`, a name that is
 * among `existingEntries` replaces that entry instead.
 */
export function resolveDuplicates<Existing extends { name: string }>(
  lines: readonly ListLine<PastedEntry>[],
  existingEntries: readonly Existing[],
  shouldReplace: boolean,
): ListLine<ResolvedEntry<Existing>>[] {
  const existingByName = new Map(existingEntries.map((entry) => [foldCase(entry.name), entry]));
  const lineNumbersByName = new Map<string, number>();
  return lines.map((line) => {
    if (line.kind !== "entry") return line;
    const { lineNumber, source, entry } = line;
    const { name } = entry.design;
    const number = lineNumbersByName.get(foldCase(name));
    if (number)
      return { lineNumber, source, kind: "issue", issue: createMessage("list.nameRepeated", { name, number }) };
    lineNumbersByName.set(foldCase(name), lineNumber);
    const existing = existingByName.get(foldCase(name));
    if (!existing) return line;
    return shouldReplace
      ? { ...line, entry: { ...entry, existing }, notice: createMessage("list.replaces") }
      : { lineNumber, source, kind: "issue", issue: createMessage("list.nameTaken", { name }) };
  });
}
