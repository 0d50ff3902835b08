import "./cast.css";
import { ClipboardPen, Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { MemberView } from "../../../engine/characters/member.ts";
import type { CastCommand } from "../../../engine/characters/schemas.ts";
import { createSearchMatcher, normalizeSearchText } from "../../../util/search-text.ts";
import { Button, RowButton, type RowContent } from "../../components/button.tsx";
import { openDialog } from "../../components/dialog/dialog.tsx";
import { TextField } from "../../components/forms/fields.tsx";
import { EmptyState, Section } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useTeamNames } from "../classroom/use-team-names.ts";
import { PendingRewards } from "../rewards/reward-buttons.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";

/** A cast of at most this many characters has no search field. */
const SEARCH_THRESHOLD = 12;

interface CastListProps<Token> {
  /** The heading of the active characters. */
  title: string;
  tokens: Token[];
  renderRow(token: Token): ReactNode;
  /** Hidden characters that the game itself will reveal. They are listed apart, unless they are still active. */
  unseen?: { title: string; getGroup(token: Token): "unseen" | "active" | undefined };
}

/**
 * The Magister's list of all characters, grouped as active, unseen, hidden and fallen. `renderRow` returns a keyed `CastRow`.
 */
export function CastList<Token extends MemberView>({ title, tokens, renderRow, unseen }: CastListProps<Token>) {
  const t = useTranslation();
  const send = useSendCommand<CastCommand>();
  const [query, setQuery] = useState("");
  const isMatch = createSearchMatcher(query);
  const {
    active = [],
    hidden: hiddenTokens = [],
    unseen: unseenTokens = [],
    fallen = [],
    filtered = [],
  } = Object.groupBy(tokens, (token) => {
    if (query && !isMatch(normalizeSearchText(token.name))) return "filtered";
    return token.fallen ? "fallen" : (unseen?.getGroup(token) ?? (token.hidden ? "hidden" : "active"));
  });
  const revealAllButton = hiddenTokens.length > 1 && (
    <Button onPress={() => send({ type: "reveal", who: hiddenTokens.map(({ id }) => id) })}>
      {t("cast.revealAll")}
    </Button>
  );
  const renderGroup = (heading: string, members: Token[], aside?: ReactNode) =>
    members.length > 0 && (
      <Section title={heading} aside={aside}>
        <ol className="stack gap-small">{members.map(renderRow)}</ol>
      </Section>
    );
  return (
    <>
      {tokens.length === 0 && <EmptyState text={t("cast.empty")} />}
      {(tokens.length > SEARCH_THRESHOLD || query) && (
        <TextField label={t("library.findCharacter")} value={query} onChange={setQuery} />
      )}
      {query && filtered.length === tokens.length && <p className="text-muted">{t("library.noMatch")}</p>}
      {renderGroup(title, active)}
      <PendingRewards />
      {unseen && unseenTokens.length > 0 && (
        <CollapsibleGroup
          title={`${unseen.title} (${unseenTokens.length})`}
          isInitiallyOpen={query !== "" || unseenTokens.length <= SEARCH_THRESHOLD}
          key={String(query === "")}
          renderRows={() => unseenTokens.map(renderRow)}
        />
      )}
      {renderGroup(t("cast.hidden"), hiddenTokens, revealAllButton)}
      {renderGroup(t("cast.fallen"), fallen)}
    </>
  );
}

/** Renders no rows while closed, since a dungeon may have a hundred NPCs that are not yet in play. */
function CollapsibleGroup(props: { title: string; isInitiallyOpen: boolean; renderRows(): ReactNode }) {
  const [isOpen, setOpen] = useState(props.isInitiallyOpen);
  return (
    <details className="disclosure" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && <ol className="stack gap-small">{props.renderRows()}</ol>}
    </details>
  );
}

interface CastRowProps extends Pick<RowContent, "before"> {
  token: MemberView;
  /** A short status label, such as "up". */
  badge?: string | false;
  /** A one-line summary of the character's condition. The player's name is appended. */
  summary: string;
  below?: ReactNode;
  isSelected: boolean;
  onSelect(): void;
  /** The dialog that shows the full sheet. */
  sheet: ReactNode;
  /** Additional buttons. */
  children?: ReactNode;
}

export function CastRow({ token, before, badge, summary, below, isSelected, onSelect, sheet, children }: CastRowProps) {
  const t = useTranslation();
  const send = useSendCommand<CastCommand>();
  const { id, name } = token;
  const teamNames = useTeamNames(token);
  return (
    <li className="cast-row">
      <RowButton
        before={before}
        title={
          <>
            <span className="truncate">{name}</span> {badge && <span className="badge active">{badge}</span>}
          </>
        }
        note={
          <>
            <span className="cast-details truncate">{[summary, teamNames.join(", ")].filter(Boolean).join(" · ")}</span>
            {below}
          </>
        }
        pressed={isSelected}
        onPress={onSelect}
      />
      {children}
      {token.hidden && (
        <Button
          icon={Eye}
          label={t("cast.revealNamed", { name })}
          onPress={() => send({ type: "reveal", who: [id] })}
        />
      )}
      <Button
        variant="quiet"
        icon={ClipboardPen}
        label={t("cast.sheetOf", { name })}
        onPress={() => void openDialog(sheet)}
      />
    </li>
  );
}
