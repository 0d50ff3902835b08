import { foldCase } from "../../util/text.ts";
import { formatCopyName } from "./copy-name.ts";
import type { LibraryHero, LibraryItem, LibraryNpc } from "./documents.ts";
import { assertNotDefault, type DocumentHandlerContext } from "./handler-context.ts";
import { BINDER_DOCUMENT_KINDS } from "./schemas.ts";

export type LibraryCategory = "hero" | "npc" | "item";
type Entry = LibraryHero & LibraryNpc & LibraryItem;

/**
 * Saves the entries of one category for one command, in constant time each after reading the binder once. Lists identify
 * entries by name, so a duplicate name gets a numeric suffix instead of overwriting.
 */
export class LibraryWriter {
  readonly #context: DocumentHandlerContext;
  readonly #category: LibraryCategory;
  readonly #entriesById = new Map<string, Entry>();
  readonly #entriesByName = new Map<string, Entry>();
  /** The last suffix that was given to each name. Secret and public entries count separately. */
  readonly #lastSuffixes = new Map<string, number>();

  constructor(context: DocumentHandlerContext, category: LibraryCategory) {
    this.#context = context;
    this.#category = category;
    for (const entry of context.listBinderDocuments(category)) this.#index(entry);
  }

  /** Replaces the entry with the same `id`, or adds one. Throws a refusal if `id` is a default document's. */
  save(fields: Omit<Entry, "id" | "name" | "design"> & { id?: string; design: { name: string } }): void {
    const { id = this.#context.commandContext.generateId(), design } = fields;
    assertNotDefault(this.#context.findDocument(BINDER_DOCUMENT_KINDS[this.#category], id));
    this.adopt({ ...fields, id, name: design.name });
  }

  /** Stores `entry` as the Magister's own, even if it is a default document. */
  adopt(entry: Entry): void {
    const previous = this.#entriesById.get(entry.id);
    if (previous) this.#entriesByName.delete(foldCase(previous.name));
    const name = this.#allocateName(entry);
    const displacedEntry = this.#entriesByName.get(foldCase(name));
    const namedEntry = { ...entry, name, design: { ...entry.design, name } };
    this.#context.adoptBinderDocument(this.#category, namedEntry);
    this.#index(namedEntry);
    if (!displacedEntry) return;
    this.#entriesById.delete(displacedEntry.id);
    this.adopt(displacedEntry);
  }

  /** A suffix in the shop would leak a secret item of that name, so an item for sale takes a secret one's name. */
  #allocateName({ name, forSale }: Entry): string {
    const isTaken = (candidate: string) => {
      const holder = this.#entriesByName.get(foldCase(candidate));
      return holder !== undefined && (!forSale || holder.forSale === true);
    };
    const suffixKey = `${forSale}/${foldCase(name)}`;
    let candidate = name;
    while (isTaken(candidate)) {
      const suffix = (this.#lastSuffixes.get(suffixKey) ?? 1) + 1;
      this.#lastSuffixes.set(suffixKey, suffix);
      candidate = formatCopyName(name, suffix);
    }
    return candidate;
  }

  #index(entry: Entry): void {
    this.#entriesById.set(entry.id, entry);
    this.#entriesByName.set(foldCase(entry.name), entry);
  }
}
