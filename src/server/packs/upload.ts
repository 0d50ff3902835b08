import type { FastifyRequest } from "fastify";
import type { Game } from "../../engine/game.ts";
import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import { createRefusal, refuse } from "../../engine/refusal.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";
import type { FileProblem } from "../../formats/yaml/document.ts";
import { loadGame } from "../../games/index.ts";
import { streamBody } from "../http/body.ts";
import { HttpError } from "../http/http-error.ts";
import { assertNestingLimit } from "../http/nesting.ts";
import { loadSharp } from "../images/load-sharp.ts";
import { KeyedSemaphore } from "../rate-limit/throttles.ts";
import { type SanitizedPack, sanitizePack } from "./pack-images.ts";
import { runPackTask } from "./run-task.ts";
import { loadShippedPack } from "./shipped.ts";

const MAX_BODY_BYTES = LIMITS.messageBytes + LIMITS.packBytes;

/** Packs are held in memory, so none is admitted while those in progress add up to this size. */
const heldBytes = new KeyedSemaphore(LIMITS.packBytes);

/** Reserves `byteCount` bytes until the result is disposed of. Throws an `HttpError` if too many are held. */
export function reserveMemory(byteCount: number): Disposable {
  const release = heldBytes.acquire("packs", byteCount);
  if (!release) throw new HttpError("packBytes", 429, createRefusal("pack.busy"), 5);
  return { [Symbol.dispose]: release };
}

/** A body of unknown length counts as the largest. */
export const getDeclaredBytes = ({ headers }: FastifyRequest) =>
  Math.min(MAX_BODY_BYTES, headers["transfer-encoding"] ? MAX_BODY_BYTES : Number(headers["content-length"] ?? 0));

/**
 * Reads a body whose first line is the request as JSON, and whose remainder is a pack's file. The choices of a large
 * merge would not fit in a URL or a header. Rejects with a refusal.
 */
export async function readPackRequest(request: FastifyRequest): Promise<{ fields: unknown; file: Blob }> {
  const tooLarge = createRefusal("pack.tooLarge", { limit: toMegabytes(LIMITS.packBytes) });
  // Each chunk is copied as it arrives, and blobs are joined without copying.
  const chunks = streamBody(request, MAX_BODY_BYTES, tooLarge);
  const body = new Blob(await Array.fromAsync(chunks, (chunk) => new Blob([chunk as Uint8Array<ArrayBuffer>])));
  const head = Buffer.from(await body.slice(0, LIMITS.messageBytes).arrayBuffer());
  const lineLength = head.includes("\n") ? head.indexOf("\n") : head.length;
  let fields: unknown;
  try {
    fields = JSON.parse(head.toString("utf8", 0, lineLength));
  } catch {
    refuse("refusal.unreadable");
  }
  assertNestingLimit(fields);
  return { fields, file: body.slice(lineLength + 1) };
}

/** Rejects with a refusal if no shipped pack has this `id`. */
export async function requireShippedPack(id: string): Promise<SanitizedPack> {
  return sanitizePack((await loadShippedPack(id)) ?? refuse("pack.noSuchPack", { name: formatExcerpt(id) }));
}

/** Reads an uploaded pack in a worker thread. Rejects with a refusal if it cannot be opened. */
export async function readUploadedPack(file: Blob): Promise<SanitizedPack | { problems: FileProblem[] }> {
  // On glibc, libvips is unloaded with the last worker thread unless the main thread has loaded it too.
  if ((await file.slice(0, 2).text()) === "PK") await loadSharp();
  const result = await runPackTask("readUpload", file);
  return result.problems
    ? { problems: result.problems }
    : { ...result, game: (await loadGame(result.pack.game)) as Game };
}
