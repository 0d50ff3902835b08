import type { FastifyInstance } from "fastify";
import { refuse } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import { getMagisterSeat, requireSeat } from "../auth/seat-auth.ts";
import { readerSchema } from "../http/reader-schema.ts";
import { limitExpensiveHandler } from "../rate-limit/throttles.ts";
import type { TableRegistry } from "../tables/table-registry.ts";
import { listTranslationRows } from "../tables/translation/translation-rows.ts";
import { loadHostedGameTexts } from "../tables/translation/view-translator.ts";

/** Registers the route of the translations editor, which cannot use the view: that is already translated. */
export async function addTranslationRoutes(app: FastifyInstance, registry: TableRegistry): Promise<void> {
  await app.register(async (scope) => {
    requireSeat(scope, registry);
    scope.get(
      "/api/translations",
      limitExpensiveHandler(app, "searches", async (request) => {
        const { host } = getMagisterSeat(request);
        if (!host.game.tabletop) refuse("refusal.tabletopOnly");
        const { language } = parseInput(readerSchema, request.query);
        const { builtIn } = await loadHostedGameTexts(host.game);
        return host.readInSteps((source) => listTranslationRows(source, builtIn, language));
      }),
    );
  });
}
