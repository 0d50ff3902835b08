import { CircleCheck, CloudOff, Undo2 } from "lucide-react";
import { Observable } from "../../../../../client/observable.ts";
import { Button, Row } from "../../../../../web/components/button.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useStrikeEntry } from "../deeds/entry-row.tsx";
import { useLiveEvent } from "../event-hooks.ts";
import { UNSENT_ENTRY_ID } from "../projection.ts";

/** This device's last check-in. Each is a new object, so that a second one of the same character notifies too. */
export const lastCheckIn = new Observable<{ characterId: string } | null>(null);

/** Confirms a check-in and offers to undo it, while it is the character's latest entry. */
export function CheckInNotice({ characterId, expectedCount }: { characterId: string; expectedCount: number }) {
  const t = useTranslation();
  const { seat } = useTableSession();
  const strikeEntry = useStrikeEntry();
  const [entry] = useLiveEvent().listRecent(characterId);
  if (entry?.seat !== seat || !entry.text.key.startsWith("live.log.checkedIn")) return null;
  const icon =
    entry.id === UNSENT_ENTRY_ID ? <CloudOff role="img" aria-label={t("desk.unsent")} /> : <CircleCheck aria-hidden />;
  return (
    <div className="list-option desk-gate-notice">
      <Row before={icon} title={t.tell(entry.text)} note={t("desk.stillExpected", { count: expectedCount })} />
      <Button icon={Undo2} label={t("table.undoWhat", { what: entry.text })} onPress={() => strikeEntry(entry)}>
        {t("table.undo")}
      </Button>
    </div>
  );
}
