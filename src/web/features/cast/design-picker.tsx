import "./cast.css";
import "./design-picker.css";
import type { LibraryHero } from "../../../engine/documents/documents.ts";
import { RowButton } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { SearchableList } from "../documents/searchable-list.tsx";
import { Avatar } from "./avatar.tsx";
import { getOfferedDesign, type Named } from "./character-template.ts";
import { DesignHistory, type DesignHistoryProps, useDesignHistory } from "./design-history.tsx";

const PAGE_SIZE = 12;

export interface DesignPickerProps<Design extends Named, Entry> extends DesignHistoryProps<Design> {
  entries: readonly (Entry & LibraryHero<Design>)[];
  /** Called instead of `onChange` when an entry is picked. `design` is fitted to the table. */
  onPick(design: Design, entry: Entry): void;
}

/** Offers ready-made characters, and the edited designs that they replaced. */
export function DesignPicker<Design extends Named, Entry>(props: DesignPickerProps<Design, Entry>) {
  const { template, entries, selectedId, isNpc, onPick } = props;
  const t = useTranslation();
  const { storeReplaced } = useDesignHistory(props);
  function renderEntry(entry: (typeof entries)[number]) {
    const { id, name, icon, portrait } = entry;
    const design = getOfferedDesign(template, entry);
    const past = !isNpc && typeof design.background === "string" && design.background;
    return (
      <RowButton
        key={id}
        title={
          <>
            <Avatar token={{ name, icon, portrait, npc: isNpc }} imageSize="thumbnail" />
            {name}
          </>
        }
        note={
          <>
            {template.describeDesign(design)}
            {past && <span className="design-past">{past}</span>}
          </>
        }
        pressed={id === selectedId}
        onPress={() => {
          storeReplaced();
          onPick(design, entry);
        }}
      />
    );
  }
  return (
    <>
      {entries.length > 0 && (
        <SearchableList
          label={t("cast.findDesign")}
          items={entries}
          pageSize={PAGE_SIZE}
          searchThreshold={PAGE_SIZE}
          className={`template-list design-list ${isNpc ? "multi-row" : "heroes"}`}
        >
          {renderEntry}
        </SearchableList>
      )}
      <DesignHistory {...props} />
    </>
  );
}
