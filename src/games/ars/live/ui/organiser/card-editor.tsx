import { Pencil, Printer, Trash2 } from "lucide-react";
import { LIMITS } from "../../../../../engine/limits.ts";
import { createMessage } from "../../../../../i18n/message.ts";
import { Button, RowButton } from "../../../../../web/components/button.tsx";
import { ConfirmDialog, Dialog, openDialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Stepper, TextArea, TextField, Toggle } from "../../../../../web/components/forms/fields.tsx";
import { useEditDraft } from "../../../../../web/drafts/use-draft.ts";
import { useCloseWhen } from "../../../../../web/features/cast/character-dialog.tsx";
import { useSendAndClose, useSendCommand } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { listChangedFields } from "../../rules/edits.ts";
import { MAX_CARD_TEXT_LENGTH } from "../../rules/limits.ts";
import type { CardDesign, ItemDesign } from "../../rules/state.ts";
import { useDeskAdapter } from "../adapter.ts";
import { useCanOpenCard } from "../cards/card-list.tsx";
import { ItemDialog } from "../characters/item-dialog.tsx";
import { useLiveEvent } from "../event-hooks.ts";
import { usePrintCards } from "../print/cards.tsx";

/** Creates a card or, with `id`, updates the edited fields of that card. */
export function CardEditor({ id }: { id?: string }) {
  const t = useTranslation();
  const [sendCommand, closeDialog] = [useSendAndClose(), useCloseDialog()];
  const adapter = useDeskAdapter();
  const card = useLiveEvent().cards.get(id ?? "")?.card;
  const { torn: isTorn = false, maker: _maker, ...storedDesign } = card ?? { title: "" };
  const draftId = `card/${id ?? "new"}`;
  const [design, setDesign] = useEditDraft<CardDesign>(`${draftId}/design`, storedDesign);
  const storedKind = card?.item ? "item" : "clue";
  const [kind, setKind] = useEditDraft<"clue" | "item">(`${draftId}/kind`, storedKind);
  const [torn, setTorn] = useEditDraft(`${draftId}/torn`, isTorn);
  useCloseWhen(id !== undefined && !card);
  const canOpenCard = useCanOpenCard();
  const bindTextField = (key: "cover" | "text" | "place") => ({
    value: design[key] ?? "",
    onChange: (value: string) => setDesign({ ...design, [key]: value.trimStart() || undefined }),
  });
  const selectItem = (item: ItemDesign) => setDesign({ ...design, item, title: item.name });

  const { title, item, place } = design;
  const itemDesign = storedKind === "item" ? design : { title, item, place };
  const finalDesign = kind === "item" ? itemDesign : { ...design, item: undefined };
  function saveCard() {
    if (!id) return sendCommand({ type: "writeCard", design: finalDesign });
    const fields = listChangedFields(storedDesign, finalDesign);
    if (fields.length === 0 && torn === isTorn) return closeDialog();
    return sendCommand({
      type: "rewriteCard",
      card: id,
      design: finalDesign,
      fields,
      torn: torn === isTorn ? undefined : torn,
    });
  }
  const footer = (
    <>
      {!canOpenCard(finalDesign) && (
        <p className="text-error" role="alert">
          {t("desk.unmeetable")}
        </p>
      )}
      <Button
        variant="primary"
        disabledReason={title.trim() && (kind === "clue" || item) ? undefined : createMessage("cast.needName")}
        onPress={saveCard}
      >
        {t("desk.card.save")}
      </Button>
    </>
  );
  const clueFields = (
    <>
      <TextField
        label={t("desk.card.title")}
        value={title}
        onChange={(value) => setDesign({ ...design, title: value })}
      />
      <TextField
        label={t("desk.card.cover")}
        placeholder={t("desk.card.cover.example")}
        maxLength={LIMITS.phraseLength}
        {...bindTextField("cover")}
      />
      <TextArea label={t("desk.card.text")} maxLength={MAX_CARD_TEXT_LENGTH} {...bindTextField("text")} />
      <Stepper
        label={t("desk.card.seconds")}
        step={10}
        value={design.seconds ?? 0}
        onChange={(seconds) => setDesign({ ...design, seconds: seconds || undefined })}
      />
      <adapter.CardFields design={design} onChange={setDesign} />
      <Toggle
        label={t("desk.card.reusable")}
        value={design.reusable ?? false}
        onChange={(reusable) => setDesign({ ...design, reusable })}
      />
    </>
  );
  const kindOptions = (["clue", "item"] as const).map((value) => ({ value, label: t(`desk.card.${value}`) }));
  return (
    <Dialog title={t("desk.writeCard")} aside={<RuleLink heading="Cards" />} footer={footer}>
      <SegmentedControl
        label={t("desk.card.kind")}
        isLabelHidden
        value={kind}
        options={kindOptions}
        onChange={setKind}
      />
      {kind === "clue" ? (
        clueFields
      ) : (
        <RowButton
          title={item?.name ?? t("desk.card.pickItem")}
          note={item && t.tell(adapter.ruleset.describeItem(item))}
          onPress={() => void openDialog(<ItemDialog draftId={`${draftId}/item`} onDone={selectItem} />)}
        />
      )}
      <TextField label={t("desk.place")} maxLength={LIMITS.phraseLength} {...bindTextField("place")} />
      {id && <Toggle label={t("desk.card.torn")} value={torn} onChange={setTorn} />}
    </Dialog>
  );
}

export function CardTools({ id, title }: { id: string; title: string }) {
  const t = useTranslation();
  const [sendCommand, printCards] = [useSendCommand(), usePrintCards()];
  const removeConfirmation = (
    <ConfirmDialog
      title={t("app.removeNamed", { name: title })}
      text={t("desk.removeCard.text")}
      action={t("desk.remove.confirm")}
      onConfirm={() => sendCommand({ type: "removeCard", card: id })}
    />
  );
  return (
    <div className="desk-actions">
      <Button icon={Pencil} onPress={() => void openDialog(<CardEditor id={id} />)}>
        {t("desk.edit")}
      </Button>
      <Button icon={Printer} onPress={() => printCards([id])}>
        {t("print.print")}
      </Button>
      <Button variant="danger" icon={Trash2} onPress={() => void openDialog(removeConfirmation)}>
        {t("cast.remove")}
      </Button>
    </div>
  );
}
