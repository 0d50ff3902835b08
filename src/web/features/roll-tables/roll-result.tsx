import "./roll-tables.css";
import { Eye, Megaphone, X } from "lucide-react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import type { RollTable } from "../../../engine/documents/documents.ts";
import type { RollResult } from "../../../engine/roll-tables/results.ts";
import { Button } from "../../components/button.tsx";
import { Die } from "../../components/die.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { scrollIntoViewOnMount } from "../../platform/scroll-into-view.ts";
import { useSendCommand } from "../table/commands/command-hooks.tsx";

interface RollResultCardProps {
  table: RollTable;
  result: RollResult;
  /** Given for a result that appears below the button that rolled it, which is then scrolled into view. */
  onDismiss?(): void;
}

/** A roll's result, with a button that sends it to everyone. It has only phrasing content, to fit in a paragraph. */
export function RollResultCard({ table, result, onDismiss }: RollResultCardProps) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  return (
    <span ref={onDismiss && scrollIntoViewOnMount} className="roll-result" data-public={result.isPublic}>
      <span className="row">
        <Die key={result.id} {...result.die} rolling />
        <span className="caption">
          <span className="text-muted">{table.name}</span>
          <span className="roll-result-text prose">{t.tell(result.text)}</span>
        </span>
      </span>
      <span className="row">
        {result.isPublic ? (
          <span className="text-muted row grow">
            <Eye aria-hidden />
            {t("rollTable.shared")}
          </span>
        ) : (
          <Button
            icon={Megaphone}
            className="grow"
            onPress={() => send({ type: "shareRoll", table: table.id, result: result.id })}
          >
            {t("rollTable.share")}
          </Button>
        )}
        {onDismiss && <Button variant="quiet" icon={X} label={t("rollTable.dismiss")} onPress={onDismiss} />}
      </span>
    </span>
  );
}
