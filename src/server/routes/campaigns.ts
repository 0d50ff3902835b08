import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import { createRefusal } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import type { ImportedTable } from "../../protocol/campaigns.ts";
import { getMagisterSeat, getManagerSeat, requireSeat } from "../auth/seat-auth.ts";
import { authorizeExport } from "../campaigns/authorize-export.ts";
import { exportCampaign } from "../campaigns/export.ts";
import { createDisconnectSignal, disableBodyParsing, streamBody } from "../http/body.ts";
import { createRateLimitHook, limitExpensiveHandler } from "../rate-limit/throttles.ts";
import type { HostDependencies } from "../tables/host-dependencies.ts";
import type { TableRegistry } from "../tables/table-registry.ts";
import { addPersonalDataRoutes } from "./personal-data.ts";

const exportQuerySchema = z.object({
  withPrivate: z.stringbool().optional(),
  withoutPersonal: z.stringbool().optional(),
});
const archiveSchema = z.object({ archived: z.boolean() });

/** Registers the routes that import, export, archive, erase and delete a table. */
export async function addCampaignRoutes(
  app: FastifyInstance,
  registry: TableRegistry,
  dependencies: HostDependencies,
  getAddress: () => string | undefined,
): Promise<void> {
  await addPersonalDataRoutes(app, registry, dependencies);

  // Requires the same authorisation as creating a table.
  await app.register(async (scope) => {
    disableBodyParsing(scope);
    const onRequest = [app.requireOwner, createRateLimitHook(app, "imports")];
    scope.post("/api/campaigns", { onRequest }, async (request, reply): Promise<ImportedTable> => {
      reply.header("cache-control", "no-store");
      const tooLarge = createRefusal("campaign.tooLarge", { limit: toMegabytes(LIMITS.campaignBytes) });
      const body = streamBody(request, LIMITS.campaignBytes, tooLarge);
      // Abort the import on disconnect, since no client would receive the table's keys.
      const signal = createDisconnectSignal(reply);
      const { importValidatedCampaign, withValidatedCampaign } = await import("../campaigns/import.ts");
      const imported = await withValidatedCampaign(
        body,
        (campaign) => importValidatedCampaign(dependencies, campaign, signal),
        { signal },
      );
      return { ...imported, address: getAddress() };
    });
  });

  await app.register(async (scope) => {
    requireSeat(scope, registry, { evenIfArchived: true });
    scope.get(
      "/api/campaign",
      limitExpensiveHandler(app, "exports", async (request, reply) => {
        const { record, host } = getMagisterSeat(request);
        const options = parseInput(exportQuerySchema, request.query);
        await authorizeExport(dependencies, host, options);
        const text = exportCampaign(dependencies.store, record, options);
        return reply.type("application/json; charset=utf-8").send(Readable.from(text, { objectMode: false }));
      }),
    );
    scope.patch("/api/campaign", async (request) => {
      const { record } = await getManagerSeat(request);
      await registry.setArchived(record.id, parseInput(archiveSchema, request.body).archived);
      return null;
    });
    scope.delete("/api/campaign", async (request) => {
      await registry.deleteTable((await getManagerSeat(request)).record.id);
      return null;
    });
  });
}
