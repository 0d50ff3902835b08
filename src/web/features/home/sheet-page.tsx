import { Printer, RefreshCw } from "lucide-react";
import { useEffect, useState } from "react";
import { Redirect } from "wouter";
import { findSheet } from "../../../client/api/tables.ts";
import { listSavedSeats } from "../../../client/persistence/saved-seats.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { findManifest } from "../../../games/index.ts";
import { getSeatPath } from "../../../protocol/links.ts";
import type { PublicSheet } from "../../../protocol/messages.ts";
import { Button } from "../../components/button.tsx";
import { Overlays } from "../../components/dialog/dialog.tsx";
import { NoticePage } from "../../components/layout.tsx";
import { SheetSections } from "../../components/sheet-sections.tsx";
import { showToast } from "../../components/toasts.tsx";
import { loadCatalogues } from "../../i18n/language.ts";
import { LanguageSwitch } from "../../i18n/language-switch.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { usePageMetadata } from "../../platform/use-page-metadata.ts";
import { openPrintPreview } from "../print/print-view.tsx";

interface SheetRouteParams {
  table: string;
  code: string;
}

/**
 * The target of a pack's QR code. It redirects crew to the character's record, and shows anyone else a read-only sheet.
 */
export function SheetPage({ table, code }: SheetRouteParams) {
  const crewSeat = listSavedSeats().find((seat) => seat.table === table);
  return crewSeat ? (
    <Redirect replace to={`${getSeatPath(table, crewSeat.seat)}?code=${encodeURIComponent(code)}`} />
  ) : (
    <ReadOnlySheet table={table} code={code} />
  );
}

async function loadSheet({ table, code }: SheetRouteParams, language: string): Promise<PublicSheet | Refusal> {
  const sheet = await findSheet(table, code, language);
  if (!isRefusal(sheet)) await loadCatalogues(...(findManifest(sheet.game)?.catalogues ?? []));
  return sheet;
}

function ReadOnlySheet({ table, code }: SheetRouteParams) {
  const t = useTranslation();
  const { language } = t;
  const [result, setResult] = useState<PublicSheet | Refusal>();
  useEffect(() => {
    void loadSheet({ table, code }, language).then(setResult);
    // Refresh when the page becomes visible. If the request fails, keep the current sheet.
    const refreshIfVisible = () =>
      document.hidden || loadSheet({ table, code }, language).then((sheet) => isRefusal(sheet) || setResult(sheet));
    document.addEventListener("visibilitychange", refreshIfVisible);
    return () => document.removeEventListener("visibilitychange", refreshIfVisible);
  }, [table, code, language]);
  async function reloadSheet() {
    const response = await loadSheet({ table, code }, language);
    if (isRefusal(response) && response.refused.key !== "refusal.noSuchSheet") showToast(response.refused);
    else setResult(response);
  }
  const sheet = isRefusal(result) ? undefined : result;
  usePageMetadata(sheet?.name, findManifest(sheet?.game));
  if (isRefusal(result)) return <NoticePage title={t("sheet.failed")} text={t.tell(result.refused)} />;
  if (!sheet) return null;
  const page = (
    <article className="print-page">
      <h2>{sheet.name}</h2>
      <SheetSections sections={sheet.sections} />
    </article>
  );
  return (
    <NoticePage title={sheet.name} text={sheet.event}>
      <SheetSections sections={sheet.sections} />
      <p className="text-muted">{t("sheet.readOnly")}</p>
      <div className="auto-grid">
        <Button icon={RefreshCw} onPress={reloadSheet}>
          {t("app.reload")}
        </Button>
        <Button icon={Printer} onPress={() => openPrintPreview(sheet.event, page)}>
          {t("print.print")}
        </Button>
      </div>
      <LanguageSwitch isLabelHidden />
      <Overlays />
    </NoticePage>
  );
}
