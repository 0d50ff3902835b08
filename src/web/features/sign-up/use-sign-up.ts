import { useCallback, useEffect, useRef, useState } from "react";
import { requestSignUp } from "../../../client/api/sign-up.ts";
import { saveSignUpKeys } from "../../../client/persistence/saved-sign-ups.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import {
  parseSignUpFragment,
  type SignUpKeys,
  type SignUpRequest,
  type SignUpResponse,
} from "../../../protocol/sign-up.ts";
import { replaceUrl } from "../../platform/navigation.ts";

const POLL_INTERVAL_MS = 20_000;

const isLinkRefusal = ({ refused }: Refusal) => refused.key === "signUp.refusal.noSuchLink";

/** Loads the sign-up of `keys`, and polls it while the page is visible. A network failure retains the last response. */
export function useSignUp(tableId: string, keys: SignUpKeys) {
  const [result, setResult] = useState<SignUpResponse | Refusal>();
  // Incremented when a submission is stored, to discard the response of a poll that overlapped it.
  const generation = useRef(0);
  const acceptResponse = useCallback(
    (response: SignUpResponse) => {
      saveSignUpKeys(tableId, keys, response.own?.submission.character.name);
      if (parseSignUpFragment(location.hash).personalKey) replaceUrl(location.pathname);
      setResult(response);
    },
    [tableId, keys],
  );
  const reload = useCallback(async () => {
    const startGeneration = generation.current;
    const response = await requestSignUp(tableId, keys);
    if (startGeneration !== generation.current) return;
    if (!isRefusal(response)) acceptResponse(response);
    else setResult((previous) => (previous && !isLinkRefusal(response) ? previous : response));
  }, [tableId, keys, acceptResponse]);

  useEffect(() => {
    const reloadIfVisible = () => document.hidden || void reload();
    const [timer, controller] = [setInterval(reloadIfVisible, POLL_INTERVAL_MS), new AbortController()];
    document.addEventListener("visibilitychange", reloadIfVisible, { signal: controller.signal });
    addEventListener("online", reloadIfVisible, { signal: controller.signal });
    void reload();
    return () => {
      generation.current++;
      clearInterval(timer);
      controller.abort();
    };
  }, [reload]);

  async function sendSignUp(request: SignUpRequest): Promise<Refusal | null> {
    const response = await requestSignUp(tableId, keys, request);
    if (isRefusal(response)) {
      // The link may have been closed, or the sign-up changed from another device.
      void reload();
      return response;
    }
    generation.current++;
    acceptResponse(response);
    return null;
  }
  return { result, reload, sendSignUp };
}
