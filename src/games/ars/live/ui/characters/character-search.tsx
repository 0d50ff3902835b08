import { type ReactNode, useState } from "react";
import { RowButton } from "../../../../../web/components/button.tsx";
import { EmptyState, Form, Meter } from "../../../../../web/components/layout.tsx";
import { Avatar } from "../../../../../web/features/cast/avatar.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { getDisplayName } from "../../rules/namesakes.ts";
import { describeStatus } from "../../rules/narration/sheet.ts";
import { isOnTheField } from "../../rules/state.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useDeskAdapter } from "../adapter.ts";
import { useLiveEvent } from "../event-hooks.ts";
import { PagedList, SearchBox } from "../list-controls.tsx";
import { sortRecentFirst } from "./recent-characters.ts";
import { searchCharacters } from "./search.ts";

const PAGE_SIZE = 25;

/** A pending walk-in has no code until the server assigns one. */
export function CharacterCode({ character: { code, isPending } }: { character: CharacterView }) {
  const t = useTranslation();
  return isPending ? <span className="badge">{t("desk.pending")}</span> : <span className="desk-code">{code}</span>;
}

function HealthMeter({ character }: { character: CharacterView }) {
  const t = useTranslation();
  const { ruleset } = useDeskAdapter();
  const pools = ruleset.listPools(character).filter(({ isSpent }) => !isSpent);
  const sumPools = (key: "remaining" | "max") => pools.reduce((sum, pool) => sum + pool[key], 0);
  return (
    <>
      <Meter share={sumPools("remaining") / Math.max(1, sumPools("max"))} />
      <span className="visually-hidden">{t.tell(ruleset.describePools(character))}</span>
    </>
  );
}

export function CharacterRow({ character, onPress }: { character: CharacterView; onPress(): unknown }) {
  const t = useTranslation();
  const { build, player, condition } = character;
  return (
    <RowButton
      before={<Avatar token={{ name: build.name, fallen: condition.dead, hidden: condition.presence !== "present" }} />}
      title={getDisplayName(character)}
      note={[player, t.tell(describeStatus(condition))].filter(Boolean).join(" · ")}
      after={
        <span className="desk-row-end">
          <CharacterCode character={character} />
          {isOnTheField(condition) && <HealthMeter character={character} />}
        </span>
      }
      onPress={onPress}
    />
  );
}

export interface CharacterSearchProps {
  filter?(character: CharacterView): boolean;
  /** Selects the characters that sort before the others. */
  isPreferred?(character: CharacterView): boolean;
  /** Lists only the preferred characters until there is a query. */
  hidesOthers?: boolean;
  onPick(id: string): void;
  /** Shown when there is no character to select. */
  emptyText?: string | undefined;
  /** Renders further results below the list, in place of `emptyState`, which is false if a character matches. */
  renderMore?(query: string, emptyState: ReactNode, clearQuery: () => void): ReactNode;
  /** Shown when no character matches the query. */
  noMatchText?: string | undefined;
  /** Rendered between the search box and the list. */
  children?: ReactNode;
}

/**
 * Searches characters by name, player or code. Enter selects the first result. Recently selected characters sort first.
 */
export function CharacterSearch({
  filter = () => true,
  isPreferred = () => true,
  hidesOthers,
  onPick,
  emptyText,
  noMatchText,
  renderMore = (_query, emptyState) => emptyState,
  children,
}: CharacterSearchProps) {
  const t = useTranslation();
  const [query, setQuery] = useState("");
  const matches = searchCharacters(sortRecentFirst(useLiveEvent().characters), query).filter(filter);
  const otherMatches = hidesOthers && !query ? [] : matches.filter((match) => !isPreferred(match));
  const results = [...matches.filter(isPreferred), ...otherMatches];
  const emptyStateText = query ? (noMatchText ?? t("desk.nobody")) : (emptyText ?? t("desk.nobodyYet"));
  function selectCharacter(id: string) {
    setQuery("");
    onPick(id);
  }
  return (
    <>
      <Form className="desk-search" onSubmit={() => query.trim() && results[0] && selectCharacter(results[0].id)}>
        <SearchBox label={t("desk.find")} value={query} onChange={setQuery} />
      </Form>
      {children}
      <PagedList rows={results} pageSize={PAGE_SIZE}>
        {(visibleRows) => (
          <div className="desk-list">
            {visibleRows.map((character) => (
              <CharacterRow key={character.id} character={character} onPress={() => selectCharacter(character.id)} />
            ))}
          </div>
        )}
      </PagedList>
      {renderMore(query, results.length === 0 && <EmptyState text={emptyStateText} />, () => setQuery(""))}
    </>
  );
}
