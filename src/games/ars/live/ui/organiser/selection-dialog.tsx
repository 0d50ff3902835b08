import { Fragment, type ReactNode, useState } from "react";
import { createMessage } from "../../../../../i18n/message.ts";
import { Button, Row } from "../../../../../web/components/button.tsx";
import { Dialog } from "../../../../../web/components/dialog/dialog.tsx";
import { EmptyState } from "../../../../../web/components/layout.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { getDisplayName } from "../../rules/namesakes.ts";
import { getAdvancedBuild } from "../../rules/ruleset.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useDeskAdapter } from "../adapter.ts";
import { searchCharacters } from "../characters/search.ts";
import { useLiveEvent } from "../event-hooks.ts";
import { PagedList, SearchBox } from "../list-controls.tsx";

const PAGE_SIZE = 40;

interface SelectionProps {
  title: string;
  /** The key of the selection's draft. */
  draftId: string;
  /** Summarises each character with exactly what it has earned, whereas a pack assumes the 1 for attending. */
  showsEarned?: boolean;
  /** Replaces the event's characters as the list. */
  characters?: CharacterView[];
  startsUnselected?: boolean;
  /** Rendered below a character's row. */
  renderDetails?(character: CharacterView): ReactNode;
  filter?(character: CharacterView): boolean;
  /** Shown when the list is empty. */
  emptyText?: string;
  /** Shows each character's full background. */
  showsBackground?: boolean;
  formatActionLabel(count: number): string;
  onDone(ids: string[]): unknown;
  children?: ReactNode;
}

/** Applies one action to many characters. All start selected, and only those that match the search are affected. */
export function SelectionDialog(props: SelectionProps) {
  const {
    title,
    draftId,
    filter = () => true,
    emptyText,
    showsBackground,
    showsEarned,
    formatActionLabel,
    onDone,
    children,
  } = props;
  const t = useTranslation();
  const adapter = useDeskAdapter();
  const [query, setQuery] = useState("");
  const { characters: cast } = useLiveEvent();
  const candidates = (props.characters ?? [...cast.values()]).filter(
    (character) => !character.isPending && filter(character),
  );
  const [selectedIds, setSelectedIds] = useDraft(
    `${draftId}/ticked`,
    props.startsUnselected ? [] : candidates.map(({ id }) => id),
  );
  const selectedIdSet = new Set(selectedIds);
  const results = searchCharacters(candidates, query);
  const targetIds = results.flatMap(({ id }) => (selectedIdSet.has(id) ? [id] : []));
  const hiddenCount = candidates.filter(({ id }) => selectedIdSet.has(id)).length - targetIds.length;
  function setSelected(characters: CharacterView[], isSelected: boolean) {
    const nextIds = new Set(selectedIdSet);
    for (const { id } of characters) nextIds[isSelected ? "add" : "delete"](id);
    setSelectedIds([...nextIds]);
  }
  const renderRow = (character: CharacterView) => (
    <Fragment key={character.id}>
      <label className="toggle">
        <input
          type="checkbox"
          checked={selectedIdSet.has(character.id)}
          onChange={(event) => setSelected([character], event.target.checked)}
        />
        <Row
          title={[getDisplayName(character), character.player].filter(Boolean).join(" · ")}
          note={
            <>
              <adapter.Summary
                build={showsEarned ? adapter.getEarnedBuild(character) : getAdvancedBuild(adapter.ruleset, character)}
              />
              {showsBackground && `\n${adapter.getBackground(character.build) || t("desk.noBackground")}`}
            </>
          }
        />
      </label>
      {props.renderDetails?.(character)}
    </Fragment>
  );
  const footer = (
    <>
      {children}
      {hiddenCount > 0 && <p className="text-muted">{t("desk.hiddenBySearch", { count: hiddenCount })}</p>}
      <Button
        variant="primary"
        disabledReason={targetIds.length > 0 ? undefined : createMessage("desk.pickSome")}
        onPress={() => onDone(targetIds)}
      >
        {formatActionLabel(targetIds.length)}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} wide>
      <div className="desk-search row">
        <SearchBox label={t("desk.find")} value={query} onChange={setQuery} />
        <Button onPress={() => setSelected(results, true)}>{t("desk.tickAll")}</Button>
        <Button onPress={() => setSelected(results, false)}>{t("desk.tickNone")}</Button>
      </div>
      {results.length === 0 && (
        <EmptyState text={candidates.length === 0 && emptyText ? emptyText : t("desk.nobody")} />
      )}
      <PagedList rows={results} pageSize={PAGE_SIZE}>
        {(visibleRows) => <div className="desk-checklist">{visibleRows.map(renderRow)}</div>}
      </PagedList>
    </Dialog>
  );
}
