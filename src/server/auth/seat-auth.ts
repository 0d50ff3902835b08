import type { FastifyInstance, FastifyRequest } from "fastify";
import { MAGISTER } from "../../engine/audience.ts";
import { validateManagingSeat } from "../../engine/owner.ts";
import { assertNoRefusal, createRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import type { AuthenticatedSeat, TableRegistry } from "../tables/table-registry.ts";

const seatsByRequest = new WeakMap<FastifyRequest, AuthenticatedSeat>();

export const getBearerToken = ({ headers }: FastifyRequest) => /^Bearer (.+)$/i.exec(headers.authorization ?? "")?.[1];

/**
 * Requires a seat key on every route of `scope`, before the body is read. The key is in a header, since URLs are
 * commonly logged.
 */
export function requireSeat(scope: FastifyInstance, registry: TableRegistry, { evenIfArchived = false } = {}): void {
  scope.addHook("onRequest", async (request, reply) => {
    reply.header("cache-control", "no-store");
    const key = getBearerToken(request);
    const authenticated = key && (await registry.findSeatByKey(key));
    if (!authenticated)
      return reply.code(401).header("www-authenticate", "Bearer").send(createRefusal("refusal.noKey"));
    if (authenticated.record.archived && !evenIfArchived) return reply.code(409).send(createRefusal("refusal.putAway"));
    seatsByRequest.set(request, authenticated);
    return undefined;
  });
}

export const getRequestSeat = (request: FastifyRequest) => seatsByRequest.get(request) as AuthenticatedSeat;

/** Resolves with a refusal unless the seat is the Magister's or the table's owner's. */
export async function validateManagerRequest(request: FastifyRequest): Promise<Refusal | undefined> {
  const { host, seat } = getRequestSeat(request);
  // The Magister can delete even a table that fails to load.
  return seat === MAGISTER ? undefined : host.readState((_game, table) => validateManagingSeat(table, seat));
}

/** Like `getRequestSeat`, but rejects with the refusal of `validateManagerRequest`. */
export async function getManagerSeat(request: FastifyRequest): Promise<AuthenticatedSeat> {
  assertNoRefusal(await validateManagerRequest(request));
  return getRequestSeat(request);
}

/** Like `getRequestSeat`, but throws a refusal unless the seat is the Magister's. */
export function getMagisterSeat(request: FastifyRequest): AuthenticatedSeat {
  const authenticated = getRequestSeat(request);
  return authenticated.seat === MAGISTER ? authenticated : refuse("refusal.magisterOnly");
}
