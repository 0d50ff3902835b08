import { Download } from "lucide-react";
import { useEffect, useState } from "react";
import { fetchPackArchive, fetchPackContents } from "../../../client/api/packs.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import type { PackContents } from "../../../protocol/packs.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, useCloseDialog } from "../../components/dialog/dialog.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { saveFile } from "../../platform/save-file.ts";
import { useTableSession, useTableView } from "../table/session-context.ts";
import { ProblemList } from "./problem-list.tsx";

export function ExportPackDialog() {
  const t = useTranslation();
  const closeDialog = useCloseDialog();
  const { client } = useTableSession();
  const { name: tableName } = useTableView();
  const [result, setResult] = useState<PackContents | Refusal>();
  useEffect(() => void fetchPackContents(client.key, t.language).then(setResult), [client, t.language]);
  const contents = isRefusal(result) ? undefined : result;
  const counts = Object.entries(contents?.counts ?? {}).filter(([, count]) => count > 0);

  async function downloadPack() {
    if (saveFile(`${contents?.name ?? tableName}.zip`, await fetchPackArchive(client.key))) closeDialog();
  }

  const footer = (
    <Button variant="primary" icon={Download} onPress={downloadPack}>
      {t("pack.export.confirm")}
    </Button>
  );
  return (
    <Dialog title={t("binder.pack.export")} footer={footer}>
      <p>{t(contents && counts.length === 0 ? "pack.export.empty" : "pack.export.text")}</p>
      <ul className="pack-counts" aria-busy={result === undefined}>
        {counts.map(([kind, count]) => (
          <li key={kind}>
            {t("pack.kinds", { kind })} <span className="stat-value">{count.toLocaleString(t.locale)}</span>
          </li>
        ))}
      </ul>
      <p className="text-muted">{t("pack.export.leftOut")}</p>
      {result && <ProblemList failure={result} heading={t("pack.export.problems")} />}
    </Dialog>
  );
}
