import { LIMITS } from "../../../../../../engine/limits.ts";
import type { Grid } from "../../../../../../map/grid.ts";
import { useSetting } from "../../../../../../web/features/cast/setting.tsx";
import { useCommand, useKnownMap } from "../../view-hooks.ts";
import { ImportDialog } from "./import-dialog.tsx";

/** Converts "red_tower-base.dd2vtt" to "Red tower base". */
function toSceneName(fileName: string): string | undefined {
  const words = fileName
    .replace(/\.[^.]*$/, "")
    .replace(/[\s_-]+/g, " ")
    .trim();
  return words.replace(/^./u, (letter) => letter.toUpperCase()).slice(0, LIMITS.nameLength) || undefined;
}

/** Imports a map into the scene in play with one command, so that one undo reverts it. */
export function SceneImportDialog({ file }: { file?: File | undefined }) {
  const send = useCommand();
  const { name } = useSetting();
  const currentGrid = useKnownMap()?.grid;
  const openAsNew = (grid: Grid, fileName: string) => send({ type: "openScene", name: toSceneName(fileName), grid });
  return (
    <ImportDialog
      file={file}
      currentGrid={currentGrid}
      onReplace={(grid, fileName) =>
        send({ type: "describeScene", name: name || toSceneName(fileName), grid, restart: true })
      }
      onOpenAsNew={name || currentGrid ? openAsNew : undefined}
    />
  );
}
