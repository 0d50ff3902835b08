import "./styles/turn-order.css";
import type { MemberView } from "../../../engine/characters/member.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useTeamNames } from "../classroom/use-team-names.ts";
import { useViewFragment } from "../table/session-context.ts";
import { ScaleToFit } from "./scale-to-fit.tsx";
import type { SharedScreenView, TurnOrderEntry } from "./shared-screen-view.ts";

/** A longer list has compact rows. */
const MAX_FULL_SIZE_ENTRIES = 8;
/** A longer list has two columns, which truncate long names. */
const MAX_SINGLE_COLUMN_ENTRIES = 12;
/** Up to this many active characters are above the list, where they are visible on every page. */
const MAX_PINNED_ENTRIES = 3;

/** Whoever is up, followed by the others in the order of their next turns. */
export function TurnOrder({ screenView: { useTurnOrder } }: { screenView: SharedScreenView }) {
  const t = useTranslation();
  const { title, entries } = useTurnOrder();
  const activeEntries = entries.filter(({ isActive }) => isActive);
  const startIndex = activeEntries[0] ? entries.indexOf(activeEntries[0]) : 0;
  const otherEntries = [...entries.slice(startIndex), ...entries.slice(0, startIndex)].filter(
    ({ isActive }) => !isActive,
  );
  const isPinned = activeEntries.length <= MAX_PINNED_ENTRIES;
  const isCompact = entries.length > MAX_FULL_SIZE_ENTRIES;
  return (
    <section className="screen-order">
      <h2 className="screen-label">
        {title}
        {isCompact && <span>{entries.length}</span>}
      </h2>
      {entries.length === 0 && <p className="text-muted">{t("screen.nobody")}</p>}
      {isPinned && activeEntries.length > 0 && <ol className="screen-active">{activeEntries.map(renderEntry)}</ol>}
      <ScaleToFit key={activeEntries[0]?.id} className="top-aligned" minScale={isPinned ? 0.9 : 1}>
        <ol
          data-density={isCompact ? "compact" : "full"}
          data-columns={entries.length > MAX_SINGLE_COLUMN_ENTRIES ? 2 : 1}
        >
          {[...(isPinned ? [] : activeEntries), ...otherEntries].map(renderEntry)}
        </ol>
      </ScaleToFit>
    </section>
  );
}

const renderEntry = (entry: TurnOrderEntry) => <EntryRow key={entry.id} {...entry} />;

function EntryRow({ id, name, avatar, note, isActive }: TurnOrderEntry) {
  const token = useViewFragment(`token/${id}`);
  return (
    <li aria-current={isActive}>
      {avatar}
      <span className="caption">
        <strong className="truncate">{name}</strong>
        {token && <TeamNames token={token} />}
        {note}
      </span>
    </li>
  );
}

/** The players of a hero that has several, each by the first word of the name unless a teammate has the same one. */
function TeamNames({ token }: { token: MemberView }) {
  const names = useTeamNames(token);
  const getFirstWord = (name: string) => name.split(" ", 1)[0];
  const namesByFirstWord = Map.groupBy(names, getFirstWord);
  const shortNames = [...namesByFirstWord].flatMap(([word, namesakes]) => (namesakes.length > 1 ? namesakes : word));
  return names.length > 1 && <span className="screen-team text-muted">{shortNames.join(", ")}</span>;
}
