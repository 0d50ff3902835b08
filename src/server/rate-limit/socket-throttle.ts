import type { WebSocket } from "ws";
import type { Rates } from "./rates.ts";

export type SocketRate = "commands" | "previews" | "logPages" | "newKeys" | "markers" | "pings" | "socketBytes";

/** An idle client may send this duration's allowance of a rate in one burst. */
const BURST_MS = 10_000;
/** Enough to fill a commit. A large message uses one more permit per `BYTES_PER_PERMIT`. */
const MAX_PERMITS = 128;
const BYTES_PER_PERMIT = 16 * 1024;

/**
 * Dispatches a socket's messages in order, within the rate and concurrency limits. The socket is paused while any
 * message is queued, so backpressure reaches the sender and no message is refused or lost.
 */
export class SocketThrottle {
  readonly #socket: WebSocket;
  readonly #rates: Rates;
  readonly #handleMessage: (message: Buffer) => Promise<void>;
  readonly #queue: Buffer[] = [];
  /** For each rate, the time at which the allowance covers all usage so far. */
  readonly #refilledAt: Partial<Record<SocketRate, number>> = {};
  /** 1 until the first message, which authenticates the client, has been handled. */
  #permitLimit = 1;
  #usedPermits = 0;
  #now = 0;
  #throttledUntil = 0;
  #resumeTimer: NodeJS.Timeout | undefined;

  /** `handleMessage` must not reject. */
  constructor(socket: WebSocket, rates: Rates, handleMessage: (message: Buffer) => Promise<void>) {
    this.#socket = socket;
    this.#rates = rates;
    this.#handleMessage = handleMessage;
    socket.on("message", (message: Buffer) => {
      this.#queue.push(message);
      this.#drainQueue();
    });
    socket.on("close", () => {
      this.#queue.length = 0;
      clearTimeout(this.#resumeTimer);
    });
  }

  /**
   * Counts the current message as `amount` units of `rate`. Later messages are delayed if the allowance is exhausted.
   */
  consumeRate(rate: SocketRate, amount = 1): void {
    const startTime = Math.max(this.#refilledAt[rate] ?? Number.NEGATIVE_INFINITY, this.#now - BURST_MS);
    const refilledAt = startTime + (amount * 1000) / this.#rates[rate];
    this.#refilledAt[rate] = refilledAt;
    if (refilledAt > this.#throttledUntil) this.#throttledUntil = refilledAt;
  }

  #drainQueue(): void {
    while (this.#queue.length > 0 && this.#usedPermits < this.#permitLimit && !this.#isThrottled()) {
      const message = this.#queue.shift() as Buffer;
      const permitCount = 1 + Math.floor(message.length / BYTES_PER_PERMIT);
      this.#usedPermits += permitCount;
      this.consumeRate("socketBytes", message.length);
      void this.#handleMessage(message).then(() => {
        this.#usedPermits -= permitCount;
        this.#permitLimit = MAX_PERMITS;
        this.#drainQueue();
      });
    }
    if (this.#queue.length > 0) this.#socket.pause();
    else if (this.#socket.isPaused) this.#socket.resume();
  }

  #isThrottled(): boolean {
    this.#now = performance.now();
    if (this.#now >= this.#throttledUntil) return false;
    this.#resumeTimer ??= setTimeout(() => {
      this.#resumeTimer = undefined;
      this.#drainQueue();
    }, this.#throttledUntil - this.#now);
    return true;
  }
}
