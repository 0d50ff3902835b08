import type { Refusal } from "../../engine/refusal.ts";
import type { Request } from "../../protocol/requests.ts";
import type { DraftVersions } from "../drafts/draft-store.ts";
import { getSubmittedVersions } from "../drafts/draft-submission.ts";
import { drafts } from "../drafts/drafts.ts";
import { LocalStore } from "../persistence/local-store.ts";

export type CommandRequest = Extract<Request, { type: "command" }>;

export interface PendingCommand {
  request: CommandRequest;
  queuedAt: number;
  /** Whether the command records a past event, in which case it is retried if the server cannot save it. */
  isRecord: boolean;
  /** Set once it has been sent, so the server may have received it. */
  wasSent?: true;
  /** Set once it has been resent, so an earlier attempt may have been stored without an acknowledgement. */
  wasRepeated?: true;
  /** Set if it was withdrawn after being sent. Only the server can determine whether the withdrawal arrived in time. */
  isWithdrawn?: true;
  /** The versions of the drafts that it was built from. */
  draftVersions?: DraftVersions | undefined;
}

/**
 * Whether the command must be retried after this refusal. A failing store cannot report whether it holds an earlier
 * attempt.
 */
export function shouldRetry({ isRecord, wasRepeated }: PendingCommand, { refused: { key } }: Refusal): boolean {
  return key === "refusal.notSaved" ? isRecord || wasRepeated === true : key === "refusal.logFull" && isRecord;
}

type ReplyCallback = (refusal: Refusal | null) => void;

/**
 * The commands that the server has not yet answered. They are persisted in browser storage, so they survive a reload.
 */
export class Outbox {
  readonly #storage: LocalStore<PendingCommand>;
  readonly #pending = new Map<string, { pendingCommand: PendingCommand; onReply: ReplyCallback }>();

  /** `onRestoredReply` receives the replies to commands restored from an earlier page load, which have no caller. */
  constructor(seatKey: string, onRestoredReply: ReplyCallback) {
    this.#storage = new LocalStore(`outbox/${seatKey}`);
    for (const pendingCommand of this.#storage.listValues().sort((a, b) => a.queuedAt - b.queuedAt)) {
      const onReply: ReplyCallback = (refusal) => {
        if (!refusal) drafts.removeVersions(pendingCommand.draftVersions ?? {});
        onRestoredReply(refusal);
      };
      this.#pending.set(pendingCommand.request.id, { pendingCommand, onReply });
    }
  }

  /** Oldest first. */
  get pendingCommands(): PendingCommand[] {
    return [...this.#pending.values()].map(({ pendingCommand }) => pendingCommand);
  }

  get isSaved(): boolean {
    return this.#storage.isSaved;
  }

  get(id: string): PendingCommand | undefined {
    return this.#pending.get(id)?.pendingCommand;
  }

  add(request: CommandRequest, isRecord: boolean, onReply: ReplyCallback): PendingCommand {
    const queuedAt = performance.timeOrigin + performance.now();
    const pendingCommand = { request, isRecord, queuedAt, draftVersions: getSubmittedVersions() };
    this.#pending.set(request.id, { pendingCommand, onReply });
    this.#storage.put(request.id, pendingCommand);
    return pendingCommand;
  }

  markSent(pendingCommand: PendingCommand): void {
    pendingCommand.wasRepeated = pendingCommand.wasSent;
    pendingCommand.wasSent = true;
    this.#storage.put(pendingCommand.request.id, pendingCommand);
  }

  markWithdrawn(pendingCommand: PendingCommand): void {
    pendingCommand.isWithdrawn = true;
    this.#storage.put(pendingCommand.request.id, pendingCommand);
  }

  /**
   * Applies `correctTime` to the timestamp of each pending record. One that was sent may have been lost with its
   * socket, and the server ignores a resend of one that it has stored.
   */
  correctTimestamps(correctTime: (at: number) => number): void {
    for (const { request, isRecord } of this.pendingCommands) {
      const command = request.command as { at?: number };
      if (isRecord && command.at !== undefined) command.at = correctTime(command.at);
    }
  }

  /** Removes the command `id` and returns its reply callback, or undefined if it is not pending. */
  remove(id: string): ReplyCallback | undefined {
    const entry = this.#pending.get(id);
    if (!entry) return undefined;
    this.#pending.delete(id);
    this.#storage.remove(id);
    return entry.onReply;
  }
}
