import type { LibraryItem, LibraryNpc } from "../../engine/documents/documents.ts";
import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import type { Path, ValidationIssue } from "../../engine/validation/issues.ts";
import { createMessage } from "../../i18n/message.ts";
import type { ParsedDocument } from "../yaml/document.ts";
import { isRecord, type JsonSchema } from "../yaml/normalization.ts";
import type { EntryIndex } from "./entry-index.ts";
import { PictureCollector } from "./pictures.ts";
import type { Shorthand } from "./schemas.ts";

interface Library {
  index: EntryIndex;
  /** Undefined for an invalid entry. */
  entries: readonly (LibraryNpc | LibraryItem | undefined)[];
}

/** Replaces a pack file's paths and names by the image ids and designs that they stand for. */
export class ShorthandExpander {
  readonly pictures = new PictureCollector();
  /** Each is set once its list has been read. An entry can only refer to an earlier list. */
  readonly libraries: Partial<Record<Shorthand, Library>> = {};
  /** The paths of references that could not be replaced. Their cause is already reported. */
  readonly #failedPaths: Path[] = [];
  readonly #entriesByDesign = new Map<unknown, LibraryNpc>();
  readonly #createError: ParsedDocument["createError"];
  #expandedLength = 0;

  constructor({ createError }: ParsedDocument) {
    this.#createError = createError;
  }

  readonly expand = (value: unknown, schema: JsonSchema, path: Path): unknown => {
    if (isRecord(value)) return this.#inheritFromNpc(value);
    const shorthand = schema.shorthand as Shorthand | undefined;
    if (!shorthand || typeof value !== "string") return value;
    if (shorthand === "picture") return this.pictures.getId(value, path);
    if (shorthand === "row") return { text: value };
    const library = this.libraries[shorthand];
    const entry = library?.entries[library.index.resolve(value, path) ?? -1];
    if (!entry) {
      if (library) this.#failedPaths.push(path);
      return value;
    }
    this.#expandedLength += JSON.stringify(entry).length;
    if (this.#expandedLength > LIMITS.packTextBytes) {
      const params = { megabytes: toMegabytes(LIMITS.packTextBytes) };
      throw this.#createError({ path, message: createMessage("packFile.expandsTooFar", params) });
    }
    this.#entriesByDesign.set(entry.design, entry);
    return entry.design;
  };

  /** Omits the `issues` that only say that a failed reference is not an object, and forgets those references. */
  omitConsequences(issues: readonly ValidationIssue[]): ValidationIssue[] {
    const toKey = (path: Path) => path.join("/").toLowerCase();
    const failedKeys = new Set(this.#failedPaths.splice(0).map(toKey));
    return issues.filter(({ path }) => !failedKeys.has(toKey(path)));
  }

  /** A group whose `character` is a library NPC has that NPC's icon, portrait and reward, unless it states its own. */
  #inheritFromNpc(group: Record<string, unknown>): object {
    const npc = this.#entriesByDesign.get(group.character);
    if (!npc) return group;
    const { id: _id, name: _name, design: _design, ...fields } = npc;
    return { ...fields, ...group };
  }
}
