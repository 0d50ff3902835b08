import { createTable } from "../../../../../client/api/tables.ts";
import { connectToTable } from "../../../../../client/connection/table-client.ts";
import { LIMITS } from "../../../../../engine/limits.ts";
import { isRefusal } from "../../../../../engine/refusal.ts";
import { useSubmitDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { TextField } from "../../../../../web/components/forms/fields.tsx";
import { showToast } from "../../../../../web/components/toasts.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { enterSeat } from "../../../../../web/features/home/enter-seat.ts";
import { useTableSession, useTableView } from "../../../../../web/features/table/session-context.ts";
import { withCatalogues } from "../../../../../web/i18n/language.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useDeskAdapter } from "../adapter.ts";
import { useLiveEvent } from "../event-hooks.ts";
import { useViewFragments } from "../view-hooks.ts";
import { importRows } from "./import/import-rows.ts";
import { useRosterRow } from "./roster-rows.ts";
import { SelectionDialog } from "./selection-dialog.tsx";

/** Returns the items that the character still owns, with their wear and whereabouts reset. */
const listRetainedItems = ({ condition }: CharacterView) =>
  condition.items
    .filter(({ whereabouts }) => whereabouts === "carried" || whereabouts === "stolen")
    .map((item) => ({ ...item, whereabouts: undefined, owed: undefined, wear: undefined }));

/** Creates a new event with the same options, and the selected living characters with the items that they still own. */
export function NextEventDialog() {
  const t = useTranslation();
  const { game } = useTableSession();
  const { characters, options } = useLiveEvent();
  const buildRow = useRosterRow();
  const { fate } = useDeskAdapter();
  const unresolvedCount =
    useViewFragments("clash").length +
    [...characters.values()].filter((character) => fate?.isAwaited(character)).length;
  const [name, setName] = useDraft(
    "next-event/name",
    t("desk.next.name", { name: useTableView().name }).slice(0, LIMITS.nameLength),
  );
  const submitDialog = useSubmitDialog();

  async function createNextEvent(ids: string[]) {
    const grant = await createTable({ game: game.id, name });
    if (isRefusal(grant)) return enterSeat(grant);
    const client = connectToTable(grant.key, () => {});
    client.setLanguage(t.language);
    async function sendCommand(command: unknown) {
      const refusal = await client.send(command);
      if (refusal) showToast(refusal.refused);
      return !refusal;
    }
    const rows = ids
      .flatMap((id) => characters.get(id) ?? [])
      .map((character) => {
        const row = buildRow(character);
        return { ...row, character: { ...row.character, items: listRetainedItems(character) } };
      });
    // Creation rules are waived, since gains from play may exceed what a new character can start with.
    const isDone =
      (await sendCommand({ type: "setOptions", options })) &&
      (await importRows((command) => sendCommand({ ...(command as object), waive: true }), rows));
    client.close();
    if (await submitDialog(() => isDone)) enterSeat(grant);
  }
  async function createNextEventAsOwner(ids: string[]) {
    const { runAsOwner } = await withCatalogues(import("../../../../../web/features/home/owner.tsx"), "home");
    await runAsOwner(() => createNextEvent(ids));
  }
  return (
    <SelectionDialog
      title={t("desk.next")}
      draftId="next-event"
      showsEarned
      filter={({ condition }) => !condition.dead}
      formatActionLabel={(count) => t("desk.next.confirm", { count })}
      onDone={createNextEventAsOwner}
    >
      {unresolvedCount > 0 && <p className="text-error">{t("desk.next.unsettled", { count: unresolvedCount })}</p>}
      <TextField label={t("desk.next.label")} value={name} onChange={setName} />
    </SelectionDialog>
  );
}
