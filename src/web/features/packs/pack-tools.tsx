import { Download, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { RowButton } from "../../components/button.tsx";
import { openLazyDialog } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";

const createDialogOpener = (loadDialog: () => Promise<() => ReactNode>) => () =>
  openLazyDialog(() => withCatalogues(loadDialog(), "packs", "packFile", "campaigns").then((Dialog) => <Dialog />));

const openImportDialog = createDialogOpener(async () => (await import("./import-dialog.tsx")).ImportPackDialog);
const openExportDialog = createDialogOpener(async () => (await import("./export-dialog.tsx")).ExportPackDialog);

/** The binder's rows that import and export a pack. */
export function PackTools() {
  const t = useTranslation();
  return (
    <>
      <RowButton
        before={<Upload aria-hidden />}
        title={t("binder.pack.import")}
        note={t("binder.pack.import.note")}
        onPress={openImportDialog}
      />
      <RowButton
        before={<Download aria-hidden />}
        title={t("binder.pack.export")}
        note={t("binder.pack.export.note")}
        onPress={openExportDialog}
      />
    </>
  );
}
