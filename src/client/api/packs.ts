import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import type { Pack } from "../../engine/packs/pack.ts";
import { createRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Language } from "../../i18n/languages.ts";
import type { SeatGrant } from "../../protocol/messages.ts";
import type { MergeRequest, MergeSummary, PackContents, PackProblems, ShippedPackInfo } from "../../protocol/packs.ts";
import type { NewTable } from "../../protocol/requests.ts";
import { downloadBlob, requestJson } from "./http.ts";
import { getOwnerKey, requestWithTimeout } from "./tables.ts";

// A request with a file has no timeout, since a large one may take minutes over Wi-Fi.

/** Sends `fields` as one line of JSON, followed by `file`. */
async function postPack<Result>(path: string, key: string | undefined, fields: object, file = new Blob()) {
  if (file.size > LIMITS.packBytes) return createRefusal("pack.tooLarge", { limit: toMegabytes(LIMITS.packBytes) });
  // A browser cannot read a file that has changed since it was chosen, which would look like a network failure.
  if (
    !(await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => undefined))
  )
    return createRefusal("pack.file.changed");
  return requestJson<Result | PackProblems>(path, { key, body: new Blob([JSON.stringify(fields), "\n", file]) });
}

export const fetchShippedPacks = (language: Language): Promise<ShippedPackInfo[] | Refusal> =>
  requestWithTimeout<ShippedPackInfo[]>(`packs?language=${language}`, {});

export const createTableFromPack = (table: NewTable, file: Blob) =>
  postPack<SeatGrant>("tables/from-pack", getOwnerKey(), table, file);

export const previewMerge = (key: string, request: MergeRequest, file?: Blob) =>
  postPack<MergeSummary>("pack/preview", key, request, file);

export const applyMerge = (key: string, request: MergeRequest, file?: Blob) =>
  postPack<MergeSummary>("pack", key, request, file);

export const fetchPackContents = (key: string, language: Language): Promise<PackContents | Refusal> =>
  requestJson<PackContents>(`pack/contents?language=${language}`, { key });

export const fetchTablePack = (key: string): Promise<Pack | Refusal> => requestJson<Pack>("pack?format=json", { key });

export const fetchPackArchive = (key: string): Promise<Blob | Refusal> => downloadBlob("pack", key);
