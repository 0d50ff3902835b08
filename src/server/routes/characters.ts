import type { FastifyInstance, FastifyRequest } from "fastify";
import { LIMITS } from "../../engine/limits.ts";
import { createRefusal, refuse } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import { decodeUtf8 } from "../../util/utf8.ts";
import { getRequestSeat, requireSeat } from "../auth/seat-auth.ts";
import { disableBodyParsing, readBody } from "../http/body.ts";
import { contentLanguageSchema, readerSchema } from "../http/reader-schema.ts";
import { limitExpensiveHandler } from "../rate-limit/throttles.ts";
import type { TableRegistry } from "../tables/table-registry.ts";

// Imported lazily, because the module loads every game.
const importCharacterFiles = () => import("../campaigns/character-files.ts");

/** Registers the routes that download a character file and validate an uploaded one. */
export async function addCharacterRoutes(app: FastifyInstance, registry: TableRegistry): Promise<void> {
  await app.register(async (scope) => {
    requireSeat(scope, registry);
    scope.get(
      "/api/characters/:who",
      limitExpensiveHandler(
        app,
        "characterFiles",
        async (request: FastifyRequest<{ Params: { who: string } }>, reply) => {
          const { host, seat } = getRequestSeat(request);
          const { language } = parseInput(contentLanguageSchema, request.query);
          const text = await (await importCharacterFiles()).exportCharacterFile(
            host,
            seat,
            request.params.who,
            language,
          );
          return text
            ? reply.type("application/yaml").send(text)
            : reply.code(404).send(createRefusal("refusal.notFound"));
        },
      ),
    );
  });

  await app.register(async (scope) => {
    requireSeat(scope, registry);
    disableBodyParsing(scope);
    scope.post(
      "/api/characters/read",
      limitExpensiveHandler(app, "characterFiles", async (request) => {
        const { host, seat } = getRequestSeat(request);
        if (!(await host.isSeated(seat))) refuse("refusal.onlyLooking");
        const tooLarge = createRefusal("character.tooLarge", { limit: LIMITS.requestBytes / 1024 });
        const text = decodeUtf8(await readBody(request, LIMITS.requestBytes, tooLarge)) ?? refuse("character.notText");
        return (await importCharacterFiles()).readCharacterUpload(
          host,
          seat,
          text,
          parseInput(readerSchema, request.query).language,
        );
      }),
    );
  });
}
