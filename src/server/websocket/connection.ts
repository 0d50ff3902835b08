import type { Socket } from "node:net";
import type { FastifyBaseLogger } from "fastify";
import type { WebSocket } from "ws";
import { MAGISTER, SCREEN } from "../../engine/audience.ts";
import { LIMITS } from "../../engine/limits.ts";
import { catchRefusal, createRefusal, isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import type { DismissedMessage, ReplyMessage, ServerMessage } from "../../protocol/messages.ts";
import { MESSAGE_TOO_LARGE, REQUEST_TOO_LARGE } from "../../protocol/refusals.ts";
import { helloSchema, type Request, requestSchema } from "../../protocol/requests.ts";
import { isStoreFailure } from "../../storage/store.ts";
import { assertNestingLimit } from "../http/nesting.ts";
import type { Rates } from "../rate-limit/rates.ts";
import { type SocketRate, SocketThrottle } from "../rate-limit/socket-throttle.ts";
import type { KeyedSemaphore } from "../rate-limit/throttles.ts";
import { createCommandEnvelope } from "../tables/command-envelope.ts";
import type { HostDependencies } from "../tables/host-dependencies.ts";
import type { LogMeter } from "../tables/log/log-meter.ts";
import { getViewer, type Subscriber } from "../tables/subscriber-set.ts";
import type { TableHost } from "../tables/table-host.ts";
import type { TableRegistry } from "../tables/table-registry.ts";
import { waitForTimeSlice } from "../time-slice.ts";
import { writeTextFrame } from "./frames.ts";
import { MessageSender } from "./large-messages.ts";

/** A connection that receives no byte between two pings is terminated. */
const PING_INTERVAL_MS = 10_000;
const POLICY_VIOLATION = 1008;
const SERVER_ERROR = 1011;
const TRY_AGAIN_LATER = 1013;

/** Excludes previews, which may depend on a hidden hand of cards. */
const READ_ONLY_REQUEST_TYPES: ReadonlySet<Request["type"]> = new Set(["older", "ping"]);

const RATE_BY_REQUEST_TYPE: Record<Request["type"], SocketRate> = {
  command: "commands",
  withdraw: "commands",
  preview: "previews",
  older: "logPages",
  moveSeat: "newKeys",
  shareScreen: "newKeys",
  showMarker: "markers",
  ping: "pings",
};

/** State shared by all WebSocket connections of a server. */
export interface ConnectionContext {
  registry: TableRegistry;
  dependencies: HostDependencies;
  rates: Rates;
  seatSockets: KeyedSemaphore;
  getLogMeter(table: string): LogMeter;
  /** Returns the URL at which other devices reach this server. */
  getAddress(): string | undefined;
}

interface Subscription {
  host: TableHost;
  subscriber: Subscriber;
}

/**
 * Sends the refusal and closes with "try again later". The client retains its seat and pending commands, and
 * reconnects.
 */
export function rejectSocket(socket: WebSocket, { refused }: Refusal): void {
  socket.send(JSON.stringify({ type: "turnedAway", refused } satisfies ServerMessage));
  socket.close(TRY_AGAIN_LATER);
}

/** Serves one WebSocket: authenticates its first message, then handles its requests. */
export function serveConnection(
  socket: WebSocket,
  tcpSocket: Socket,
  context: ConnectionContext,
  log: FastifyBaseLogger,
): void {
  let handshake: Promise<void> | undefined;
  let subscription: Subscription | undefined;
  let releaseSeat: (() => void) | undefined;
  let isAlive = true;
  let lastBytesRead = 0;
  /** Added to the backlog limit, so that a client that is still reading a large welcome is not dropped. */
  let maxMessageLength = 0;

  const isOpen = () => socket.readyState === socket.OPEN;

  /** A dropped client loses no data: it reconnects and receives the current view. */
  function dropIfBacklogged(): void {
    if (!isOpen() || sender.backlog <= LIMITS.unreadBytes + maxMessageLength) return;
    log.warn({ guard: "unreadBytes", unread: sender.backlog }, "dropped");
    socket.terminate();
  }

  const sender = new MessageSender(socket, (text) => isOpen() && writeTextFrame(tcpSocket, text));

  function sendText(text: string): void {
    dropIfBacklogged();
    if (text.length > maxMessageLength) maxMessageLength = text.length;
    sender.send(text);
  }

  const sendMessage = (message: ServerMessage) => sendText(JSON.stringify(message));

  function dismissClient(reason: DismissedMessage["reason"]): void {
    log.info({ reason }, "dismissed");
    sendMessage({ type: "dismissed", reason });
    sender.close(POLICY_VIOLATION);
  }

  async function handleHello(message: unknown, size: number): Promise<void> {
    if (size > LIMITS.requestBytes) return rejectSocket(socket, REQUEST_TOO_LARGE);
    const { key = "", as, build, compression, language } = helloSchema.safeParse(message).data ?? {};
    sender.isCompressing = compression !== undefined;
    if (build && build !== context.dependencies.build)
      sendMessage({ type: "outdated", build: context.dependencies.build });
    await waitForTimeSlice();
    if (!isOpen()) return;
    const authenticated = await context.registry.findSeatByKey(key);
    if (!authenticated || (as && authenticated.seat !== MAGISTER)) return dismissClient("unknownKey");
    releaseSeat = context.seatSockets.acquire(`${authenticated.record.id} ${authenticated.seat}`);
    if (!releaseSeat) {
      log.warn({ guard: "seatSockets" }, "turned away");
      return rejectSocket(socket, createRefusal("refusal.seatCrowded", { limit: context.rates.seatSockets }));
    }
    const subscriber: Subscriber = {
      seat: as ?? authenticated.seat,
      isImpersonating: Boolean(as),
      language,
      send: sendText,
      dismiss: dismissClient,
    };
    await authenticated.host.subscribe(subscriber, key, context.getAddress() ?? null);
    subscription = { host: authenticated.host, subscriber };
    log.debug({ table: authenticated.record.id }, "seated");
  }

  async function handleRequest(message: unknown, size: number, target: Subscription): Promise<void> {
    const parsedRequest = size > LIMITS.messageBytes ? MESSAGE_TOO_LARGE : catchRefusal(() => parseRequest(message));
    if (isRefusal(parsedRequest)) throttle.consumeRate("pings");
    else
      throttle.consumeRate(
        RATE_BY_REQUEST_TYPE[parsedRequest.type],
        parsedRequest.type === "preview" ? parsedRequest.commands.length + 1 : 1,
      );
    const answer = isRefusal(parsedRequest)
      ? parsedRequest
      : await dispatchRequest(parsedRequest, size, target, context);
    const id = (message as Partial<Request> | null | undefined)?.id;
    sendMessage({ type: "reply", id: typeof id === "string" ? id : "", answer });
  }

  function closeWithError(err: unknown): void {
    log.error({ err }, "failed");
    sender.close(SERVER_ERROR);
  }

  function handleHelloError(err: unknown): void {
    log.error({ err }, "failed");
    rejectSocket(socket, createRefusal(isStoreFailure(err) ? "refusal.storeDown" : "refusal.cannotOpen"));
  }

  const throttle = new SocketThrottle(socket, context.rates, async (data) => {
    if (!isOpen()) return;
    // A pong may be queued behind throttled messages.
    isAlive = true;
    const message = parseJson(data.toString());
    handshake ??= handleHello(message, data.length).catch(handleHelloError);
    await (subscription ? handleRequest(message, data.length, subscription).catch(closeWithError) : handshake);
  });

  // A phone that loses its network never closes its socket. Browsers answer pings even in a suspended tab.
  const heartbeatTimer = setInterval(() => {
    // Any byte counts: a pong, or part of a large message that a pong is queued behind.
    if (!(isAlive || tcpSocket.bytesRead > lastBytesRead) || !handshake || !isOpen()) return socket.terminate();
    isAlive = false;
    lastBytesRead = tcpSocket.bytesRead;
    socket.ping();
  }, PING_INTERVAL_MS);

  // `ws` answers each ping automatically, even if the client does not read the pongs.
  socket.on("ping", dropIfBacklogged);
  socket.on("close", () => {
    clearInterval(heartbeatTimer);
    void handshake
      ?.then(async () => {
        releaseSeat?.();
        // When a network fails, every socket closes at once.
        await waitForTimeSlice();
        subscription?.host.unsubscribe(subscription.subscriber);
      })
      .catch(closeWithError);
  });
}

function parseRequest(message: unknown): Request {
  if (message === undefined) refuse("refusal.unreadable");
  assertNestingLimit(message);
  return parseInput(requestSchema, message);
}

function dispatchRequest(
  parsedRequest: Request,
  size: number,
  { host, subscriber }: Subscription,
  context: ConnectionContext,
): Promise<ReplyMessage["answer"]> | ReplyMessage["answer"] {
  const { seat, isImpersonating, language } = subscriber;
  if ((isImpersonating || seat === SCREEN) && !READ_ONLY_REQUEST_TYPES.has(parsedRequest.type))
    return createRefusal("refusal.onlyLooking");
  switch (parsedRequest.type) {
    case "command":
    case "withdraw": {
      const command = parsedRequest.type === "command" ? parsedRequest.command : undefined;
      if (!context.getLogMeter(host.record.id).admitCommand(seat === host.managingSeat, size, context.rates.logBytes))
        return getLogFullResult(
          context.dependencies,
          host,
          createCommandEnvelope(host.game, seat, parsedRequest.id, command).id,
        );
      if (parsedRequest.type === "withdraw") return host.withdrawCommand(seat, parsedRequest.id);
      return host.submitCommand(seat, parsedRequest.id, command, {
        dice: parsedRequest.dice,
        preconditions: parsedRequest.preconditions,
        language,
      });
    }
    case "preview":
      return host.previewCommands(seat, parsedRequest.commands, language);
    case "older":
      return host.readOlderPage(getViewer(subscriber), parsedRequest.before, language);
    case "moveSeat":
      return host.keys.moveSeat(seat, parsedRequest.seat);
    case "shareScreen":
      return host.keys.shareScreen(seat, parsedRequest);
    case "showMarker":
      return host.showMarker(subscriber, parsedRequest.marker);
    case "ping":
      return Date.now();
  }
}

/** A retried command may already be in the full log, and must then be acknowledged rather than refused. */
async function getLogFullResult(
  { store }: HostDependencies,
  { record }: TableHost,
  entryId: string,
): Promise<Refusal | null> {
  return (await store.getSequences(record.id, [entryId])).has(entryId) ? null : createRefusal("refusal.logFull");
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
