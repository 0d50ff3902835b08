import type { FastifyInstance } from "fastify";
import { MAGISTER } from "../../engine/audience.ts";
import type { Store } from "../../storage/store.ts";
import { generateKey, hashKey } from "../auth/keys.ts";
import { getBearerToken, getMagisterSeat, requireSeat } from "../auth/seat-auth.ts";
import type { TableRegistry } from "../tables/table-registry.ts";

/**
 * Replacing the Magister's link takes two requests: one adds a key, and one made with that key revokes the others.
 * A lost response therefore never leaves the Magister without a working key.
 */
export async function addMagisterKeyRoutes(app: FastifyInstance, registry: TableRegistry, store: Store): Promise<void> {
  await app.register(async (scope) => {
    requireSeat(scope, registry);
    scope.post("/api/magister-keys", async (request) => {
      const { record } = getMagisterSeat(request);
      const key = generateKey();
      await store.commit(record.id, { entries: [], keys: [{ seat: MAGISTER, hash: hashKey(key) }] });
      return { key };
    });
    scope.delete("/api/magister-keys/others", async (request) => {
      await getMagisterSeat(request).host.keys.revokeOtherMagisterKeys(getBearerToken(request) as string);
      return null;
    });
  });
}
