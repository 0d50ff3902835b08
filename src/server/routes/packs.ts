import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { getPackCast } from "../../engine/packs/cast.ts";
import { isAdventure } from "../../engine/packs/pack.ts";
import { translateDesign } from "../../engine/packs/texts.ts";
import { createRefusal } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import type { ShippedPackInfo } from "../../protocol/packs.ts";
import { getMagisterSeat, requireSeat } from "../auth/seat-auth.ts";
import { disableBodyParsing } from "../http/body.ts";
import { readerSchema } from "../http/reader-schema.ts";
import { listShippedPacks, loadShippedPack } from "../packs/shipped.ts";
import { createRateLimitHook, limitExpensiveHandler } from "../rate-limit/throttles.ts";
import type { HostDependencies } from "../tables/host-dependencies.ts";
import type { TableRegistry } from "../tables/table-registry.ts";

/** A shipped pack changes only with an update of the server. */
const CAST_MAX_AGE_SECONDS = 3600;

const exportQuerySchema = z.object({ format: z.enum(["zip", "json"]).optional() });

// Imported lazily, because the module loads every catalogue.
const importHandlers = () => import("../packs/handlers.ts");

/** Registers the routes that describe the shipped packs, and that move a pack into or out of a table. */
export async function addPackRoutes(
  app: FastifyInstance,
  registry: TableRegistry,
  dependencies: HostDependencies,
): Promise<void> {
  const { store } = dependencies;
  app.get("/api/packs", async (request) => {
    const { language } = parseInput(readerSchema, request.query);
    return (await listShippedPacks()).map(({ id, isDefault, pack }): ShippedPackInfo => {
      const { name, description, icon } = translateDesign(pack.world, pack.translations[language]);
      return {
        id,
        game: pack.game,
        name,
        description,
        icon,
        isDefault,
        isAdventure: isAdventure(pack),
        options: pack.options,
      };
    });
  });
  app.get<{ Params: { pack: string } }>("/api/packs/:pack/cast", async (request, reply) => {
    const { language } = parseInput(readerSchema, request.query);
    const shippedPack = await loadShippedPack(request.params.pack);
    if (!shippedPack) return reply.code(404).send(createRefusal("refusal.noSuchPack"));
    reply.header("cache-control", `public, max-age=${CAST_MAX_AGE_SECONDS}`);
    return getPackCast(shippedPack, language);
  });

  await app.register(async (scope) => {
    disableBodyParsing(scope);
    const onRequest = [app.requireOwner, createRateLimitHook(app, "newTables"), createRateLimitHook(app, "imports")];
    scope.post("/api/tables/from-pack", { onRequest }, async (request, reply) => {
      reply.header("cache-control", "no-store");
      const result = await (await importHandlers()).handleCreation(registry, request);
      return reply.code("key" in result ? 200 : 400).send(result);
    });
  });

  await app.register(async (scope) => {
    requireSeat(scope, registry);
    disableBodyParsing(scope);
    for (const [url, action] of [
      ["/api/pack/preview", "preview"],
      ["/api/pack", "apply"],
    ] as const)
      scope.post(
        url,
        limitExpensiveHandler(app, "packImports", async (request, reply) => {
          const { host } = getMagisterSeat(request);
          const result = await (await importHandlers()).handleMerge(dependencies, host, request, action);
          return reply.code(action === "apply" && result.problems.length > 0 ? 400 : 200).send(result);
        }),
      );
    scope.get(
      "/api/pack/contents",
      limitExpensiveHandler(app, "exports", async (request) =>
        (await importHandlers()).handleContents(store, getMagisterSeat(request).host, request),
      ),
    );
    scope.get(
      "/api/pack",
      limitExpensiveHandler(app, "exports", async (request, reply) => {
        const { host } = getMagisterSeat(request);
        const { format } = parseInput(exportQuerySchema, request.query);
        if (format === "json") return (await importHandlers()).handleJsonExport(store, host);
        const archive = await (await importHandlers()).handleExport(store, host);
        return reply.type(archive.type).header("content-length", archive.size).send(Readable.from(archive.stream()));
      }),
    );
  });
}
