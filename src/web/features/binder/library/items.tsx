import { Eye, EyeOff, Gem, Store } from "lucide-react";
import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import type { LibraryItem } from "../../../../engine/documents/documents.ts";
import { Button, RowButton, type RowContent } from "../../../components/button.tsx";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { Toggle } from "../../../components/forms/fields.tsx";
import { DraftScope } from "../../../drafts/draft-scope.tsx";
import { useEditDraft } from "../../../drafts/use-draft.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import type { Named } from "../../cast/character-template.ts";
import { IconField } from "../../cast/icon-field.tsx";
import { sortByName } from "../../documents/sort-by-name.ts";
import { useSendCommand } from "../../table/commands/command-hooks.tsx";
import { useViewFragment, useViewFragments } from "../../table/session-context.ts";
import { type BinderAdapter, getItemAdapter, hasShop } from "../binder-adapter.ts";
import { DocumentList } from "../document-list.tsx";
import { Thumbnail } from "../thumbnail.tsx";

type ItemEntry = LibraryItem<Named>;

/** Returns a function that gives the content of an item's row. */
export function useItemRowBuilder(adapter: BinderAdapter) {
  const { useItemDescriber, usePriceFormatter, renderPicture } = adapter.items ?? {};
  const describeItem = useItemDescriber?.();
  const formatPrice = usePriceFormatter?.();
  return ({ design, icon }: Pick<ItemEntry, "design" | "icon">): RowContent => ({
    before: <Thumbnail icon={icon}>{renderPicture?.(design) ?? <Gem />}</Thumbnail>,
    title: design.name,
    note: (formatPrice || describeItem) && (
      <>
        {formatPrice && <span className="binder-price">{formatPrice(design)} · </span>}
        {describeItem?.(design)}
      </>
    ),
  });
}

export function ItemList({ adapter }: { adapter: BinderAdapter }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const buildRow = useItemRowBuilder(adapter);
  const publicIcon = hasShop(adapter) ? Store : Eye;
  function renderRow(entry: ItemEntry) {
    const { id, name, design, icon, forSale = false } = entry;
    return (
      <>
        <RowButton
          {...buildRow(entry)}
          onPress={() => void openDialog(<LibraryItemEditor adapter={adapter} entry={entry} />)}
        />
        <Button
          variant="quiet"
          className="binder-sale"
          icon={forSale ? publicIcon : EyeOff}
          label={t("binder.item.forSale.named", { name, hasShop: hasShop(adapter) })}
          pressed={forSale}
          onPress={() => send({ type: "fileItem", id, item: { ...design }, icon, forSale: !forSale })}
        />
      </>
    );
  }
  return <DocumentList kind="item" documents={sortByName(useViewFragments("libraryItem"))} renderRow={renderRow} />;
}

export function ForSaleField({
  adapter,
  ...props
}: { adapter: BinderAdapter } & Omit<Parameters<typeof Toggle>[0], "label">) {
  const t = useTranslation();
  return (
    <Toggle
      label={t("binder.item.forSale", { hasShop: hasShop(adapter) })}
      note={t("binder.item.forSale.note", { forSale: props.value })}
      {...props}
    />
  );
}

export function LibraryItemEditor({ adapter, ...props }: { adapter: BinderAdapter; entry?: ItemEntry }) {
  const { Editor, renderPicture } = getItemAdapter(adapter);
  const entry = useViewFragment(`libraryItem/${props.entry?.id}`) ?? props.entry;
  const send = useSendCommand<TableCommand>();
  const draftId = `libraryItem/${entry?.id ?? "new"}`;
  const [listing, setListing] = useEditDraft(`${draftId}/listing`, {
    icon: entry?.icon,
    forSale: !entry || entry.forSale === true,
  });
  return (
    <DraftScope id={draftId}>
      <Editor
        design={entry?.design}
        onDone={(item) => send({ type: "fileItem", id: entry?.id, item: { ...item }, ...listing })}
      >
        <ForSaleField
          adapter={adapter}
          value={listing.forSale}
          onChange={(forSale) => setListing({ ...listing, forSale })}
        />
        {(!renderPicture || entry?.icon) && (
          <IconField group="items" value={listing.icon} onChange={(icon) => setListing({ ...listing, icon })} />
        )}
      </Editor>
    </DraftScope>
  );
}
