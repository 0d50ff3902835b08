import { MAGISTER } from "../audience.ts";
import type { CommandContext } from "../commands/command-context.ts";
import type { Game, TabletopRules } from "../game.ts";
import { LIMITS } from "../limits.ts";
import type { LogLine } from "../log/entry.ts";
import { findByReference } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import type { TableEvent, TableState } from "../table-state.ts";
import { type DocumentKind, findDocument, getDocumentKey, listDocuments, type TableDocument } from "./documents.ts";
import { BINDER_DOCUMENT_KINDS, type BinderCategory } from "./schemas.ts";

type BinderDocument<Name extends BinderCategory> = TableDocument<(typeof BINDER_DOCUMENT_KINDS)[Name]>;

/** The context for deciding one document command. */
export class DocumentHandlerContext {
  readonly game: Game;
  readonly rules: TabletopRules;
  readonly table: TableState;
  readonly commandContext: CommandContext;
  readonly isMagister: boolean;
  readonly events: TableEvent[] = [];
  readonly lines: LogLine[] = [];
  /** The ids of the Magister's own documents, including those that this command has saved so far. */
  readonly #ownIds = new Map<BinderCategory, Set<string>>();

  constructor(game: Game, table: TableState, commandContext: CommandContext) {
    this.game = game;
    this.rules = game.tabletop ?? refuse("refusal.tabletopOnly");
    this.table = table;
    this.commandContext = commandContext;
    this.isMagister = commandContext.seat === MAGISTER;
  }

  get options(): object {
    return this.table.play.options;
  }

  findDocument<Kind extends DocumentKind>(kind: Kind, id: string): TableDocument<Kind> | undefined {
    return findDocument(this.commandContext.personal, kind, id);
  }

  saveDocument<Kind extends DocumentKind>(kind: Kind, id: string, data: TableDocument<Kind>): void {
    this.events.push({ type: "personalKept", id: getDocumentKey(kind, id), data });
  }

  deleteDocument(kind: DocumentKind, id: string): void {
    this.events.push({ type: "personalDropped", id: getDocumentKey(kind, id) });
  }

  /** Lists the Magister's own documents, without those of the default pack. */
  listBinderDocuments<Name extends BinderCategory>(category: Name): BinderDocument<Name>[] {
    return this.#listWithDefaults(category).filter(({ isDefault }) => !isDefault);
  }

  listDefaultDocuments<Name extends BinderCategory>(category: Name): BinderDocument<Name>[] {
    return this.#listWithDefaults(category).filter(({ isDefault }) => isDefault);
  }

  /** Finds a document by id or by name. The Magister's own takes precedence over a default one of the same name. */
  requireBinderDocument<Name extends BinderCategory>(category: Name, reference: string): BinderDocument<Name> {
    return (
      this.findDocument(BINDER_DOCUMENT_KINDS[category], reference) ??
      findByReference(this.listBinderDocuments(category), reference) ??
      findByReference(this.listDefaultDocuments(category), reference) ??
      refuse("refusal.notInBinder", { shelf: category, name: reference })
    );
  }

  /**
   * Overwrites the document with the same id, or adds it. Throws a refusal if that id is a default document's, or if
   * `category` is at its limit.
   */
  saveBinderDocument<Name extends BinderCategory>(category: Name, tableDocument: BinderDocument<Name>): void {
    assertNotDefault(this.findDocument(BINDER_DOCUMENT_KINDS[category], tableDocument.id));
    this.adoptBinderDocument(category, tableDocument);
  }

  /** Stores a document as the Magister's own, even if it is a default one. Throws a refusal at the limit. */
  adoptBinderDocument<Name extends BinderCategory>(category: Name, tableDocument: BinderDocument<Name>): void {
    const ownIds = this.#ownIds.get(category) ?? new Set(this.listBinderDocuments(category).map(({ id }) => id));
    this.#ownIds.set(category, ownIds);
    if (!ownIds.has(tableDocument.id) && ownIds.size >= LIMITS.binderShelf)
      refuse("refusal.binderFull", { shelf: category, limit: LIMITS.binderShelf });
    ownIds.add(tableDocument.id);
    this.saveDocument(BINDER_DOCUMENT_KINDS[category], tableDocument.id, { ...tableDocument, isDefault: undefined });
  }

  #listWithDefaults<Name extends BinderCategory>(category: Name): BinderDocument<Name>[] {
    return listDocuments(this.commandContext.personal, BINDER_DOCUMENT_KINDS[category]);
  }
}

/** Throws a refusal if `tableDocument` belongs to the default pack, which is read-only. */
export function assertNotDefault(tableDocument: { name: string; isDefault?: true } | undefined): void {
  if (tableDocument?.isDefault) refuse("refusal.builtIn", { name: tableDocument.name });
}
