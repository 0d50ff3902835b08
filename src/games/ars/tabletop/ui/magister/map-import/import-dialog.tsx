import { FileUp, PencilRuler } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { createRefusal, isRefusal } from "../../../../../../engine/refusal.ts";
import type { Message } from "../../../../../../i18n/message.ts";
import { formatSpaceName, type Grid, hasBarriers } from "../../../../../../map/grid.ts";
import { Button } from "../../../../../../web/components/button.tsx";
import { Dialog, useSubmitDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { ErrorMessage } from "../../../../../../web/components/forms/error-messages.tsx";
import { FileButton } from "../../../../../../web/components/forms/file-button.tsx";
import { useDraft } from "../../../../../../web/drafts/use-draft.ts";
import { useTableSession } from "../../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { openGridEditor } from "../map/open-editor.tsx";
import { FileDropTarget } from "./drop-target.tsx";
import { formatGridSummary } from "./format-summary.ts";
import { type ImportProgress, importMap } from "./import-map.ts";
import { MapPreview } from "./map-preview.tsx";

/** Submits the imported grid. If it returns false, the dialog stays open. */
type SubmitGrid = (grid: Grid, fileName: string) => unknown;

export interface ImportDialogProps {
  /** If omitted, the dialog asks for one. */
  file?: File | undefined;
  currentGrid: Grid | null | undefined;
  onReplace: SubmitGrid;
  onOpenAsNew?: SubmitGrid | undefined;
}

const hasDrawnWork = (grid: Grid) =>
  Boolean(grid.map || hasBarriers(grid) || grid.floors?.length || grid.props?.length);

/** Imports `file`. The result is a draft, so a reload repeats neither the upload nor the Magister's changes. */
function useImportedGrid(file: File | undefined) {
  const { client } = useTableSession();
  const [draft, setDraft, discardDraft] = useDraft<{ grid: Grid; fileName: string }>("map-import");
  const [status, setStatus] = useState<{ progress?: ImportProgress; error?: Message }>({
    progress: file && { stage: "reading" },
  });
  const finishImport = useEffectEvent((result: Awaited<ReturnType<typeof importMap>>, fileName: string) => {
    if (!isRefusal(result)) setDraft({ grid: result, fileName });
    setStatus(isRefusal(result) ? { error: result.refused } : {});
  });
  const discardPrevious = useEffectEvent(discardDraft);
  useEffect(() => {
    if (!file) return undefined;
    discardPrevious();
    if (client.isReadOnly) return finishImport(createRefusal("refusal.onlyLooking"), file.name);
    const controller = new AbortController();
    const { signal } = controller;
    void importMap(file, { seatKey: client.key, signal, onProgress: (progress) => setStatus({ progress }) }).then(
      (result) => signal.aborted || finishImport(result, file.name),
    );
    return () => controller.abort();
  }, [file, client]);
  return { ...status, imported: status.progress || status.error ? undefined : draft, setImported: setDraft };
}

export function ImportDialog({ file: initialFile, currentGrid, onReplace, onOpenAsNew }: ImportDialogProps) {
  const t = useTranslation();
  const submit = useSubmitDialog();
  const [file, setFile] = useState(initialFile);
  const { progress, error, imported, setImported } = useImportedGrid(file);
  const isReplacing = Boolean(currentGrid && hasDrawnWork(currentGrid));
  const footer = imported && (
    <>
      {isReplacing && <p className="text-muted">{t("mapFile.replaces")}</p>}
      <Button variant="primary" onPress={() => submit(() => onReplace(imported.grid, imported.fileName))}>
        {t(isReplacing ? "mapFile.replace" : "mapFile.use")}
      </Button>
      {onOpenAsNew && (
        <Button onPress={() => submit(() => onOpenAsNew(imported.grid, imported.fileName))}>
          {t("mapFile.newScene")}
        </Button>
      )}
    </>
  );
  const fileName = imported?.fileName ?? file?.name;
  return (
    <Dialog title={t("mapFile.import")} footer={footer} wide>
      <FileDropTarget onDrop={setFile} />
      {fileName ? <strong className="map-file-name">{fileName}</strong> : <p>{t("mapFile.formats")}</p>}
      {progress && (
        <label className="stack gap-small map-progress">
          <span aria-live="polite">{t("mapFile.progress", { stage: progress.stage })}</span>
          <progress value={progress.fraction} />
        </label>
      )}
      <ErrorMessage message={error} />
      {imported && <ImportSummary grid={imported.grid} />}
      {!progress && (
        <div className="auto-grid">
          {imported && (
            <Button
              icon={PencilRuler}
              onPress={() => void openGridEditor(imported.grid, (grid) => setImported({ ...imported, grid }))}
            >
              {t("mapFile.adjust")}
            </Button>
          )}
          <FileButton icon={FileUp} onPick={setFile}>
            {t(fileName ? "mapFile.chooseAnother" : "mapFile.choose")}
          </FileButton>
        </div>
      )}
    </Dialog>
  );
}

function ImportSummary({ grid }: { grid: Grid }) {
  const t = useTranslation();
  const { map, fog, start } = grid;
  const summary = formatGridSummary(t, grid);
  return (
    <>
      <MapPreview grid={grid} label={summary} />
      <p className="text-muted" aria-live="polite">
        {summary}. {fog && start && t("mapFile.start", { space: formatSpaceName(start) })}{" "}
        {!map && t("mapFile.noImage")}
      </p>
    </>
  );
}
