import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { assertNoRefusal } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import type { SeatRequestStatus } from "../../protocol/messages.ts";
import { idSchema } from "../../protocol/requests.ts";
import type { Store } from "../../storage/store.ts";
import { getBearerToken, getManagerSeat, requireSeat } from "../auth/seat-auth.ts";
import type { TableRegistry } from "../tables/table-registry.ts";

const resolutionSchema = z.object({ isApproved: z.boolean() });

/**
 * The requester's routes authenticate with the request's key, which grants no other access. `POST
 * /api/codes/:code/seats` creates a request.
 */
export async function addSeatRequestRoutes(app: FastifyInstance, registry: TableRegistry, store: Store): Promise<void> {
  const url = "/api/tables/:table/seat-request";
  async function handleRequester(
    request: FastifyRequest<{ Params: { table: string } }>,
    reply: FastifyReply,
  ): Promise<SeatRequestStatus> {
    reply.header("cache-control", "no-store");
    const key = getBearerToken(request) ?? "";
    const record = await store.findTable(parseInput(idSchema, request.params.table));
    if (!record) return { status: "closed" };
    const { seatRequests } = await registry.getHost(record);
    if (request.method === "DELETE") await seatRequests.withdraw(key);
    return seatRequests.getStatus(key);
  }
  app.get(url, handleRequester).delete(url, handleRequester);

  await app.register(async (scope) => {
    requireSeat(scope, registry);
    scope.put<{ Params: { request: string } }>("/api/seat-requests/:request", async (request) => {
      const { seatRequests } = (await getManagerSeat(request)).host;
      const { isApproved } = parseInput(resolutionSchema, request.body);
      assertNoRefusal((await seatRequests.resolve(request.params.request, isApproved)) ?? undefined);
      return null;
    });
  });
}
