import { type ExportRow, writeRoster } from "../../../../../formats/roster/write.ts";
import { writeCsv } from "../../../../../formats/spreadsheet/csv.ts";
import { useTableView } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { saveFile } from "../../../../../web/platform/save-file.ts";
import { describeStatus } from "../../rules/narration/sheet.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useOrganiserAdapter } from "../adapter.ts";
import { getEarned } from "./import/diff.ts";
import { useRosterRow } from "./roster-rows.ts";

/**
 * Returns a function that saves a CSV file that can be reimported as a roster. With no `characters`, it saves an empty
 * template.
 */
export function useExportCsv(): (characters: CharacterView[], includesNotes?: boolean) => void {
  const t = useTranslation();
  const [adapter, buildRow] = [useOrganiserAdapter(), useRosterRow()];
  const { name } = useTableView();
  return (characters, includesNotes = false) => {
    const rows = characters.map((character): ExportRow => {
      const { notes, secrets, ...row } = buildRow(character);
      const exportCells = {
        status: character.condition.dead ? t("live.status.dead") : t.tell(describeStatus(character.condition)),
        health: t.tell(adapter.ruleset.describePools(character)),
        earned: getEarned(adapter, character),
        id: character.id,
      };
      return { ...row, exportCells, ...(includesNotes && { notes, secrets }) };
    });
    const csv = writeCsv(writeRoster(adapter.roster, rows, t.language), t.locale);
    saveFile(`${name}.csv`, new Blob([csv], { type: "text/csv" }));
  };
}
