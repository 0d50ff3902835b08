import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { ListLine } from "../../../../formats/list/structure.ts";
import { Row, type RowContent } from "../../../components/button.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { PagedList } from "../../documents/paged-list.tsx";

interface ListPreviewProps<Entry> {
  lines: ListLine<Entry>[];
  /** Without it, an entry has no row, and only its notice is displayed. */
  buildRow: ((entry: Entry) => RowContent) | undefined;
  children?: ReactNode;
}

/** Displays what each line became. The issues come first, so that none is missed in a long list. */
export function ListPreview<Entry>({ lines, buildRow, children }: ListPreviewProps<Entry>) {
  const t = useTranslation();
  const sortedLines = lines
    .filter((line) => buildRow || line.kind !== "entry" || line.notice)
    .toSorted((left, right) => Number(right.kind === "issue") - Number(left.kind === "issue"));
  function renderLine(line: ListLine<Entry>) {
    const source = line.source.replace(/(?<![\s,;])[\s,;]+$/, "").replaceAll("\t", " · ");
    if (line.kind === "entry")
      return (
        buildRow && (
          <div className="list-option">
            <Row {...buildRow(line.entry)} />
          </div>
        )
      );
    if (line.kind !== "issue")
      return (
        <p className="text-muted truncate">
          <span className="badge">{t(`list.kind.${line.kind}`)}</span> {source}
        </p>
      );
    return (
      <div className="list-option paste-issue">
        <TriangleAlert aria-hidden />
        <div className="caption">
          <strong className="truncate">{`${t("list.line", { number: line.lineNumber })}: ${source}`}</strong>
          <span className="text-error">{t.tell(line.issue)}</span>
        </div>
      </div>
    );
  }
  return (
    <section className="paste-preview stack gap-small" aria-label={t("list.preview")}>
      <h3 className="label">{t("list.preview")}</h3>
      <PagedList items={[...sortedLines.entries()]} pageSize={30} growsOnScroll>
        {([index, line]) => (
          <div key={index}>
            {renderLine(line)}
            {"notice" in line && line.notice && <p className="paste-notice">{t.tell(line.notice)}</p>}
          </div>
        )}
      </PagedList>
      {children}
    </section>
  );
}
