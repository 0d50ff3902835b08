/**
 * The default rate, concurrency and size limits. Override them with the `rates` setting of `startServer`. See
 * docs/hosting.md.
 */
export const RATES = {
  /** API requests per minute per address. */
  requests: 30_000,
  /** New WebSocket connections per minute per address. */
  newSockets: 6000,
  /** Table creations per minute per address. */
  newTables: 60,
  /** Campaign imports, or tables created from a pack's file, per minute per address. */
  imports: 20,
  /** Join attempts per minute per address. */
  joins: 600,
  /** Sign-ups sent or changed per minute per address. */
  signUps: 60,
  /** Reads of a sign-up page per minute per address. An open page polls three times a minute. */
  signUpReads: 1200,
  /** Invalid codes per minute per address. */
  wrongCodes: 20,
  /** Invalid owner keys per minute per address. */
  wrongOwnerKeys: 10,
  /**
   * Invalid codes per minute from one device. Lower than `wrongCodes`, so that one device cannot exhaust a shared
   * address's limit.
   */
  deviceWrongCodes: 8,

  /** Image uploads per minute per seat. */
  uploads: 300,
  /** Map tiles per minute per seat. */
  tiles: 6000,
  /** Character file uploads or downloads per minute per seat. */
  characterFiles: 300,
  /** Log searches per minute per seat. */
  searches: 240,
  /** Recaps per minute per seat. */
  recaps: 60,
  /** Previews and imports of packs per minute per seat. */
  packImports: 60,
  /** Campaign or pack exports per minute per seat. */
  exports: 20,

  /** Concurrent WebSocket connections per seat. */
  seatSockets: 20,
  /** Concurrent WebSocket connections per address. */
  addressSockets: 1000,
  /**
   * Concurrent uploads, map tiles, character files, searches, recaps and exports per address. A large upload counts as
   * several.
   */
  costlyAtOnce: 100,

  /** Maximum size of one table's log, in bytes. The Magister may exceed it by 10%. */
  logBytes: 1024 * 1024 * 1024,

  /** Commands per second per socket. A client that exceeds this or any later limit is throttled, not refused. */
  commands: 3000,
  /** Previewed commands per second per socket. */
  previews: 2000,
  /** Requests for older log pages per second per socket. */
  logPages: 20,
  /** Seat moves and shared-screen requests per second per socket. */
  newKeys: 20,
  /** Pings and ruler positions on the board, per second per socket. */
  markers: 20,
  /** Pings per second per socket. Malformed messages count as pings. */
  pings: 100,
  /** Received bytes per second per socket. */
  socketBytes: 2 * 1024 * 1024,
};

/** A value for each limit in `RATES`. */
export type Rates = typeof RATES;
export type Rate = keyof Rates;

/** The per-address limit, as a multiple of the per-seat limit. */
export const ADDRESS_RATE_MULTIPLIER = 5;

/**
 * Returns `RATES` with `overrides` applied. `Infinity` disables a limit. Throws a `RangeError` for an unknown name or a
 * value below 1.
 */
export function resolveRates(overrides: Partial<Rates> = {}): Rates {
  const rates = { ...RATES };
  for (const [name, rate] of Object.entries(overrides)) {
    if (!Object.hasOwn(RATES, name))
      throw new RangeError(`Unknown rate ${name}. Expected one of: ${Object.keys(RATES).join(", ")}`);
    if (rate === undefined) continue;
    if (!(rate >= 1)) throw new RangeError(`The rate ${name} must be at least 1, and is ${rate}`);
    rates[name as Rate] = Math.min(rate, Number.MAX_SAFE_INTEGER);
  }
  return rates;
}
