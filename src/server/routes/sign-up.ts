import { createHmac } from "node:crypto";
import type { FastifyError, FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { MAGISTER } from "../../engine/audience.ts";
import { findSignUp, findSignUpLink, SIGN_UP_LIMITS } from "../../engine/characters/sign-up.ts";
import type { PersonalData } from "../../engine/personal-data.ts";
import { assertNoRefusal, createRefusal, refuse } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import type { LiveState } from "../../games/ars/live/rules/state.ts";
import { SIGN_UP_LINK_HEADER, type SignUpKeys, type SignUpResponse } from "../../protocol/sign-up.ts";
import type { Store } from "../../storage/store.ts";
import { createStep } from "../../util/steps.ts";
import { generateId, hashKey } from "../auth/keys.ts";
import { getBearerToken, getMagisterSeat, requireSeat } from "../auth/seat-auth.ts";
import { HttpError } from "../http/http-error.ts";
import { createThrottle } from "../rate-limit/throttles.ts";
import { createCommandEnvelope } from "../tables/command-envelope.ts";
import type { TableRegistry } from "../tables/table-registry.ts";

type SignUpRoute = { Params: { table: string } };

const PERSONAL_KEY_PATTERN = /^[\w-]{20,100}$/;
/** The command's schema validates the values. A request cannot set the command's `type` or `id`. */
const requestSchema = z.partialRecord(
  z.enum(["player", "contact", "remarks", "character", "version", "fields"]),
  z.unknown(),
);

/** The same response for a wrong key, a replaced link, and a missing table. */
const createLinkError = () => new HttpError("signUpKey", 404, createRefusal("signUp.refusal.noSuchLink"));

function rethrowBodyError(error: FastifyError): never {
  if (error.statusCode !== 413) throw error;
  const refusal = createRefusal("signUp.refusal.tooLarge", { limit: SIGN_UP_LIMITS.bodyBytes / 1024 });
  throw new HttpError("signUpBytes", 413, refusal);
}

/** Registers the routes of a live event's sign-up link. Its keys open no seat, and no other route accepts them. */
export async function addSignUpRoutes(app: FastifyInstance, registry: TableRegistry, store: Store): Promise<void> {
  const secret = await store.getSecret();

  /** The key is derived, so no view or campaign file holds it. */
  function deriveLinkKey(tableId: string, personal: PersonalData): string | undefined {
    const link = findSignUpLink(personal);
    return link && createHmac("sha256", secret).update(`sign-up ${tableId} ${link.nonce}`).digest("hex").slice(0, 32);
  }

  /** Rejects unless `request` has the key of the current link, or that of an existing sign-up. */
  async function openSignUp(request: FastifyRequest<SignUpRoute>) {
    const record = await store.findTable(request.params.table.replace(/\W/g, "_"));
    const personalKey = getBearerToken(request) ?? "";
    if (!record || record.archived || !PERSONAL_KEY_PATTERN.test(personalKey)) throw createLinkError();
    const host = await registry.getHost(record);
    if (host.game.tabletop) throw createLinkError();
    const { readSignUpForm } = await import("../../games/ars/live/rules/sign-up/form.ts");
    // The hash includes `record.id`, so a personal link does not open an imported copy of the event.
    const id = hashKey(`${record.id} ${personalKey}`);
    const linkKeyHash = hashKey(`${request.headers[SIGN_UP_LINK_HEADER]}`);
    const form = await host.readInSteps(({ table, personal }) =>
      createStep(() => {
        const linkKey = deriveLinkKey(record.id, personal);
        const isAuthorized = findSignUp(personal, id) || (linkKey && hashKey(linkKey) === linkKeyHash);
        return isAuthorized ? readSignUpForm(table.play as LiveState, personal, id) : undefined;
      }),
    );
    if (!form) throw createLinkError();
    return { host, id, response: { ...form, game: record.game, event: record.name } satisfies SignUpResponse };
  }

  const refused = createRefusal("signUp.refusal.tooFast");
  const throttleReads = createThrottle(app, "signUpReads", { refused });
  const throttleWrites = createThrottle(app, "signUps", { refused });
  await app.register(async (scope) => {
    scope.addHook("onRequest", async (request, reply) => {
      reply.header("cache-control", "no-store");
      await (request.method === "PUT" ? throttleWrites : throttleReads)(request);
    });
    const url = "/api/tables/:table/sign-up";
    scope.get<SignUpRoute>(url, async (request) => (await openSignUp(request)).response);
    scope.put<SignUpRoute>(
      url,
      { bodyLimit: SIGN_UP_LIMITS.bodyBytes, errorHandler: rethrowBodyError },
      async (request) => {
        const { host, id } = await openSignUp(request);
        const command = { ...parseInput(requestSchema, request.body), type: "submitSignUp", id };
        // `submitCommand` would translate the texts as the Magister's own, with the table's dictionary.
        const envelope = createCommandEnvelope(host.game, MAGISTER, generateId(), command);
        assertNoRefusal((await host.submitEnvelope(envelope)) ?? undefined);
        return (await openSignUp(request)).response;
      },
    );
  });

  await app.register(async (scope) => {
    requireSeat(scope, registry);
    scope.get("/api/sign-up-link", async (request): Promise<SignUpKeys> => {
      const { record, host } = getMagisterSeat(request);
      const linkKey = await host.readInSteps(({ personal }) => createStep(() => deriveLinkKey(record.id, personal)));
      return linkKey ? { linkKey } : refuse("signUp.refusal.noSuchLink");
    });
  });
}
