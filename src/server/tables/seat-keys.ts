import { MAGISTER, SCREEN, type SeatId } from "../../engine/audience.ts";
import { validateManagingSeat } from "../../engine/owner.ts";
import { createRefusal, type Refusal } from "../../engine/refusal.ts";
import type { ResponseByRequestType } from "../../protocol/messages.ts";
import type { ScreenRequest } from "../../protocol/requests.ts";
import { generateKey, generateScreenKey, hashKey } from "../auth/keys.ts";
import type { HostDependencies } from "./host-dependencies.ts";
import type { SeatRequests } from "./seat-requests.ts";
import type { TableCache } from "./table-cache.ts";

/** Replaces and revokes the keys of one table's seats, and dismisses the devices that used them. */
export class SeatKeys {
  readonly #cache: TableCache;
  readonly #dependencies: HostDependencies;
  readonly #seatRequests: SeatRequests;
  #accessVersion = 0;

  constructor(cache: TableCache, dependencies: HostDependencies, seatRequests: SeatRequests) {
    this.#cache = cache;
    this.#dependencies = dependencies;
    this.#seatRequests = seatRequests;
  }

  /** Replaces the key of a player's `seat`, and dismisses every device that used the old one. */
  moveSeat(requester: SeatId, seat: SeatId): Promise<{ key: string } | Refusal> {
    return this.#cache.withCurrentState(async ({ table }) => {
      const refusal = validateManagingSeat(table, requester);
      if (refusal) return refusal;
      if (!table.players.includes(seat)) return createRefusal("refusal.noSuchSeat");
      const key = generateKey();
      await this.#replaceKeys(seat, key);
      return { key };
    });
  }

  /** Revokes every Magister key but `key`, and dismisses the devices that used them. */
  revokeOtherMagisterKeys(key: string): Promise<void> {
    return this.#cache.runSerially(() => this.#replaceKeys(MAGISTER, key));
  }

  /**
   * Manages the shared screen's key. "check" returns the given key if it is still valid; any other action revokes it,
   * and "renew" returns a new one.
   */
  shareScreen(
    requester: SeatId,
    { action, key: currentKey }: ScreenRequest,
  ): Promise<ResponseByRequestType["shareScreen"] | Refusal> {
    return this.#cache.withCurrentState(async ({ table }) => {
      const refusal = validateManagingSeat(table, requester);
      if (refusal) return refusal;
      if (!this.#cache.game.tabletop) return createRefusal("refusal.tabletopOnly");
      if (action === "check") {
        const keyOwner = await this.#dependencies.store.findSeatByKey(hashKey(currentKey ?? ""));
        return { key: keyOwner?.table === this.#cache.record.id && keyOwner.seat === SCREEN ? currentKey : undefined };
      }
      const key = action === "renew" ? generateScreenKey() : undefined;
      await this.#replaceKeys(SCREEN, key);
      return { key };
    });
  }

  /** Reloads the keys if another process has changed them. Call it from a task in the cache's queue. */
  async applyAccessVersion(accessVersion: number): Promise<void> {
    if (accessVersion !== this.#accessVersion) await this.#reloadAccess();
    else this.#seatRequests.hideExpired();
    this.#accessVersion = accessVersion;
  }

  async #replaceKeys(seat: SeatId, key: string | undefined): Promise<void> {
    const keys = key ? [{ seat, hash: hashKey(key) }] : [];
    await this.#dependencies.store.commit(this.#cache.record.id, { entries: [], revoked: [seat], keys });
    // `applyAccessVersion` retries on failure, and the caller must still receive the new key.
    await this.#reloadAccess().catch(this.#dependencies.reportError);
  }

  /** Dismisses devices whose keys were revoked, then reloads the Magister's seat requests. */
  async #reloadAccess(): Promise<void> {
    if (this.#cache.subscribers.isEmpty) return;
    const keys = await this.#dependencies.store.getKeyHashes(this.#cache.record.id);
    const revokedSubscribers = this.#cache.subscribers.removeWhere((_, keyHash) => !keys.has(keyHash));
    // Only the log distinguishes a removed seat from a moved one.
    const state = await this.#cache.loadCurrent().catch(() => undefined);
    for (const { seat, isImpersonating, dismiss } of revokedSubscribers) {
      if (seat === MAGISTER || isImpersonating) dismiss("revoked");
      else dismiss(seat === SCREEN || state?.table.players.includes(seat) ? "moved" : "removed");
    }
    await this.#seatRequests.reload();
  }
}
