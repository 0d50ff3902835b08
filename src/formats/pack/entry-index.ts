import type { PackLists } from "../../engine/packs/pack.ts";
import { formatExcerpt, type Path, type ValidationIssue } from "../../engine/validation/issues.ts";
import { createMessage } from "../../i18n/message.ts";
import { foldCase } from "../../util/text.ts";
import { deriveEntryId } from "./entry-ids.ts";

/** The binder identifies the entries of these lists by name, so it numbers a repeated one. */
const UNIQUE_NAME_LISTS: readonly (keyof PackLists)[] = ["heroes", "items", "npcs"];

/** Assigns the ids of one list of a pack file, and resolves references to its entries. */
export class EntryIndex {
  readonly #listName: keyof PackLists;
  readonly #issues: ValidationIssue[];
  readonly #indexById = new Map<string, number>();
  readonly #indexesByName = new Map<string, number[]>();
  /** The id of each entry. */
  readonly ids: string[];

  /** `entries` may be invalid otherwise, so that a reference to an invalid entry is not a second problem. */
  constructor(
    listName: keyof PackLists,
    entries: readonly { id?: string; name?: string }[],
    issues: ValidationIssue[],
  ) {
    this.#listName = listName;
    this.#issues = issues;
    for (const [index, { id, name }] of entries.entries()) {
      if (id !== undefined && this.#indexById.getOrInsert(id, index) !== index) this.#reportRepeated(index, "id", id);
      if (name === undefined) continue;
      const namesakeCount = this.#indexesByName.getOrInsert(foldCase(name), []).push(index);
      if (namesakeCount > 1 && UNIQUE_NAME_LISTS.includes(listName)) this.#reportRepeated(index, "name", name);
    }
    this.ids = entries.map(({ id, name = "" }, index) => id ?? this.#allocateId(deriveEntryId(name), index));
  }

  /** Returns the index of the entry with the id or name `reference`, or reports an issue at `path`. */
  resolve(reference: string, path: Path): number | undefined {
    const indexById = this.#indexById.get(reference);
    const indexes = indexById === undefined ? (this.#indexesByName.get(foldCase(reference.trim())) ?? []) : [indexById];
    if (indexes.length === 1) return indexes[0];
    const params = { list: this.#listName, name: formatExcerpt(reference) };
    this.#issues.push({
      path,
      message: createMessage(indexes.length === 0 ? "packFile.noSuchEntry" : "packFile.ambiguousEntry", params),
    });
    return undefined;
  }

  #allocateId(baseId: string, index: number): string {
    let id = baseId;
    for (let number = index + 1; this.#indexById.has(id); number++) id = `${baseId}.${number}`;
    this.#indexById.set(id, index);
    return id;
  }

  #reportRepeated(index: number, field: "id" | "name", value: string): void {
    const message = createMessage("packFile.repeatedEntry", { list: this.#listName, field, value });
    this.#issues.push({ path: [this.#listName, index, field], message });
  }
}
