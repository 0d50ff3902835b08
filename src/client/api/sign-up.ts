import {
  SIGN_UP_LINK_HEADER,
  type SignUpKeys,
  type SignUpRequest,
  type SignUpResponse,
} from "../../protocol/sign-up.ts";
import { requestJson } from "./http.ts";

const REQUEST_TIMEOUT_MS = 15_000;

/** Reads a player's sign-up or, with `body`, submits it. */
export const requestSignUp = (tableId: string, { linkKey, personalKey }: SignUpKeys, body?: SignUpRequest) =>
  requestJson<SignUpResponse>(`tables/${encodeURIComponent(tableId)}/sign-up`, {
    key: personalKey,
    headers: linkKey ? { [SIGN_UP_LINK_HEADER]: linkKey } : {},
    method: body ? "PUT" : "GET",
    body,
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  });

export const fetchSignUpLink = (magisterKey: string) => requestJson<SignUpKeys>("sign-up-link", { key: magisterKey });
