import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { createRefusal } from "../../engine/refusal.ts";
import { TILE_SPANS } from "../../map/tiles.ts";
import type { Store } from "../../storage/store.ts";
import { getRequestSeat, requireSeat } from "../auth/seat-auth.ts";
import { limitExpensiveHandler } from "../rate-limit/throttles.ts";
import type { TableRegistry } from "../tables/table-registry.ts";
import { TileService } from "../tiles/tile-service.ts";

const indexSchema = z
  .string()
  .regex(/^\d{1,3}$/)
  .transform(Number);
const tileSchema = z.object({ span: indexSchema.pipe(z.literal(TILE_SPANS)), column: indexSchema, row: indexSchema });

export async function addTileRoutes(app: FastifyInstance, registry: TableRegistry, store: Store): Promise<void> {
  const tileService = new TileService(store);
  app.addHook("onClose", async () => tileService.clearCaches());
  await app.register(async (scope) => {
    requireSeat(scope, registry);

    scope.get(
      "/api/tiles/:span/:column/:row",
      limitExpensiveHandler(app, "tiles", async (request, reply) => {
        const { unmasked, version } = request.query as Record<string, unknown>;
        const address = tileSchema.safeParse(request.params).data;
        const tile =
          address && (await tileService.find(getRequestSeat(request), { ...address, isUnmasked: unmasked === "true" }));
        // `version` is a precondition, so that a client never displays a tile as that of another scene or mask.
        if (!tile || (version ?? tile.version) !== tile.version)
          return reply.code(404).send(createRefusal("refusal.notFound"));
        const { jpeg, etag } = await tile.loadContent();
        // A browser may cache the tile, but must revalidate each time, since a space can become unexplored.
        reply.headers({ "cache-control": "private, no-cache", vary: "authorization", etag });
        return request.headers["if-none-match"] === etag ? reply.code(304).send() : reply.type("image/jpeg").send(jpeg);
      }),
    );
  });
}
