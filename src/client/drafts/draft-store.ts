import { Observable } from "../observable.ts";
import { LocalStore } from "../persistence/local-store.ts";

export interface StoredDraft {
  value: unknown;
  /** For an edit: the server's value that `value` was derived from. */
  base?: { value: unknown } | undefined;
  /** Increases with every write. It orders eviction, and identifies one version of the draft. */
  savedAt: number;
}

/** The `savedAt` of some drafts, by key. */
export type DraftVersions = Record<string, number>;

/** The total length of all keys and serialised drafts. Safari's quota is 2.5 million, which the outbox shares. */
export const MAX_DRAFT_CHARACTERS = 1_400_000;
/** Fits a scene whose grid is at `MAP_LIMITS`. */
const MAX_SINGLE_DRAFT_CHARACTERS = 1_050_000;

/**
 * Form drafts by key, cached in memory and persisted in `localStorage`. The least recently written are evicted first.
 */
export class DraftStore {
  /** Changes whenever any draft does. */
  readonly revision = new Observable(0);
  readonly #storage = new LocalStore<StoredDraft>("form-drafts");
  readonly #cache = new Map<string, { draft: StoredDraft; size: number }>();
  #lastSavedAt = 0;

  constructor() {
    this.reload();
  }

  /** Reads what other tabs have written. An unchanged draft keeps its identity. */
  reload(): void {
    const keys = new Set(this.#storage.keys());
    for (const [key, { size }] of this.#cache) if (size > 0 && !keys.has(key)) this.#cache.delete(key);
    for (const key of keys) {
      const draft = this.#storage.get(key);
      if (typeof draft?.savedAt !== "number" || draft.savedAt === this.get(key)?.savedAt) continue;
      this.#cache.set(key, { draft, size: getSize(key, draft) });
      this.#lastSavedAt = Math.max(this.#lastSavedAt, draft.savedAt);
    }
    this.#notify();
  }

  get(key: string): StoredDraft | undefined {
    return this.#cache.get(key)?.draft;
  }

  getKeys(prefix: string): string[] {
    return [...this.#cache.keys()].filter((key) => key.startsWith(prefix));
  }

  /**
   * A draft over `MAX_SINGLE_DRAFT_CHARACTERS` is persisted without its `base`. If that is not enough, it stays in memory
   * only, and evicts nothing.
   */
  put(key: string, content: Omit<StoredDraft, "savedAt">): void {
    this.#lastSavedAt = Math.max(Date.now(), this.#lastSavedAt + 1);
    const draft = { ...content, savedAt: this.#lastSavedAt };
    const persistedDraft = getSize(key, draft) <= MAX_SINGLE_DRAFT_CHARACTERS ? draft : { ...draft, base: undefined };
    const size = getSize(key, persistedDraft);
    const isPersisted = size <= MAX_SINGLE_DRAFT_CHARACTERS;
    this.#cache.set(key, { draft, size: isPersisted ? size : 0 });
    this.#evictOldest();
    if (isPersisted) this.#storage.put(key, persistedDraft);
    else this.#storage.remove(key);
    this.#notify();
  }

  remove(keys: Iterable<string>): void {
    for (const key of keys) this.#delete(key);
    this.#notify();
  }

  getVersions(keys: Iterable<string>): DraftVersions {
    const versions: DraftVersions = {};
    for (const key of keys) {
      const draft = this.get(key);
      if (draft) versions[key] = draft.savedAt;
    }
    return versions;
  }

  /** Removes the drafts in `versions`, except those that were written again since. */
  removeVersions(versions: DraftVersions): void {
    this.remove(Object.keys(versions).filter((key) => this.get(key)?.savedAt === versions[key]));
  }

  #evictOldest(): void {
    const entries = [...this.#cache];
    let totalSize = entries.reduce((sum, [, { size }]) => sum + size, 0);
    if (totalSize <= MAX_DRAFT_CHARACTERS) return;
    for (const [key, { size }] of entries.sort(([, a], [, b]) => a.draft.savedAt - b.draft.savedAt)) {
      if (totalSize <= MAX_DRAFT_CHARACTERS) return;
      this.#delete(key);
      totalSize -= size;
    }
  }

  #delete(key: string): void {
    this.#cache.delete(key);
    this.#storage.remove(key);
  }

  #notify(): void {
    this.revision.set(this.revision.get() + 1);
  }
}

const getSize = (key: string, draft: StoredDraft) => key.length + JSON.stringify(draft).length;
