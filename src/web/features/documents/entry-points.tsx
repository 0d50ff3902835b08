import { FolderOpen, NotebookPen } from "lucide-react";
import { useState } from "react";
import { lazyComponent, openLazyDialog } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useTableSession, useViewFragments } from "../table/session-context.ts";

/**
 * Returns the label, icon and handler of the button that opens the Magister's binder or a player's notebook. Returns
 * undefined for a live event.
 */
export function useDocumentsButton() {
  const t = useTranslation();
  const { isMagister, screens } = useTableSession();
  const { tabletop } = screens;
  if (!tabletop) return undefined;
  const loadBinder = async () => (await withCatalogues(tabletop.loadBinder(), "binder", "sceneAids")).binder;
  const loadNotebook = async () => {
    const { Notebook } = await withCatalogues(import("./notebook.tsx"), "notebook");
    return <Notebook />;
  };
  return isMagister
    ? { label: t("papers.binder"), icon: FolderOpen, open: () => openLazyDialog(loadBinder) }
    : { label: t("papers.notebook"), icon: NotebookPen, open: () => openLazyDialog(loadNotebook) };
}

const UnreadHandoutNotice = lazyComponent(
  async () => (await import("./unread-handout-notice.tsx")).UnreadHandoutNotice,
  null,
);

/** Loads the notice with the first handout. It stays mounted, so that a retracted handout is unread when shown again. */
export function HandoutNotice() {
  const hasHandouts = useViewFragments("handout").length > 0;
  const [isMounted, setMounted] = useState(false);
  if (hasHandouts && !isMounted) setMounted(true);
  return isMounted && <UnreadHandoutNotice />;
}
