import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { MAGISTER } from "../../engine/audience.ts";
import { getMaxImageBytes, LIMITS, toMegabytes } from "../../engine/limits.ts";
import { createRefusal } from "../../engine/refusal.ts";
import { imageIdSchema } from "../../engine/validation/schemas.ts";
import type { Store } from "../../storage/store.ts";
import { getRequestSeat, requireSeat } from "../auth/seat-auth.ts";
import { disableBodyParsing, readBody } from "../http/body.ts";
import { ImageService } from "../images/image-service.ts";
import { limitExpensiveHandler } from "../rate-limit/throttles.ts";
import type { TableRegistry } from "../tables/table-registry.ts";

export async function addImageRoutes(app: FastifyInstance, registry: TableRegistry, store: Store): Promise<void> {
  const imageService = new ImageService(store, Date.now);
  await app.register(async (scope) => {
    requireSeat(scope, registry);
    disableBodyParsing(scope);

    scope.post(
      "/api/pictures",
      limitExpensiveHandler(app, "uploads", async (request) => {
        const authenticated = getRequestSeat(request);
        const maxBytes = getMaxImageBytes(authenticated.seat === MAGISTER);
        return imageService.add(
          authenticated,
          await readBody(request, maxBytes, createRefusal("picture.tooLarge", { limit: toMegabytes(maxBytes) })),
        );
      }),
    );

    scope.get<{ Params: { id: string }; Querystring: { scaled?: unknown; thumbnail?: unknown } }>(
      "/api/pictures/:id",
      async (request, reply) => {
        const authenticated = getRequestSeat(request);
        const id = imageIdSchema.safeParse(request.params.id).data;
        const image = id && (await imageService.find(authenticated, id));
        if (!image) return reply.code(404).send(createRefusal("refusal.notFound"));
        // A browser may cache the image, but must revalidate each time, since access can be revoked.
        const etag = `"${id}"`;
        reply.headers({ "cache-control": "private, no-cache", vary: "authorization", etag });
        if (request.headers["if-none-match"] === etag) return reply.code(304).send();
        if (request.query.thumbnail === "true")
          return reply.type("image/webp").send(await imageService.loadThumbnail(authenticated.host.record.id, image));
        if (request.query.scaled === "true" && image.width * image.height > LIMITS.displayedPicturePixels) {
          const { type, bytes } = await imageService.loadScaled(authenticated.host.record.id, image);
          return reply.type(type).send(bytes);
        }
        const content = Readable.from(store.readImage(authenticated.host.record.id, id), { objectMode: false });
        return reply.type(image.type).header("content-length", image.size).send(content);
      },
    );
  });
}
