import { RotateCcw } from "lucide-react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { getCounterRange } from "../../../engine/counters/values.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { Stepper, Toggle } from "../../components/forms/fields.tsx";
import { useEditDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useCloseWhen } from "../cast/character-dialog.tsx";
import { useSendAndClose, useSendCommand } from "../table/commands/command-hooks.tsx";
import { useViewFragment } from "../table/session-context.ts";

/** Sets a counter's value, and who sees it. */
export function CounterDialog({ id }: { id: string }) {
  const t = useTranslation();
  const [send, sendAndClose] = [useSendCommand<TableCommand>(), useSendAndClose<TableCommand>()];
  const counter = useViewFragment(`counter/${id}`);
  const [value, setValue] = useEditDraft(`counter/${id}/value`, useViewFragment(`counterValue/${id}`) ?? 0);
  useCloseWhen(!counter);
  if (!counter) return null;
  const { name, start = 0, isPublic = false } = counter;
  const setCounter = (newValue: number) => sendAndClose({ type: "setCounter", counter: id, value: newValue });
  const footer = (
    <div className="row">
      <Button variant="primary" className="grow" onPress={() => setCounter(value)}>
        {t("app.save")}
      </Button>
      <Button icon={RotateCcw} onPress={() => setCounter(start)}>
        {t("counter.reset", { start })}
      </Button>
    </div>
  );
  return (
    <Dialog title={name} footer={footer}>
      <Stepper label={t("counter.value")} {...getCounterRange(counter)} value={value} onChange={setValue} />
      <Toggle
        label={t("counter.isPublic")}
        note={t("counter.isPublic.note")}
        value={isPublic}
        onChange={(isChecked) => void send({ type: "showCounter", counter: id, isPublic: isChecked })}
      />
    </Dialog>
  );
}
