import type { Language } from "../../i18n/languages.ts";
import type { SeatGrant } from "../../protocol/messages.ts";
import { requestJson } from "./http.ts";
import { getOwnerKey } from "./tables.ts";

interface TrialRequest {
  /** The Magister's. */
  key: string;
  scene: string;
  name: string;
  playerName: string;
  language: Language;
}

/** Creates a table with no Magister from a copy of the Magister's binder. It starts at `scene`. */
export const createTrialTable = (body: TrialRequest) =>
  requestJson<SeatGrant>("tables/trial", { key: getOwnerKey(), body });
