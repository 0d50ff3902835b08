import "../../counters/counters.css";
import { Hash } from "lucide-react";
import type { Counter } from "../../../../engine/documents/documents.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { Button, RowButton } from "../../../components/button.tsx";
import { Dialog, openDialog } from "../../../components/dialog/dialog.tsx";
import { Stepper, TextField, Toggle } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { CounterGauge, formatCounterValue } from "../../counters/counter-gauge.tsx";
import { sortByName } from "../../documents/sort-by-name.ts";
import { useViewFragment, useViewFragments } from "../../table/session-context.ts";
import { DocumentList } from "../document-list.tsx";
import { Thumbnail } from "../thumbnail.tsx";
import { useDocumentDraft, validateName } from "../use-document-draft.tsx";

const DEFAULT_MAX = 6;

export function CounterList() {
  const counters = sortByName(useViewFragments("counter"));
  return <DocumentList kind="counter" documents={counters} renderRow={(counter) => <CounterRow counter={counter} />} />;
}

function CounterRow({ counter }: { counter: Counter }) {
  const t = useTranslation();
  const value = useViewFragment(`counterValue/${counter.id}`) ?? 0;
  const { name, max, isPublic = false } = counter;
  return (
    <RowButton
      before={<Thumbnail>{max === undefined ? <Hash /> : <CounterGauge counter={counter} value={value} />}</Thumbnail>}
      title={name}
      note={t("counter.facts", { value: formatCounterValue(counter, value), isPublic })}
      onPress={() => void openDialog(<CounterEditor counter={counter} />)}
    />
  );
}

export function CounterEditor({ counter, onSaved }: { counter?: Counter; onSaved?(id: string): void }) {
  const t = useTranslation();
  const { draft, updateDraft, save } = useDocumentDraft<Counter>("counter", counter, { name: "" });
  const { id, name, start = 0, max, isPublic } = draft;
  const rangeError =
    max !== undefined && start > max ? createMessage("counter.startAboveMax", { start, max }) : undefined;
  const bounds = { min: -LIMITS.counterValue, max: LIMITS.counterValue };
  const footer = (
    <Button
      variant="primary"
      disabledReason={validateName(name) ?? rangeError}
      onPress={async () =>
        (await save({ type: "writeCounter", id, name, start: start || undefined, max, isPublic })) && onSaved?.(id)
      }
    >
      {t("binder.save")}
    </Button>
  );
  return (
    <Dialog title={t(counter ? "counter.edit" : "binder.counter.new")} footer={footer}>
      <TextField label={t("app.name")} value={name} onChange={(value) => updateDraft({ name: value })} />
      <Stepper
        label={t("counter.start")}
        {...bounds}
        value={start}
        onChange={(value) => updateDraft({ start: value })}
      />
      <Toggle
        label={t("counter.hasMax")}
        note={t("counter.hasMax.note")}
        value={max !== undefined}
        onChange={(isChecked) => updateDraft({ max: isChecked ? Math.max(start, DEFAULT_MAX) : undefined })}
      />
      {max !== undefined && (
        <Stepper label={t("counter.max")} {...bounds} value={max} onChange={(value) => updateDraft({ max: value })} />
      )}
      {rangeError && <p className="text-error">{t.tell(rangeError)}</p>}
      <Toggle
        label={t("counter.isPublic")}
        note={t("counter.isPublic.note")}
        value={isPublic ?? false}
        onChange={(isChecked) => updateDraft({ isPublic: isChecked || undefined })}
      />
      {counter && <p className="text-muted">{t("counter.edit.note")}</p>}
    </Dialog>
  );
}
