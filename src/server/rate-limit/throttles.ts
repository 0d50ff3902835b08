import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { MAGISTER } from "../../engine/audience.ts";
import { getMaxImageBytes } from "../../engine/limits.ts";
import { createRefusal, type Refusal } from "../../engine/refusal.ts";
import { getRequestSeat } from "../auth/seat-auth.ts";
import { HttpError } from "../http/http-error.ts";
import { ADDRESS_RATE_MULTIPLIER, type Rate } from "./rates.ts";

/** An IPv6 subnet counts as one address, since one client usually controls all of it. */
export const getClientAddress = (request: FastifyRequest) => normalizeIP(request.ip ?? "");

/** A non-blocking counting semaphore for each key. */
export class KeyedSemaphore {
  readonly #limit: number;
  readonly #usedByKey = new Map<string, number>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  /**
   * Acquires `count` permits for `key`. Returns a release function to call exactly once, or undefined if `key` has
   * already reached `limit`.
   */
  acquire(key: string, count = 1): (() => void) | undefined {
    const usedCount = this.#usedByKey.get(key) ?? 0;
    if (usedCount >= this.#limit) return undefined;
    this.#usedByKey.set(key, usedCount + count);
    return () => {
      const remainingCount = (this.#usedByKey.get(key) as number) - count;
      if (remainingCount > 0) this.#usedByKey.set(key, remainingCount);
      else this.#usedByKey.delete(key);
    };
  }
}

interface ThrottleOptions {
  getKey?(request: FastifyRequest): string;
  multiplier?: number;
  refused?: Refusal;
}

/**
 * Counts `request`, or only checks if `isCounted` is false. Rejects with `HttpError` once the per-minute limit is
 * exceeded.
 */
export type Throttle = (request: FastifyRequest, isCounted?: boolean) => Promise<void>;

export function createThrottle(app: FastifyInstance, rate: Rate, options: ThrottleOptions = {}): Throttle {
  const { getKey = getClientAddress, multiplier = 1, refused = createRefusal("refusal.tooManyRequests") } = options;
  const checkLimit = app.createRateLimit({
    max: app.rates[rate] * multiplier,
    timeWindow: "1 minute",
    keyGenerator: getKey,
  });
  return async (request, isCounted = true) => {
    const result = await checkLimit(request, { increment: isCounted });
    if (!result.isAllowed && result.isExceeded) throw new HttpError(rate, 429, refused, result.ttlInSeconds);
  };
}

/** Returns a hook that enforces `rate` per minute per address. */
export function createRateLimitHook(app: FastifyInstance, rate: Rate): (request: FastifyRequest) => Promise<void> {
  const checkLimit = createThrottle(app, rate);
  return (request) => checkLimit(request);
}

function getSeatKey(request: FastifyRequest): string {
  const { record, seat } = getRequestSeat(request);
  return `${record.id} ${seat}`;
}

const BYTES_PER_PERMIT = 4 * 1024 * 1024;

/**
 * An upload is buffered in memory, so a large one needs several permits. One of unknown length counts as the maximum
 * size.
 */
function computePermitCount(request: FastifyRequest): number {
  const { headers } = request;
  const maxBytes = getMaxImageBytes(getRequestSeat(request).seat === MAGISTER);
  const size = headers["transfer-encoding"] ? maxBytes : Number(headers["content-length"] ?? 0);
  return 1 + Math.floor(Math.min(size, maxBytes) / BYTES_PER_PERMIT);
}

/**
 * Wraps `handle` with per-seat, per-address and concurrency limits. The seat is checked first, so that one seat cannot
 * exhaust its address's limit.
 */
export function limitExpensiveHandler<Request extends FastifyRequest>(
  app: FastifyInstance,
  rate: Rate,
  handle: (request: Request, reply: FastifyReply) => Promise<unknown>,
): typeof handle {
  const throttleSeat = createThrottle(app, rate, { getKey: getSeatKey });
  const throttleAddress = createThrottle(app, rate, { multiplier: ADDRESS_RATE_MULTIPLIER });
  return async (request, reply) => {
    await throttleSeat(request);
    await throttleAddress(request);
    const release = app.expensiveRequests.acquire(getClientAddress(request), computePermitCount(request));
    if (!release) throw new HttpError("costlyAtOnce", 429, createRefusal("refusal.tooManyRequests"), 1);
    try {
      return await handle(request, reply);
    } finally {
      // Release only when both the handler has finished and the response has closed, which can happen in either order.
      if (reply.raw.closed || request.raw.socket?.destroyed !== false) release();
      else reply.raw.once("close", release);
    }
  };
}
