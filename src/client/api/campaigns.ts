import type { SeatId } from "../../engine/audience.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { CharacterUpload, ExportOptions, ImportedTable, LogSearchResult } from "../../protocol/campaigns.ts";
import { downloadBlob, requestJson } from "./http.ts";
import { getOwnerKey } from "./tables.ts";

// These requests have no timeout, since a large file may take minutes over Wi-Fi.

export const fetchCampaign = (
  key: string,
  { withPrivate = false, withoutPersonal = false }: ExportOptions,
): Promise<Blob | Refusal> =>
  downloadBlob(`campaign?withPrivate=${withPrivate}&withoutPersonal=${withoutPersonal}`, key);

export const importCampaign = (file: Blob): Promise<ImportedTable | Refusal> =>
  requestJson<ImportedTable>("campaigns", { key: getOwnerKey(), body: file });

export const archiveTable = (key: string, archived: boolean): Promise<Refusal | null> =>
  requestJson<null>("campaign", { key, method: "PATCH", body: { archived } });

export const deleteTable = (key: string): Promise<Refusal | null> =>
  requestJson<null>("campaign", { key, method: "DELETE" });

interface LogViewOptions {
  as: SeatId;
  language: string;
}

export const searchLog = (
  key: string,
  body: LogViewOptions & { query: string; before?: string },
  signal: AbortSignal,
): Promise<LogSearchResult | Refusal> => requestJson<LogSearchResult>("log/search", { key, body, signal });

export function fetchRecap(key: string, viewOptions: LogViewOptions, since: number): Promise<Blob | Refusal> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return downloadBlob(`log/recap?${new URLSearchParams({ ...viewOptions, since: `${since}`, timeZone })}`, key);
}

export const fetchCharacter = (key: string, id: string, language: string): Promise<Blob | Refusal> =>
  downloadBlob(`characters/${encodeURIComponent(id)}?language=${language}`, key);

export const readCharacterFile = (key: string, file: Blob, language: string): Promise<CharacterUpload | Refusal> =>
  requestJson<CharacterUpload>(`characters/read?language=${language}`, { key, body: file });
