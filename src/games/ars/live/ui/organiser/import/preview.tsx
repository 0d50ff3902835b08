import { formatExcerpt } from "../../../../../../engine/validation/issues.ts";
import type { RosterProblem } from "../../../../../../formats/roster/read.ts";
import { ROSTER_TERMS } from "../../../../../../i18n/roster-terms.ts";
import { Section } from "../../../../../../web/components/layout.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { useDeskAdapter } from "../../adapter.ts";
import { PagedList } from "../../list-controls.tsx";
import type { Change } from "./diff.ts";
import type { PlannedRow } from "./plan.ts";

const PAGE_SIZE = 50;
/** Rows that need review sort first. */
const STATUS_ORDER: PlannedRow["status"][] = ["undecided", "dead", "revised", "added", "same"];
/** How much of two long texts' common prefix is shown before their first difference. */
const CONTEXT_LENGTH = 30;

export function useFormatChange(): (change: Change) => string {
  const t = useTranslation();
  return ({ heading, before, after }) => {
    let prefixLength = 0;
    while (prefixLength < before.length && before[prefixLength] === after[prefixLength]) prefixLength++;
    const start = before.lastIndexOf(" ", prefixLength - CONTEXT_LENGTH);
    const shortenText = (text: string) =>
      formatExcerpt(start > 0 ? `…${text.slice(start)}` : text) || t("desk.import.emptyValue");
    return `${formatExcerpt(t.tell(ROSTER_TERMS.toMessageParam(heading)))}: ${shortenText(before)} → ${shortenText(after)}`;
  };
}

export function ImportProblems({ problems }: { problems: readonly RosterProblem[] }) {
  const t = useTranslation();
  if (problems.length === 0) return null;
  const renderProblem = ({ sheet, row, message }: RosterProblem, index: number) => (
    <li key={index} className="text-error">
      {sheet === undefined
        ? t("desk.import.problem", { row: `${row}`, message })
        : t("desk.import.sheetProblem", { sheet, row: `${row}`, message })}
    </li>
  );
  const rowCount = new Set(problems.map(({ sheet, row }) => `${row}/${sheet}`)).size;
  return (
    <Section title={t("desk.import.problems", { count: rowCount })}>
      <PagedList rows={problems} pageSize={PAGE_SIZE}>
        {(visibleRows) => <ul>{visibleRows.map(renderProblem)}</ul>}
      </PagedList>
    </Section>
  );
}

export function ImportPreview({ rows }: { rows: readonly PlannedRow[] }) {
  const t = useTranslation();
  const [{ Summary }, formatChange] = [useDeskAdapter(), useFormatChange()];
  if (rows.length === 0) return null;
  const countRows = (expected: PlannedRow["status"]) => rows.filter(({ status }) => status === expected).length;
  const renderTable = (visibleRows: PlannedRow[]) => (
    <table className="desk-table import-table">
      <thead>
        <tr>
          {(["row", "player", "character", "status"] as const).map((column) => (
            <th key={column}>{t(`desk.column.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {visibleRows.map(({ key, entry, payload, status, changes }) => (
          <tr key={key}>
            <td>
              {entry.sheet !== undefined && <span className="text-muted">{entry.sheet} </span>}
              {entry.row}
            </td>
            <td>{payload.player}</td>
            <td>
              <strong>{payload.character.name}</strong> · <Summary build={payload.character} />
              {status === "added" && (
                <div className="text-muted">
                  {[entry.secrets?.faction, formatExcerpt(entry.secrets?.goal ?? "")].filter(Boolean).join(" · ")}
                </div>
              )}
              {changes.map((change) => (
                <div key={`${change.heading}/${change.after}`} className="text-muted">
                  {formatChange(change)}
                </div>
              ))}
            </td>
            <td>{t(`desk.import.${status}`)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  const sortedRows = STATUS_ORDER.flatMap((expected) => rows.filter(({ status }) => status === expected));
  const counts = { added: countRows("added"), revised: countRows("revised"), same: countRows("same") };
  return (
    <Section title={t("desk.import.counts", counts)}>
      <PagedList rows={sortedRows} pageSize={PAGE_SIZE}>
        {renderTable}
      </PagedList>
    </Section>
  );
}
