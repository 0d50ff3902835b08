import type { RollTable } from "../../../../engine/documents/documents.ts";
import type { ListFormatFactory } from "../../../../formats/list/library-formats.ts";
import type { GameManifest } from "../../../../games/manifest.ts";
import { openLazyDialog } from "../../../components/lazy-component.tsx";
import { withCatalogues } from "../../../i18n/language.ts";
import type { BinderAdapter } from "../binder-adapter.ts";

const formatLoaders = import.meta.glob<ListFormatFactory>("../../../../games/*/ui/list-formats.ts", {
  import: "createListFormats",
});

/** Loads the game's rules too, so that the preview validates each line as the server will. */
export const openLibraryPasteDialog = (kind: "item" | "npc", adapter: BinderAdapter, manifest: GameManifest) =>
  openLazyDialog(async () => {
    const loadFormats = formatLoaders[
      `../../../../games/${manifest.id}/ui/list-formats.ts`
    ] as () => Promise<ListFormatFactory>;
    const [{ LibraryPasteDialog }, game, createFormats] = await withCatalogues(
      Promise.all([import("./library-paste-dialog.tsx"), manifest.loadRules(), loadFormats()]),
      "pastedList",
      "iconPicker",
    );
    return <LibraryPasteDialog kind={kind} adapter={adapter} game={game} createFormats={createFormats} />;
  });

export const openRowPasteDialog = (onAdd: (rows: RollTable["rows"]) => boolean) =>
  openLazyDialog(async () => {
    const { RowPasteDialog } = await withCatalogues(import("./row-paste-dialog.tsx"), "pastedList");
    return <RowPasteDialog onAdd={onAdd} />;
  });
