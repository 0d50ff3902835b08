import { ANYONE, isVisibleTo, MAGISTER } from "../../engine/audience.ts";
import { parseSignUpKey, type SignUp } from "../../engine/characters/sign-up.ts";
import { getDocumentKey } from "../../engine/documents/documents.ts";
import type { Entry } from "../../engine/log/entry.ts";
import { stripChat } from "../../engine/log/erasure.ts";
import type { PersonalData } from "../../engine/personal-data.ts";
import type { ExportOptions } from "../../protocol/campaigns.ts";

/** Returns the documents and player records to include in a campaign file. */
export function redactPersonalData(
  personal: PersonalData,
  { withPrivate, withoutPersonal }: ExportOptions,
): PersonalData {
  if (withoutPersonal) return new Map();
  if (withPrivate) return personal;
  const isPlayerJournal = (id: string) =>
    id.startsWith(getDocumentKey("journal", "")) && id !== getDocumentKey("journal", MAGISTER);
  return new Map(
    [...personal].flatMap(([id, data]) => (isPlayerJournal(id) ? [] : [[id, removePrivateFields(id, data)]])),
  );
}

/** A sign-up's contact, remarks and the organiser's note on it are as private as a player's notes. */
function removePrivateFields(id: string, data: unknown): unknown {
  if (parseSignUpKey(id) === undefined) return removeNotes(data);
  const { previous, returned, ...signUp } = data as SignUp;
  const blanks = { contact: "", remarks: "" };
  return {
    ...signUp,
    ...blanks,
    previous: previous && { ...previous, ...blanks },
    returned: returned && { ...returned, note: "" },
  };
}

/** Only a live event's players have `notes`. */
const removeNotes = (data: unknown) => (Array.isArray(Object(data).notes) ? { ...Object(data), notes: [] } : data);

/** Whether `entry` is a whisper or a free roll that is not visible to the Magister. Replay needs neither. */
function isHiddenFromMagister({ scope, events, lines }: Entry): boolean {
  const isChat = scope === "table" && (events[0]?.type === "said" || events[0]?.type === "rolled");
  return isChat && !lines.some(({ audience }) => isVisibleTo(audience, MAGISTER));
}

/** Returns `entry` as it is exported. A redacted entry retains its sequence, without its content or sender. */
export function redactEntry(entry: Entry, { withPrivate, withoutPersonal }: ExportOptions): Entry {
  if (!withPrivate && isHiddenFromMagister(entry))
    return { ...entry, seat: ANYONE, events: [], lines: [], realDice: undefined };
  return withoutPersonal ? stripChat(entry) : entry;
}
