import { openDialog, useSubmitDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Stepper } from "../../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useSendAndClose, useSendCommand } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { ItemDesign } from "../../rules/state.ts";
import { ItemDialog } from "../characters/item-dialog.tsx";
import { SelectionDialog } from "./selection-dialog.tsx";

function RecipientsDialog({ item, onGiven }: { item: ItemDesign; onGiven(): void }) {
  const t = useTranslation();
  const [sendCommand, submitDialog] = [useSendCommand(), useSubmitDialog()];
  async function giveItem([firstId, ...otherIds]: string[]) {
    const isGiven = await sendCommand({ type: "giveItem", who: firstId, also: otherIds, item });
    if (isGiven) onGiven();
    return isGiven;
  }
  return (
    <SelectionDialog
      title={item.name}
      draftId="hand-out"
      formatActionLabel={(count) => t("desk.give.confirm", { count })}
      onDone={(ids) => submitDialog(() => giveItem(ids))}
    />
  );
}

/**
 * The item dialog stays open under the recipients dialog until the item is given, so that going back does not lose it.
 */
export function HandOutDialog() {
  async function pickRecipients(item: ItemDesign) {
    let isGiven = false;
    function markGiven() {
      isGiven = true;
    }
    await openDialog(<RecipientsDialog item={item} onGiven={markGiven} />);
    return isGiven;
  }
  return <ItemDialog draftId="hand-out/item" onDone={pickRecipients} />;
}

export function AwardDialog() {
  const t = useTranslation();
  const sendCommand = useSendAndClose();
  const [amount, setAmount] = useDraft("award/amount", 1);
  return (
    <SelectionDialog
      title={t("desk.award")}
      draftId="award"
      showsEarned
      filter={({ condition }) => condition.presence !== "expected"}
      emptyText={t("desk.award.empty")}
      formatActionLabel={(count) => t("desk.award.confirm", { amount, count })}
      onDone={([who, ...also]) => sendCommand({ type: "award", who, also, amount })}
    >
      <Stepper label={t("desk.award.amount")} min={1} value={amount} onChange={setAmount} />
    </SelectionDialog>
  );
}
