import { createSearchMatcher, normalizeSearchText } from "../../../../../../util/search-text.ts";
import { RowButton } from "../../../../../../web/components/button.tsx";
import { openDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../../../../web/components/layout.tsx";
import { Avatar } from "../../../../../../web/features/cast/avatar.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { PagedList } from "../../list-controls.tsx";
import type { GateSignUpsProps } from "../../organiser-tools.ts";
import { GateApproveDialog } from "./gate-approve-dialog.tsx";
import { type SignUpRow, useSignUps } from "./use-sign-ups.ts";

const PAGE_SIZE = 10;

/** Lists the sign-ups that match `query` and have no character yet, including those that were sent back. */
export function GateSignUps({ query, fallback, onPick }: GateSignUpsProps) {
  const t = useTranslation();
  const matchesQuery = createSearchMatcher(query);
  const rows = useSignUps().filter(
    ({ signUp: { approval, character, player }, target }) =>
      !approval && !target && matchesQuery(normalizeSearchText(`${character.name} ${player}`)),
  );
  if (rows.length === 0) return fallback;
  const renderRow = ({ signUp: { id, character, player, returned }, status }: SignUpRow) => (
    <RowButton
      key={id}
      before={<Avatar token={{ name: character.name, hidden: true }} />}
      title={character.name}
      note={`${player} · ${t("desk.signUp.status", { status, note: returned?.note ?? "" })}`}
      onPress={() => {
        onPick();
        void openDialog(<GateApproveDialog signUpId={id} />);
      }}
    />
  );
  return (
    <Section title={t("desk.signUp.atGate")}>
      <PagedList rows={rows} pageSize={PAGE_SIZE}>
        {(visibleRows) => <div className="desk-list">{visibleRows.map(renderRow)}</div>}
      </PagedList>
    </Section>
  );
}
