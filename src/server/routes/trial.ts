import type { FastifyInstance } from "fastify";
import type { Store } from "../../storage/store.ts";
import { createRateLimitHook } from "../rate-limit/throttles.ts";
import type { TableRegistry } from "../tables/table-registry.ts";

/** Registers the route of “Play from here”. It has the limits of any other table that is created from a pack. */
export function addTrialRoute(app: FastifyInstance, registry: TableRegistry, store: Store): void {
  const onRequest = [app.requireOwner, createRateLimitHook(app, "newTables"), createRateLimitHook(app, "imports")];
  app.post("/api/tables/trial", { onRequest }, async (request, reply) => {
    reply.header("cache-control", "no-store");
    // Imported lazily, because the module loads every catalogue.
    const { createTrialTable } = await import("../packs/trial.ts");
    const result = await createTrialTable(registry, store, request.body);
    return reply.code("key" in result ? 200 : 400).send(result);
  });
}
