import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { BinderCategory, DocumentCommandOf } from "../../../engine/documents/schemas.ts";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog, openDialog } from "../../components/dialog/dialog.tsx";
import { EmptyState } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { SearchableList } from "../documents/searchable-list.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { selectedTab } from "./selected-tab.ts";

const PAGE_SIZE = 30;

interface DocumentListProps<BinderDocument> {
  kind: BinderCategory;
  /** Those of the default pack are counted in a note, and are not listed. */
  documents: readonly BinderDocument[];
  /** Returns a `RowButton`, and any buttons beside it. */
  renderRow(binderDocument: BinderDocument): ReactNode;
  /** Returns a warning about what else is deleted with `binderDocument`. */
  getWarning?(binderDocument: BinderDocument): string | undefined;
}

/** A searchable list of binder documents, each with a delete button. */
export function DocumentList<BinderDocument extends { id: string; name: string; isDefault?: true }>({
  kind,
  documents,
  renderRow,
  getWarning,
}: DocumentListProps<BinderDocument>) {
  const t = useTranslation();
  const send = useSendCommand<DocumentCommandOf<"throwAway">>();
  const ownDocuments = documents.filter(({ isDefault }) => !isDefault);
  const defaultCount = documents.length - ownDocuments.length;

  function confirmDelete(title: string, targets: readonly BinderDocument[]) {
    const count = targets.length;
    void openDialog(
      <ConfirmDialog
        title={title}
        text={targets.map((target) => getWarning?.(target)).find(Boolean) ?? t("binder.throwAway.text", { count })}
        action={t("binder.throwAway.confirm", { count })}
        onConfirm={() => send({ type: "throwAway", kind, paper: targets.map(({ id }) => id) })}
      />,
    );
  }
  function renderDeleteAll(matches: readonly BinderDocument[]) {
    const title = t("binder.throwAway.all", { count: matches.length });
    return (
      <Button variant="quiet" className="danger" icon={Trash2} onPress={() => confirmDelete(title, matches)}>
        {title}
      </Button>
    );
  }
  return (
    <>
      {ownDocuments.length === 0 ? (
        <EmptyState text={t(`binder.${kind}.empty`)} />
      ) : (
        <SearchableList
          label={t("binder.search")}
          items={ownDocuments}
          pageSize={PAGE_SIZE}
          growsOnScroll
          renderFooter={(matches) => kind !== "scene" && matches.length > 2 && renderDeleteAll(matches)}
        >
          {(binderDocument) => {
            const title = t("binder.throwAway", { name: binderDocument.name });
            return (
              <div key={binderDocument.id} className="binder-row">
                {renderRow(binderDocument)}

                <Button
                  variant="quiet"
                  icon={Trash2}
                  label={title}
                  onPress={() => confirmDelete(title, [binderDocument])}
                />
              </div>
            );
          }}
        </SearchableList>
      )}
      {defaultCount > 0 && (
        <div className="row">
          <p className="text-muted grow">{t("binder.builtIn.more", { count: defaultCount })}</p>
          <Button onPress={() => selectedTab.set("world")}>{t("binder.builtIn.change")}</Button>
        </div>
      )}
    </>
  );
}
