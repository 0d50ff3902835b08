import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { normalizeCode } from "../../engine/codes.ts";
import { createRefusal, isRefusal } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import type { Invitation, JoinInfo, PassGrant, PendingSeat, PublicSheet, SeatGrant } from "../../protocol/messages.ts";
import { newSeatSchema, newTableSchema } from "../../protocol/requests.ts";
import type { Store, TableRecord } from "../../storage/store.ts";
import { getRequestSeat, requireSeat, validateManagerRequest } from "../auth/seat-auth.ts";
import { contentLanguageSchema } from "../http/reader-schema.ts";
import { BruteForceLimiter } from "../rate-limit/brute-force-limiter.ts";
import { createRateLimitHook, createThrottle } from "../rate-limit/throttles.ts";
import type { TableRegistry } from "../tables/table-registry.ts";

type CodeRoute = { Params: { code: string } };

export const toInvitation = ({ id, name, game }: TableRecord): Invitation => ({ table: id, name, game });

const sendResult = (reply: FastifyReply, result: unknown) =>
  reply
    .code(isRefusal(result) ? 400 : 200)
    .header("cache-control", "no-store")
    .send(result);

/** Registers the routes for creating, looking up and joining a table, and for public sheets. */
export async function addTableRoutes(
  app: FastifyInstance,
  registry: TableRegistry,
  store: Store,
  getAddresses: () => string[],
): Promise<void> {
  const secret = await store.getSecret();
  // Separate limiters, so that invalid codes of one kind do not block the other.
  const [tableCodeLimiter, sheetCodeLimiter] = [new BruteForceLimiter(app, secret), new BruteForceLimiter(app, secret)];
  const throttleJoins = createThrottle(app, "joins");

  async function withTable(
    request: FastifyRequest<CodeRoute>,
    reply: FastifyReply,
    handle: (record: TableRecord) => unknown,
  ) {
    const code = normalizeCode(request.params.code);
    const record = await tableCodeLimiter.attemptLookup(request, code, () => store.findTableByCode(code));
    if (!record) return reply.code(404).send(createRefusal("refusal.noSuchCode"));
    return sendResult(reply, record.archived ? createRefusal("refusal.putAway") : await handle(record));
  }

  // Lets a page check authorisation before it uploads a large file or shows a form.
  app.get("/api/owner", { onRequest: app.requireOwner }, (_request, reply) => sendResult(reply, {}));

  app.post(
    "/api/tables",
    { onRequest: [app.requireOwner, createRateLimitHook(app, "newTables")] },
    async (request, reply) => {
      const newTable = parseInput(newTableSchema, request.body);
      const { game, pack, owner } = newTable;
      if (game !== undefined && pack === undefined && !owner)
        return sendResult(reply, await registry.create({ ...newTable, game }));
      const { createTableWithWorld } = await import("../packs/new-world.ts");
      return sendResult(reply, await createTableWithWorld(registry, newTable));
    },
  );

  app.get<CodeRoute>("/api/codes/:code", (request, reply) =>
    withTable(request, reply, async (record): Promise<Invitation & PassGrant> => {
      const host = await registry.getHost(record);
      const classNames = await host.listUnseatedChildren();
      const isLocked = await host.readState((_game, { settings }) => settings.locked);
      const pass = tableCodeLimiter.createPass(record.code);
      return {
        ...toInvitation(record),
        ...(classNames.length > 0 && { classNames }),
        ...(isLocked && { isLocked }),
        pass,
      };
    }),
  );

  app.post<CodeRoute>("/api/codes/:code/seats", (request, reply) =>
    withTable(request, reply, async (record) => {
      const { name, isReturning = false } = parseInput(newSeatSchema, request.body);
      await throttleJoins(request);
      const host = await registry.getHost(record);
      // A seat at a live event belongs to the crew, and can read every player's personal data.
      const needsApproval = isReturning || !host.game.tabletop;
      const seat = await (needsApproval ? host.seatRequests.create(name, isReturning) : host.addPlayer(name));
      return isRefusal(seat) ? seat : ({ ...toInvitation(record), ...seat } satisfies SeatGrant | PendingSeat);
    }),
  );

  app.get<{ Params: { table: string; code: string } }>("/api/tables/:table/sheets/:code", async (request, reply) => {
    const [table, code] = [request.params.table.replace(/\W/g, "_"), normalizeCode(request.params.code)];
    const { language } = parseInput(contentLanguageSchema, request.query);
    const sheetKey = `${table} ${code}`;
    const sheet = await sheetCodeLimiter.attemptLookup(
      request,
      sheetKey,
      async (): Promise<(PublicSheet & PassGrant) | undefined> => {
        const record = await store.findTable(table);
        if (!record || record.archived) return undefined;
        const publicSheet = await (await registry.getHost(record)).findPublicSheet(code, language);
        return (
          publicSheet && {
            ...publicSheet,
            game: record.game,
            event: record.name,
            pass: sheetCodeLimiter.createPass(sheetKey),
          }
        );
      },
    );
    return sheet ? sendResult(reply, sheet) : reply.code(404).send(createRefusal("refusal.noSuchSheet"));
  });

  await app.register(async (scope) => {
    requireSeat(scope, registry);
    scope.get("/api/pass", async (request): Promise<JoinInfo> => {
      const { record } = getRequestSeat(request);
      const addresses = getAddresses().slice(0, (await validateManagerRequest(request)) ? 1 : undefined);
      return { pass: tableCodeLimiter.createPass(record.code), addresses };
    });
  });
}
