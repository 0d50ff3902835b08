import ReconnectingSocket from "partysocket/ws";
import type { SeatId } from "../../engine/audience.ts";
import type { Preconditions } from "../../engine/commands/revisions.ts";
import type { Preview } from "../../engine/commands/submit.ts";
import { LIMITS } from "../../engine/limits.ts";
import { appendLogItems } from "../../engine/log/retraction.ts";
import { createRefusal, isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Language } from "../../i18n/languages.ts";
import type { Message } from "../../i18n/message.ts";
import type { Marker } from "../../map/markers.ts";
import type {
  DismissedMessage,
  LogPage,
  MarkerMessage,
  ReplyMessage,
  ResponseByRequestType,
  ServerMessage,
} from "../../protocol/messages.ts";
import { MESSAGE_TOO_LARGE } from "../../protocol/refusals.ts";
import type { Hello, Request, ScreenRequest } from "../../protocol/requests.ts";
import { Observable } from "../observable.ts";
import { type CachedView, ViewCache } from "../persistence/view-cache.ts";
import { generateRandomId } from "../random-id.ts";
import { PING_INTERVAL_MS, startHeartbeat } from "./heartbeat.ts";
import { MessageDecoder } from "./message-decoder.ts";
import { type CommandRequest, Outbox, type PendingCommand, shouldRetry } from "./outbox.ts";
import { getPageBuild, reloadFromServer, tryClaimReload } from "./reload.ts";
import { ServerClock } from "./server-clock.ts";

export interface ClientState extends LogPage {
  connection: "connecting" | "online" | "offline" | DismissedMessage["reason"];
  /** Undefined until the first welcome message. */
  welcome?: CachedView["welcome"];
  fragments: Record<string, unknown>;
  /** The commands that are neither acknowledged nor withdrawn, oldest first. */
  unsent: readonly unknown[];
  /** Whether a command has waited longer than `SLOW_REPLY_MS`, and some are still pending. */
  isSlow?: boolean | undefined;
  /** The reason why the server is rejecting this connection, if it is. */
  rejectionReason?: Message | undefined;
  /** Whether the server's build differs from this page's, and the page could not reload automatically. */
  isOutdated?: boolean;
}

export interface SendOptions {
  /** Faces from real dice. */
  dice?: number[] | undefined;
  preconditions?: Preconditions;
  /** Whether the command records a past event. */
  isRecord?: boolean;
}

export const isDismissal = (connection: ClientState["connection"]): connection is DismissedMessage["reason"] =>
  connection !== "connecting" && connection !== "online" && connection !== "offline";

/** Whether the commands in `unsent` are delayed, rather than in normal transit. */
export const isDelayed = ({ connection, isSlow, unsent }: ClientState) =>
  unsent.length > 0 && (connection !== "online" || isSlow === true);

const SLOW_REPLY_MS = 1500;
const ARCHIVED_RETRY_MS = 4000;

const getByteLength = (value: object) => new Blob([JSON.stringify(value)]).size;

/** Checked before queuing, since the server closes the socket on a message that is far too large. */
const isTooLarge = (request: object) => getByteLength(request) > LIMITS.messageBytes;

/**
 * One seat's connection to its table. It reconnects automatically, and resends each command until the server answers.
 */
export class TableClient {
  readonly key: string;
  readonly isReadOnly: boolean;
  readonly state: Observable<ClientState>;
  /** The last ping or ruler from another device. */
  readonly lastMarker = new Observable<MarkerMessage | undefined>(undefined);
  readonly #socket: ReconnectingSocket;
  readonly #outbox: Outbox;
  readonly #pendingRequests = new Map<string, (answer: ReplyMessage["answer"]) => void>();
  readonly #closed = new AbortController();
  readonly #viewCache: ViewCache;
  readonly #clock = new ServerClock();
  readonly #onRefusal: (refusal: Refusal) => void;
  #helloSentAt = 0;
  #language: Language | undefined;
  /** The time of the last server message, by the server's clock. */
  lastMessageAt = 0;

  /**
   * `onRefusal` receives the refusals of commands restored from an earlier page load, and of a withdrawal that arrived
   * too late. With `as`, the Magister's key opens a read-only view of that player's seat.
   */
  constructor(url: string, key: string, onRefusal: (refusal: Refusal) => void, as?: SeatId) {
    this.state = new Observable<ClientState>({
      connection: "connecting",
      fragments: {},
      log: [],
      hasOlder: false,
      unsent: [],
    });
    this.key = key;
    this.#onRefusal = onRefusal;
    this.isReadOnly = as !== undefined;
    // A read-only view must not share the Magister's own outbox and cached view.
    const storageKey = as ? `${as}/${key}` : key;
    this.#outbox = new Outbox(storageKey, (refused) => refused && onRefusal(refused));
    this.#viewCache = new ViewCache(storageKey, () => {
      const { welcome, fragments } = this.state.get();
      return { welcome, parts: fragments, clock: this.#clock.state, heardAt: this.lastMessageAt };
    });
    this.#updateUnsent();

    const delays = { minReconnectionDelay: 300, maxReconnectionDelay: 2000, minUptime: 1000 };
    this.#socket = new ReconnectingSocket(url, [], { ...delays, maxEnqueuedMessages: 0 });
    this.#socket.binaryType = "arraybuffer";
    const decoder = new MessageDecoder(
      (text) => this.#handleMessage(JSON.parse(text)),
      () => this.#socket.reconnect(),
    );
    const resetTimeout = startHeartbeat(
      {
        isOpen: () => this.#socket.readyState === WebSocket.OPEN,
        isOnline: () => this.#isOnline,
        getPendingBytes: () => getByteLength(this.#outbox.pendingCommands),
        sendPing: () => void this.#sendPing(),
        onTimeout: () => {
          this.#handleDisconnect();
          this.#socket.reconnect();
        },
      },
      this.#closed.signal,
    );
    this.#socket.onopen = () => {
      decoder.reset();
      resetTimeout();
      this.#updateState({ isOutdated: false });
      this.#helloSentAt = performance.now();
      this.#sendMessage({
        type: "hello",
        key,
        as,
        build: getPageBuild(),
        compression: "deflate",
        language: this.#language,
      });
    };
    this.#socket.onmessage = ({ data }) => {
      resetTimeout();
      decoder.push(data);
    };
    this.#socket.onclose = () => decoder.runInOrder(() => this.#handleDisconnect());
  }

  /** Sets the language of the table's content. An open connection is replaced, since the whole view changes. */
  setLanguage(language: Language): void {
    if (language === this.#language) return;
    this.#language = language;
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.reconnect();
  }

  /** Resolves once the server has stored or refused the command, however long the connection is down. */
  send(command: unknown, { isRecord = false, ...options }: SendOptions = {}): Promise<Refusal | null> {
    if (this.isReadOnly) return Promise.resolve(createRefusal("refusal.onlyLooking"));
    const request: CommandRequest = { type: "command", id: generateRandomId(), command, ...options };
    if (isTooLarge(request)) return Promise.resolve(MESSAGE_TOO_LARGE);
    return new Promise((resolve) => {
      const pendingCommand = this.#outbox.add(request, isRecord, resolve);
      this.#updateUnsent();
      this.#sendPendingCommand(pendingCommand);
      setTimeout(() => {
        if (this.#outbox.get(request.id) && !pendingCommand.isWithdrawn) this.#updateState({ isSlow: true });
      }, SLOW_REPLY_MS);
    });
  }

  /** Sends `command` only if online, without storing it on this device. */
  sendWithoutQueue(command: unknown): Promise<Refusal | null> {
    return this.#sendRequest({ type: "command", command });
  }

  /** Withdraws one of `unsent`. If it may have reached the server, its `send` resolves once the server has answered. */
  withdraw(command: unknown): void {
    const pendingCommand = this.#outbox.pendingCommands.find(({ request }) => request.command === command);
    if (!pendingCommand) return;
    if (pendingCommand.wasSent) {
      this.#outbox.markWithdrawn(pendingCommand);
      this.#updateUnsent();
      this.#sendPendingCommand(pendingCommand);
    } else
      this.#handleReply({ type: "reply", id: pendingCommand.request.id, answer: createRefusal("refusal.withdrawn") });
  }

  /** Returns the server's time, corrected for this device's clock skew. */
  now(): number {
    return this.#clock.now();
  }

  /** Starts caching the view in the browser, so that the page can open offline. */
  enableViewCache(): void {
    this.#viewCache.start();
  }

  preview(commands: unknown[]): Promise<Preview[] | Refusal> {
    return this.#sendRequest({ type: "preview", commands: commands.slice(0, LIMITS.previews) });
  }

  moveSeat(seat: SeatId): Promise<{ key: string } | Refusal> {
    return this.#sendRequest({ type: "moveSeat", seat });
  }

  shareScreen(request: ScreenRequest): Promise<{ key: string | undefined } | Refusal> {
    return this.#sendRequest({ type: "shareScreen", ...request });
  }

  showMarker(marker: Marker): Promise<Refusal | null> {
    return this.#sendRequest({ type: "showMarker", marker });
  }

  async loadOlder(): Promise<Refusal | null> {
    const before = this.state.get().log[0]?.id ?? "";
    const page = await this.#sendRequest({ type: "older", before });
    if (isRefusal(page)) return page;
    const { log } = this.state.get();
    if (log[0]?.id === before) this.#updateState({ log: [...page.log, ...log], hasOlder: page.hasOlder });
    return null;
  }

  close(): void {
    this.#viewCache.stop();
    this.#closed.abort();
    this.#socket.close();
  }

  get #isOnline(): boolean {
    return this.state.get().connection === "online";
  }

  #sendRequest<Type extends Request["type"]>(
    request: { type: Type } & Omit<Extract<Request, { type: Type }>, "id">,
  ): Promise<ResponseByRequestType[Type] | Refusal> {
    return new Promise<ResponseByRequestType[Type] | Refusal>((answer) => {
      if (!this.#isOnline) return answer(createRefusal("app.unreachable"));
      const id = generateRandomId();
      if (isTooLarge({ ...request, id })) return answer(MESSAGE_TOO_LARGE);
      this.#pendingRequests.set(id, answer as (answer: ReplyMessage["answer"]) => void);
      this.#sendMessage({ ...request, id } as Request);
    });
  }

  #sendPendingCommand(pendingCommand: PendingCommand): void {
    if (!this.#isOnline) return;
    this.#outbox.markSent(pendingCommand);
    this.#sendMessage(
      pendingCommand.isWithdrawn ? { type: "withdraw", id: pendingCommand.request.id } : pendingCommand.request,
    );
  }

  #sendMessage(message: Hello | Request): void {
    this.#socket.send(JSON.stringify(message));
  }

  #updateState(changes: Partial<ClientState>): void {
    this.state.set({ ...this.state.get(), ...changes });
    this.#viewCache.scheduleSave();
  }

  #updateUnsent(): void {
    const pendingCommands = this.#outbox.pendingCommands.filter(({ isWithdrawn }) => !isWithdrawn);
    const isSlow = pendingCommands.length > 0 && this.state.get().isSlow;
    this.#updateState({ unsent: pendingCommands.map(({ request }) => request.command), isSlow });
  }

  #handleMessage(message: ServerMessage): void {
    if (this.#closed.signal.aborted) return;
    if (message.type === "welcome")
      this.#outbox.correctTimestamps(this.#clock.set(message.now, Math.ceil(performance.now() - this.#helloSentAt)));
    this.lastMessageAt = this.now();
    const { fragments, log } = this.state.get();
    switch (message.type) {
      case "welcome": {
        const { table, seat, code, address, hasOlder } = message;
        this.#updateState({
          connection: "online",
          rejectionReason: undefined,
          welcome: { table, seat, code, address },
          fragments: message.parts,
          log: message.log,
          hasOlder,
        });
        for (const pendingCommand of this.#outbox.pendingCommands) this.#sendPendingCommand(pendingCommand);
        break;
      }
      case "update": {
        const nextFragments = { ...fragments, ...message.parts };
        for (const key of message.gone) delete nextFragments[key];
        this.#updateState({
          fragments: nextFragments,
          log: message.log.length > 0 ? appendLogItems(log, message.log) : log,
        });
        break;
      }
      case "marker":
        this.lastMarker.set(message);
        break;
      case "reply":
        this.#handleReply(message);
        break;
      case "dismissed":
        if (message.reason === "archived") this.#pollUntilRestored();
        else this.close();
        this.#viewCache.clear();
        this.#updateState({ connection: message.reason });
        break;
      case "turnedAway":
        this.#updateState({ rejectionReason: message.refused });
        break;
      case "outdated":
        this.#handleOutdatedBuild(message.build);
        break;
    }
  }

  /** An archived table keeps its keys, so a later hello is welcomed once the table is restored. */
  #pollUntilRestored(): void {
    this.#socket.close();
    setTimeout(() => this.#closed.signal.aborted || this.#socket.reconnect(), ARCHIVED_RETRY_MS);
  }

  /**
   * Reloads, with unsent commands persisted in the outbox. If a reload would lose data, this page continues and is
   * marked outdated.
   */
  #handleOutdatedBuild(build: string): void {
    if (this.#outbox.isSaved && tryClaimReload(build)) {
      this.close();
      this.#updateState({ connection: "offline" });
      void reloadFromServer();
    } else this.#updateState({ isOutdated: true });
  }

  #handleReply({ id, answer }: ReplyMessage): void {
    this.#pendingRequests.get(id)?.(answer);
    this.#pendingRequests.delete(id);
    const pendingCommand = this.#outbox.get(id);
    if (!pendingCommand) return;
    if (isRefusal(answer) && shouldRetry(pendingCommand, answer)) {
      setTimeout(() => this.#outbox.get(id) && this.#sendPendingCommand(pendingCommand), PING_INTERVAL_MS);
      return;
    }
    const onReply = this.#outbox.remove(id);
    this.#updateUnsent();
    onReply?.(answer as Refusal | null);
    // Deferred, so that it replaces whatever the sender shows on acceptance.
    if (pendingCommand.isWithdrawn && !answer) setTimeout(this.#onRefusal, 0, createRefusal("app.withdrawnTooLate"));
  }

  async #sendPing(): Promise<void> {
    const sentAt = Date.now();
    const now = await this.#sendRequest({ type: "ping" });
    const roundTripMs = Math.abs(Date.now() - sentAt);
    // A slow reply reflects network latency more than clock skew.
    if (typeof now === "number" && roundTripMs < 1000) this.#clock.set(now, roundTripMs);
    this.#viewCache.scheduleSave();
  }

  async #restoreCachedView(): Promise<void> {
    const cachedView = await this.#viewCache.read();
    if (!cachedView || this.state.get().welcome) return;
    this.#clock.resume(cachedView.clock);
    this.lastMessageAt = cachedView.heardAt;
    this.#updateState({ welcome: cachedView.welcome, fragments: cachedView.parts });
  }

  #handleDisconnect(): void {
    for (const answer of this.#pendingRequests.values()) answer(createRefusal("app.unreachable"));
    this.#pendingRequests.clear();
    if (this.#closed.signal.aborted || this.state.get().connection === "archived") return;
    this.#updateState({ connection: "offline" });
    if (!this.state.get().welcome) void this.#restoreCachedView();
  }
}

/** Connects with the seat's `key` to the server that served this page. */
export function connectToTable(key: string, onRefusal: (refusal: Refusal) => void, as?: SeatId): TableClient {
  return new TableClient(`${location.origin.replace(/^http/, "ws")}/ws`, key, onRefusal, as);
}
