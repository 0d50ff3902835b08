import { openLazyDialog } from "../../../../../../web/components/lazy-component.tsx";

export const openSceneImport = (file?: File) =>
  openLazyDialog(async () => {
    const { SceneImportDialog } = await import("./scene-import-dialog.tsx");
    return <SceneImportDialog file={file} />;
  });
