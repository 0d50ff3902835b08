import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { DEVICE_HEADER, PASS_HEADER } from "../../protocol/links.ts";
import type { Invitation, JoinInfo, PassGrant, PendingSeat, PublicSheet, SeatGrant } from "../../protocol/messages.ts";
import type { NewTable } from "../../protocol/requests.ts";
import { LocalStore } from "../persistence/local-store.ts";
import { addTableAlias } from "../persistence/saved-seats.ts";
import { generateRandomId } from "../random-id.ts";
import { type ApiRequestOptions, requestJson } from "./http.ts";

const credentials = new LocalStore<string>("credentials");

export const requestWithTimeout = <Result>(path: string, options: ApiRequestOptions): Promise<Result | Refusal> =>
  requestJson<Result>(path, { ...options, signal: AbortSignal.timeout(15_000) });

export const getOwnerKey = () => credentials.get("owner");

export const needsOwnerKey = ({ refused: { key } }: Refusal) =>
  key === "refusal.ownerOnly" || key === "refusal.wrongOwnerKey";

/**
 * Returns a refusal if this browser may not create tables. Stores a valid key, and removes one that is no longer valid.
 */
export async function validateOwnerKey(enteredKey?: string): Promise<Refusal | undefined> {
  const key = enteredKey === undefined ? getOwnerKey() : encodeURIComponent(enteredKey.trim());
  const response = await requestWithTimeout<object>("owner", { key });
  if (!isRefusal(response)) return key ? void credentials.put("owner", key) : undefined;
  if (needsOwnerKey(response)) credentials.remove("owner");
  return response;
}

export const createTable = (table: NewTable): Promise<SeatGrant | Refusal> =>
  requestWithTimeout<SeatGrant>("tables", { key: getOwnerKey(), body: table });

/** Builds the device and pass headers for a request whose `path` contains a short code. */
function buildCodeHeaders(path: string, pass = credentials.get(path) ?? ""): Record<string, string> {
  const device = credentials.get("device") ?? generateRandomId();
  credentials.put("device", device);
  return { [DEVICE_HEADER]: device, [PASS_HEADER]: pass };
}

async function fetchByCode<Result>(path: string, pass?: string): Promise<Result | Refusal> {
  const response = await requestWithTimeout<Result & PassGrant>(path, { headers: buildCodeHeaders(path, pass) });
  if (!isRefusal(response)) credentials.put(path, response.pass);
  return response;
}

const getCodePath = (code: string) => `codes/${encodeURIComponent(code)}`;

/** `pass` is the token that follows the code in a QR link. */
export async function findTable(code: string, pass = ""): Promise<Invitation | Refusal> {
  const response = await fetchByCode<Invitation>(getCodePath(code), /[\w-]+/.exec(pass)?.[0]);
  if (!isRefusal(response)) addTableAlias(response.table, encodeURIComponent(code));
  return response;
}

export async function findSheet(table: string, code: string, language: string): Promise<PublicSheet | Refusal> {
  const response = await fetchByCode<PublicSheet>(
    `tables/${encodeURIComponent(table)}/sheets/${encodeURIComponent(code)}?language=${language}`,
  );
  if (!isRefusal(response)) addTableAlias(table, table);
  return response;
}

/** `isReturning` requests the existing seat called `name`. */
export const takeSeat = (
  code: string,
  name: string,
  isReturning: boolean,
): Promise<SeatGrant | PendingSeat | Refusal> =>
  requestWithTimeout<SeatGrant | PendingSeat>(`${getCodePath(code)}/seats`, {
    headers: buildCodeHeaders(getCodePath(code)),
    body: { name, isReturning },
  });

export const fetchJoinInfo = (key: string): Promise<JoinInfo | Refusal> =>
  requestWithTimeout<JoinInfo>("pass", { key });
