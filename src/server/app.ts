import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { LIMITS } from "../engine/limits.ts";
import { createRefusal, RefusalError } from "../engine/refusal.ts";
import { REQUEST_TOO_LARGE } from "../protocol/refusals.ts";
import type { OwnerCheck } from "./auth/owner.ts";
import { addHostCheck, type HostSettings } from "./http/host-check.ts";
import { HttpError } from "./http/http-error.ts";
import { addResponseLogging, buildLoggerOptions } from "./http/logging.ts";
import { assertNestingLimit } from "./http/nesting.ts";
import { isAppRoute, isOwnOrigin } from "./http/origin.ts";
import type { LogLevel } from "./log-levels.ts";
import { type Rates, resolveRates } from "./rate-limit/rates.ts";
import { createThrottle, KeyedSemaphore } from "./rate-limit/throttles.ts";
import { waitForTimeSlice } from "./time-slice.ts";

/** HTTP, security and logging settings of `startServer`. */
export interface AppSettings {
  /**
   * The base URL for links and QR codes, instead of this machine's address. Its hostname and origin are also accepted
   * in requests.
   */
  publicUrl?: string;
  /** A PEM certificate and private key. If set, the server uses HTTPS. */
  tls?: { cert: string; key: string };
  /**
   * Comma-separated proxies whose forwarded headers are trusted: addresses, CIDR ranges, `loopback` or `uniquelocal`.
   */
  trustProxy?: string;
  /**
   * Replaces the default owner key, and is then also required from the local machine. `startServer` rejects with a
   * `RangeError` if it is shorter than 12 characters.
   */
  ownerKey?: string;
  /** The level of the JSON log on standard error. Defaults to `error`. */
  logLevel?: LogLevel;
  /**
   * Overrides of `RATES`. `Infinity` disables a limit. `startServer` rejects with a `RangeError` for an unknown name or
   * a value below 1.
   */
  rates?: Partial<Rates>;
}

declare module "fastify" {
  interface FastifyInstance {
    rates: Rates;
    expensiveRequests: KeyedSemaphore;
    requireOwner: OwnerCheck;
  }
}

/** A connection with no traffic for this long is closed. */
const IDLE_TIMEOUT_MS = 120_000;

function rejectJsonSchema(): never {
  throw new Error("A route has a JSON schema, but no schema compiler is configured");
}

/** Creates the Fastify instance with the shared host, origin, rate and body checks, and no routes. */
export async function createApp(settings: AppSettings & HostSettings): Promise<FastifyInstance> {
  const { publicUrl, tls, trustProxy, logLevel = "error" } = settings;
  const rates = resolveRates(settings.rates);
  const app = Fastify({
    // Fastify's types describe either an HTTP or an HTTPS server, and every route here supports both.
    ...({ https: tls } as object),
    ...buildLoggerOptions(logLevel),
    trustProxy,
    bodyLimit: LIMITS.requestBytes,
    connectionTimeout: IDLE_TIMEOUT_MS,
    forceCloseConnections: true,
    frameworkErrors: handleError,
    // Routes validate with zod. The default compilers would load Ajv, which is a tenth of the startup time.
    schemaController: { compilersFactory: { buildValidator: rejectJsonSchema, buildSerializer: rejectJsonSchema } },
  });
  // This is the first hook, since thousands of devices may reconnect at once.
  app.addHook("onRequest", async ({ headers }) => void (headers.upgrade && (await waitForTimeSlice())));
  await app.register(rateLimit, { global: false });
  app.decorate("rates", rates);
  app.decorate("expensiveRequests", new KeyedSemaphore(rates.costlyAtOnce));
  app.setErrorHandler(handleError);
  addResponseLogging(app);
  addHostCheck(app, settings);

  const throttleRequests = createThrottle(app, "requests");
  app.addHook("onRequest", async (request) => {
    if (!isAppRoute(request.routeOptions.url)) return;
    if (!isOwnOrigin(request.headers.origin, request.host, publicUrl))
      throw new HttpError("origin", 403, createRefusal("refusal.otherSite"));
    await throttleRequests(request);
  });
  // Node leaves the connection of a rejected upgrade open, and this rejection precedes the WebSocket plugin's hooks.
  app.addHook("onResponse", async ({ headers, raw }) => void (headers.upgrade && raw.socket.destroySoon()));
  app.addHook("preValidation", async (request) => assertNestingLimit(request.body));
  return app;
}

function handleError(error: FastifyError | RefusalError | HttpError, request: FastifyRequest, reply: FastifyReply) {
  if (error instanceof HttpError) {
    request.log.warn({ req: request, guard: error.message }, "turned away");
    if (error.retryAfterSeconds) reply.header("retry-after", error.retryAfterSeconds);
    return reply.code(error.status).header("cache-control", "no-store").send(error.refusal);
  }
  if (error instanceof RefusalError) return reply.code(400).send(error.refusal);
  const { statusCode = 500 } = error;
  if (statusCode >= 500) request.log.error({ req: request, err: error }, "failed");
  if (statusCode === 413) return reply.code(413).send(REQUEST_TOO_LARGE);
  return reply.code(statusCode).send(createRefusal(statusCode < 500 ? "refusal.unreadable" : "refusal.failed"));
}
