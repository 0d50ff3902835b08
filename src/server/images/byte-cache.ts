interface CacheEntry<Value> {
  promise: Promise<Value>;
  /** 0 while the value is being computed. */
  byteCount: number;
  expiryTimer: NodeJS.Timeout;
}

/** An LRU cache of computed values, bounded in bytes. Concurrent reads of a key share one computation. */
export class ByteCache<Value> {
  /** Least recently used first. */
  readonly #entries = new Map<string, CacheEntry<Value>>();
  readonly #maxBytes: number;
  readonly #idleTimeoutMs: number;
  readonly #countBytes: (value: Value) => number;
  #byteCount = 0;

  constructor(maxBytes: number, idleTimeoutMs: number, countBytes: (value: Value) => number) {
    this.#maxBytes = maxBytes;
    this.#idleTimeoutMs = idleTimeoutMs;
    this.#countBytes = countBytes;
  }

  /** Returns the value of `key`, from `computeValue` if it is not cached. A rejection is not cached. */
  getOrCompute(key: string, computeValue: () => Promise<Value>): Promise<Value> {
    const entry = this.#entries.get(key) ?? this.#createEntry(key, computeValue());
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    entry.expiryTimer.refresh();
    return entry.promise;
  }

  clear(): void {
    for (const key of this.#entries.keys()) this.#deleteEntry(key);
  }

  #createEntry(key: string, promise: Promise<Value>): CacheEntry<Value> {
    const expiryTimer = setTimeout(() => this.#deleteEntry(key), this.#idleTimeoutMs).unref();
    const entry = { promise, byteCount: 0, expiryTimer };
    const isCached = () => this.#entries.get(key) === entry;
    promise.then(
      (value) => {
        if (!isCached()) return;
        entry.byteCount = this.#countBytes(value);
        this.#byteCount += entry.byteCount;
        for (const [otherKey, other] of this.#entries) {
          if (this.#byteCount <= this.#maxBytes) break;
          if (other !== entry && other.byteCount > 0) this.#deleteEntry(otherKey);
        }
      },
      () => isCached() && this.#deleteEntry(key),
    );
    return entry;
  }

  #deleteEntry(key: string): void {
    const entry = this.#entries.get(key);
    clearTimeout(entry?.expiryTimer);
    this.#byteCount -= entry?.byteCount ?? 0;
    this.#entries.delete(key);
  }
}
