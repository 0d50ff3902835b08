import { FileUp, Undo2 } from "lucide-react";
import { useState } from "react";
import { isSameJson } from "../../../../../../client/drafts/merge-draft.ts";
import type { Grid } from "../../../../../../map/grid.ts";
import { Button, RowButton } from "../../../../../../web/components/button.tsx";
import { openLazyDialog } from "../../../../../../web/components/lazy-component.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { FileDropTarget } from "./drop-target.tsx";
import { formatGridSummary } from "./format-summary.ts";

/** Imports a map file into a form's grid, by a button or a drop. */
export function MapImportField({ value, onChange }: { value: Grid | null; onChange(grid: Grid | null): void }) {
  const t = useTranslation();
  const [lastImport, setLastImport] = useState<{ before: Grid | null; after: Grid }>();
  const isJustImported = lastImport !== undefined && isSameJson(lastImport.after, value);
  function replaceGrid(grid: Grid) {
    setLastImport({ before: value, after: grid });
    onChange(grid);
  }
  const openImport = (file?: File) =>
    openLazyDialog(async () => {
      const { ImportDialog } = await import("./import-dialog.tsx");
      return <ImportDialog file={file} currentGrid={value} onReplace={replaceGrid} />;
    });
  return (
    <>
      <FileDropTarget onDrop={openImport} />
      <RowButton
        before={<FileUp aria-hidden />}
        title={t("mapFile.import")}
        note={isJustImported ? formatGridSummary(t, lastImport.after) : t("mapFile.note")}
        onPress={() => openImport()}
      />
      {isJustImported && (
        <Button icon={Undo2} onPress={() => onChange(lastImport.before)}>
          {t("mapFile.undo")}
        </Button>
      )}
    </>
  );
}
