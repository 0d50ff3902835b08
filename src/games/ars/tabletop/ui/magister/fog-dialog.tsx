import { Brush, CloudFog, Eraser, Sun } from "lucide-react";
import { getGridArea, hasBarriers } from "../../../../../map/grid.ts";
import { RowButton } from "../../../../../web/components/button.tsx";
import { ConfirmDialog, Dialog, openDialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { startSpacePick } from "../interaction-state.ts";
import { useCommand, useFinalCommand, useKnownMap } from "../view-hooks.ts";

/** Turns the scene's fog on or off, and starts painting it. */
export function FogDialog() {
  const t = useTranslation();
  const send = useCommand();
  const sendAndClose = useFinalCommand();
  const close = useCloseDialog();
  const grid = useKnownMap()?.grid;
  if (!grid) return <Dialog title={t("map.fog")}>{t("ars.refusal.noGrid")}</Dialog>;
  function startPainting(explored: boolean) {
    close();
    startSpacePick({ kind: "paint", explored });
  }
  const coverAll = () => sendAndClose({ type: "paintFog", areas: [getGridArea(grid)], explored: false });
  const setFog = (fog: boolean) => send({ type: "describeScene", grid: { ...grid, fog } });
  const confirmRemoval = () =>
    void openDialog(
      <ConfirmDialog
        title={t("dungeon.fog.off")}
        text={t("dungeon.fog.off.note")}
        action={t("dungeon.fog.off")}
        onConfirm={() => setFog(false)}
      />,
    );
  return (
    <Dialog title={t("map.fog")}>
      <div className="stack gap-small">
        {grid.fog && (
          <>
            <RowButton
              before={<Eraser aria-hidden />}
              title={t("dungeon.fog.reveal")}
              onPress={() => startPainting(true)}
            />
            <RowButton
              before={<Brush aria-hidden />}
              title={t("dungeon.fog.cover")}
              onPress={() => startPainting(false)}
            />
            <RowButton before={<CloudFog aria-hidden />} title={t("dungeon.fog.coverAll")} onPress={coverAll} />
          </>
        )}
        <p className="text-muted">{t(hasBarriers(grid) ? "dungeon.fog.bySight" : "dungeon.fog.byHand")}</p>
        {grid.fog ? (
          <RowButton before={<Sun aria-hidden />} title={t("dungeon.fog.off")} onPress={confirmRemoval} />
        ) : (
          <RowButton before={<CloudFog aria-hidden />} title={t("dungeon.fog.on")} onPress={() => setFog(true)} />
        )}
      </div>
    </Dialog>
  );
}
