import type { ReactNode } from "react";
import { joinWithDots } from "../../../../../i18n/message.ts";
import { openPrintPreview } from "../../../../../web/features/print/print-view.tsx";
import { useTableView } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { getDisplayName } from "../../rules/namesakes.ts";
import { describeStatus, listCardConditions } from "../../rules/narration/sheet.ts";
import { useDeskAdapter } from "../adapter.ts";
import { useLiveEvent } from "../event-hooks.ts";

const LEDGER_ROW_COUNT = 26;

/** A table whose headings repeat on each page. Column widths are percentages. */
function PrintTable({
  title,
  columns,
  rows,
}: {
  title: string;
  columns: [heading: string, percent: number][];
  rows: ReactNode[][];
}) {
  return (
    <article className="print-page">
      <h2>
        {useTableView().name}: {title}
      </h2>
      <table>
        <thead>
          <tr>
            {columns.map(([heading, percent]) => (
              <th key={heading} style={{ width: `${percent}%` }}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, rowIndex) => (
            <tr key={rowIndex}>
              {columns.map((_, columnIndex) => (
                <td key={columnIndex}>{cells[columnIndex]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}

export function usePrintPlacements(): () => void {
  const t = useTranslation();
  const { cards } = useLiveEvent();
  return () => {
    const { compare } = new Intl.Collator(t.language, { numeric: true });
    const rows = [...cards.values()]
      .flatMap(({ serial, card }) => (card && !card.torn ? [{ serial, ...card }] : []))
      .sort((left, right) => compare(left.place ?? "", right.place ?? "") || left.serial - right.serial)
      .map((card) => [card.place, card.serial, card.title, listCardConditions(card).map(t.tell).join(" · ")]);
    const columns: [string, number][] = [
      [t("desk.place"), 28],
      [t("print.number"), 8],
      [t("print.card"), 26],
      [t("print.condition"), 28],
      [t("print.placed"), 10],
    ];
    openPrintPreview(
      t("desk.task.placements"),
      <PrintTable title={t("desk.task.placements")} columns={columns} rows={rows} />,
    );
  };
}

/** Prints a blank ledger page, and every character's code and pools, as a fallback for a power failure. */
export function usePrintLedgers(): () => void {
  const t = useTranslation();
  const { ruleset } = useDeskAdapter();
  const { characters } = useLiveEvent();
  return () => {
    const entryColumns: [string, number][] = [
      [t("print.time"), 10],
      [t("print.code"), 14],
      [t("print.what"), 40],
      [t("print.other"), 24],
      [t("print.entered"), 12],
    ];
    const castColumns: [string, number][] = [
      [t("print.code"), 13],
      [t("desk.column.character"), 27],
      [t("desk.column.player"), 22],
      [t("live.status"), 38],
    ];
    const rows = [...characters.values()].map((character) => [
      character.code,
      getDisplayName(character),
      character.player,
      t.tell(joinWithDots([describeStatus(character.condition), ruleset.describePools(character)])),
    ]);
    openPrintPreview(t("desk.task.ledgers"), [
      <PrintTable
        key="entries"
        title={t("print.ledger")}
        columns={entryColumns}
        rows={Array(LEDGER_ROW_COUNT).fill([])}
      />,
      rows.length > 0 && <PrintTable key="cast" title={t("live.characters")} columns={castColumns} rows={rows} />,
    ]);
  };
}
