import { CloudOff, Undo2 } from "lucide-react";
import { Button, Row } from "../../../../../web/components/button.tsx";
import { useSendCommand } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { EntryView } from "../../rules/view.ts";
import { useFormatClockTime } from "../clock/clock.ts";
import { UNSENT_ENTRY_ID, type UnsentEntry } from "../projection.ts";

/** Returns a function that strikes an entry out, or withdraws it from the outbox if it is unsent. */
export function useStrikeEntry(): (entry: EntryView) => unknown {
  const sendCommand = useSendCommand();
  const { client } = useTableSession();
  return (entry) =>
    entry.id === UNSENT_ENTRY_ID
      ? client.withdraw((entry as UnsentEntry).deed)
      : sendCommand({ type: "strike", entry: entry.id });
}

export function EntryRow({ entry }: { entry: EntryView }) {
  const t = useTranslation();
  const strikeEntry = useStrikeEntry();
  const formatTime = useFormatClockTime();
  const { seat, isMagister } = useTableSession();
  const { id, text, working, clash } = entry;
  const isUnsent = id === UNSENT_ENTRY_ID;
  const details = [
    formatTime(entry.at),
    t.tell({ seat: entry.seat }),
    clash ? t("desk.clashBecause", { clash }) : working && t.tell(working),
  ];
  return (
    <div className="list-option">
      <Row title={t.tell(text)} note={details.filter(Boolean).join(" · ")} />
      {isUnsent && <CloudOff role="img" aria-label={t("desk.unsent")} />}
      {(isMagister || (entry.seat === seat && !clash)) && (
        <Button
          variant="quiet"
          icon={Undo2}
          label={t("desk.strikeNamed", { text })}
          onPress={() => strikeEntry(entry)}
        />
      )}
    </div>
  );
}
