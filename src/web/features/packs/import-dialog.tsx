import { Upload } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { previewMerge } from "../../../client/api/packs.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { PackProblems } from "../../../protocol/packs.ts";
import { RowButton } from "../../components/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "../../components/dialog/dialog.tsx";
import { ErrorMessage } from "../../components/forms/error-messages.tsx";
import { FileButton } from "../../components/forms/file-button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useClientState, useTableSession } from "../table/session-context.ts";
import { MergeDialog, type PackChoice } from "./merge-dialog.tsx";
import { buildPackRow, PACK_FILE_TYPES } from "./pack-row.tsx";
import { ProblemList } from "./problem-list.tsx";
import { useShippedPacks } from "./use-shipped-packs.ts";

/** Chooses a pack, and opens the preview of its merge. */
export function ImportPackDialog() {
  const t = useTranslation();
  const closeDialog = useCloseDialog();
  const { client, game } = useTableSession();
  const isOnline = useClientState(({ connection }) => connection === "online");
  const { packs, error } = useShippedPacks(game.id, isOnline);
  const [failure, setFailure] = useState<PackProblems | Refusal>();
  // Only the latest request may open a preview, and none once this dialog has closed.
  const requestRef = useRef<PackChoice>(undefined);
  useEffect(
    () => () => {
      requestRef.current = undefined;
    },
    [],
  );

  async function openPreview(source: PackChoice) {
    requestRef.current = source;
    setFailure(undefined);
    const result = await previewMerge(client.key, { pack: source.pack, language: t.language }, source.file);
    if (requestRef.current !== source) return;
    if ("conflicts" in result) void openDialog(<MergeDialog source={source} preview={result} onImport={closeDialog} />);
    else setFailure(result);
  }

  return (
    <Dialog title={t("binder.pack.import")}>
      <p>{t("pack.import.text")}</p>
      <FileButton
        icon={Upload}
        accept={PACK_FILE_TYPES}
        busyLabel={t("pack.file.busy")}
        onPick={(file) => openPreview({ file })}
      >
        {t("pack.file.choose")}
      </FileButton>
      {failure && <ProblemList failure={failure} />}
      <section className="stack gap-small">
        <h3 className="label">{t("pack.import.shipped")}</h3>
        {packs.map((pack) => (
          <RowButton key={pack.id} {...buildPackRow(pack)} onPress={() => openPreview({ pack: pack.id })} />
        ))}
        <ErrorMessage message={error} />
      </section>
    </Dialog>
  );
}
