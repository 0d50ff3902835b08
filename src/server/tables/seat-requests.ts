import { MAGISTER } from "../../engine/audience.ts";
import { LIMITS } from "../../engine/limits.ts";
import { isSameName } from "../../engine/lookup.ts";
import { createRefusal, isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { PendingSeat, SeatRequestStatus, SeatRequestView } from "../../protocol/messages.ts";
import { type Change, ConflictError, type SeatRequestRecord } from "../../storage/store.ts";
import { deriveId, generateId, generateKey, hashKey } from "../auth/keys.ts";
import { type CommandEnvelope, createJoinEnvelope } from "./command-envelope.ts";
import type { HostDependencies } from "./host-dependencies.ts";
import type { CachedTable, TableCache } from "./table-cache.ts";

const LIFETIME_MS = LIMITS.seatRequestHours * 3_600_000;
const ALREADY_RESOLVED = createRefusal("refusal.seatRequestClosed");

const getCheckNumber = (hash: string) => 100 + (Buffer.from(hash, "base64url").readUInt32BE() % 900);

function toView({ hash, name, seat }: SeatRequestRecord): SeatRequestView {
  return { id: deriveId(hash), name, seat, checkNumber: getCheckNumber(hash) };
}

/** Returns the seat that `name` requests, null for a new seat, or a refusal. */
function findRequestedSeat(
  { table, people }: CachedTable,
  name: string,
  isReturning: boolean,
): string | null | Refusal {
  const seat = table.players.find((player) => isSameName(people[player] ?? "", name));
  if (isReturning && seat) return seat;
  if (table.settings.locked) return createRefusal("refusal.locked");
  if (isReturning) return createRefusal("refusal.noSuchPlayer", { name });
  return seat || isSameName(MAGISTER, name) ? createRefusal("refusal.nameTaken", { name }) : null;
}

/**
 * One table's seat requests, from new crew or from a player whose browser has lost its key. They are stored outside the
 * log, so any server can resolve one. The commit that grants the seat also deletes the request.
 */
export class SeatRequests {
  readonly #cache: TableCache;
  readonly #dependencies: HostDependencies;
  readonly #submitEnvelope: (envelope: CommandEnvelope) => Promise<Refusal | null>;
  /** The requests last published to the Magister. */
  #publishedRequests: SeatRequestRecord[] = [];

  constructor(
    cache: TableCache,
    dependencies: HostDependencies,
    submitEnvelope: (envelope: CommandEnvelope) => Promise<Refusal | null>,
  ) {
    this.#cache = cache;
    this.#dependencies = dependencies;
    this.#submitEnvelope = submitEnvelope;
  }

  create(name: string, isReturning: boolean): Promise<Pick<PendingSeat, "key" | "person" | "checkNumber"> | Refusal> {
    return this.#cache.withCurrentState(async (state) => {
      const seat = findRequestedSeat(state, name, isReturning);
      if (isRefusal(seat)) return seat;
      if ((await this.#listPending()).length >= LIMITS.seatRequests)
        return createRefusal("refusal.tooManySeatRequests", { limit: LIMITS.seatRequests });
      const key = generateKey();
      const hash = hashKey(key);
      const person = (seat && state.people[seat]) ?? name;
      await this.#commitChange({
        seatRequest: { hash, name: person, seat, expiresAt: this.#dependencies.getTime() + LIFETIME_MS },
      });
      return { key, person, checkNumber: getCheckNumber(hash) };
    });
  }

  async getStatus(key: string): Promise<SeatRequestStatus> {
    const hash = hashKey(key);
    // In this order, an approval between the two reads cannot be mistaken for a refusal.
    if ((await this.#listPending()).some((request) => request.hash === hash)) return { status: "pending" };
    const keyOwner = await this.#dependencies.store.findSeatByKey(hash);
    return keyOwner?.table === this.#cache.record.id
      ? { status: "approved", seat: keyOwner.seat }
      : { status: "closed" };
  }

  async withdraw(key: string): Promise<void> {
    if ((await this.getStatus(key)).status === "pending") await this.#closeRequest(hashKey(key));
  }

  /** Approving a request for an existing seat adds a key to it. The seat's other devices stay connected. */
  async resolve(id: string, isApproved: boolean): Promise<Refusal | null> {
    const request = (await this.#listPending()).find(({ hash }) => deriveId(hash) === id);
    if (!request) return ALREADY_RESOLVED;
    const { hash, seat } = request;
    if (!isApproved) return this.#closeRequest(hash);
    return seat ? this.#closeRequest(hash, [{ seat, hash }]) : this.#grantNewSeat(request);
  }

  /** Must be called inside `TableCache.runSerially`. */
  async reload(): Promise<void> {
    this.#publishRequests(await this.#listPending());
  }

  hideExpired(): void {
    const unexpired = this.#publishedRequests.filter(({ expiresAt }) => expiresAt > this.#dependencies.getTime());
    if (unexpired.length < this.#publishedRequests.length) this.#publishRequests(unexpired);
  }

  async #grantNewSeat({ hash, name }: SeatRequestRecord): Promise<Refusal | null> {
    const refused = await this.#submitEnvelope({
      ...createJoinEnvelope(generateId(), name, hash),
      seatRequest: hash,
      validate: async () =>
        (await this.#listPending()).some((request) => request.hash === hash) ? null : ALREADY_RESOLVED,
    });
    await this.#cache.runSerially(() => this.reload());
    if (refused?.refused.key === "refusal.locked") return createRefusal("refusal.unlockFirst", { name });
    if (refused?.refused.key === "refusal.nameTaken") return createRefusal("refusal.requestedNameTaken", { name });
    return refused;
  }

  #closeRequest(hash: string, keys: Change["keys"] = []): Promise<Refusal | null> {
    return this.#cache.runSerially(async () => {
      try {
        await this.#commitChange({ resolvedSeatRequests: [hash], keys });
        return null;
      } catch (error) {
        if (error instanceof ConflictError) return ALREADY_RESOLVED;
        throw error;
      }
    });
  }

  async #commitChange(change: Omit<Change, "entries">): Promise<void> {
    await this.#dependencies.store.commit(this.#cache.record.id, { entries: [], ...change });
    await this.reload();
  }

  #listPending(): Promise<SeatRequestRecord[]> {
    return this.#dependencies.store.listSeatRequests(this.#cache.record.id, this.#dependencies.getTime());
  }

  #publishRequests(requests: SeatRequestRecord[]): void {
    this.#publishedRequests = requests;
    this.#cache.subscribers.publishSeatRequests(requests.map(toView));
  }
}
