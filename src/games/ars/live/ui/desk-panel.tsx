import { Check, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Row } from "../../../../web/components/button.tsx";
import { EmptyState, Section } from "../../../../web/components/layout.tsx";
import { useSendCommand } from "../../../../web/features/table/commands/command-hooks.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { isRunning } from "../rules/clock.ts";
import { getDisplayName } from "../rules/namesakes.ts";
import { isAtDesk, isOnTheField, listItemsDue } from "../rules/state.ts";
import type { CharacterView, ClashView } from "../rules/view.ts";
import { useDeskAdapter } from "./adapter.ts";
import { CharacterRow } from "./characters/character-search.tsx";
import { openRecord } from "./characters/record-dialog.tsx";
import { useFormatClockTime } from "./clock/clock.ts";
import { EntryRow } from "./deeds/entry-row.tsx";
import { useRecordDeed } from "./deeds/use-record-deed.tsx";
import { useLiveEvent } from "./event-hooks.ts";
import { listMissingChecks } from "./gate/check-in-form.tsx";
import { PagedList } from "./list-controls.tsx";
import { useViewFragments } from "./view-hooks.ts";

const PAGE_SIZE = 10;

/** Lists what is pending at the desk: clashes, out-of-game characters, stolen goods and incomplete check-ins. */
export function DeskPanel() {
  const t = useTranslation();
  const { fate } = useDeskAdapter();
  const clashes = useViewFragments("clash").toSorted((left, right) => left.at - right.at);
  const cast = [...useLiveEvent().characters.values()];
  const outCharacters = cast.filter(
    (character) => character.condition.presence === "out" || fate?.isAwaited(character),
  );
  const theftVictims = cast.filter(({ condition }) => condition.items.some(isAtDesk));
  const uncheckedCharacters = cast.filter(
    ({ condition }) => isOnTheField(condition) && listMissingChecks(condition).length > 0,
  );
  const renderRow = (character: CharacterView) => (
    <div key={character.id} className="stack gap-small">
      <CharacterRow character={character} onPress={() => openRecord(character.id)} />
      {fate?.isAwaited(character) && <fate.Question />}
    </div>
  );
  return (
    <div className="stack gap-large">
      {[clashes, outCharacters, theftVictims, uncheckedCharacters].every((rows) => rows.length === 0) && (
        <EmptyState text={t("desk.clear")} />
      )}
      <PendingSection title={t("desk.clashes", { count: clashes.length })} ruleHeading="Late entries" rows={clashes}>
        {(entry) => <ClashCard key={entry.id} entry={entry} />}
      </PendingSection>
      <PendingSection title={t("desk.out")} ruleHeading="Safety" rows={outCharacters}>
        {renderRow}
      </PendingSection>
      <PendingSection title={t("desk.goods")} ruleHeading="Theft" rows={theftVictims}>
        {(character) => <StolenItemsRow key={character.id} character={character} />}
      </PendingSection>
      <PendingSection title={t("desk.unchecked")} ruleHeading="Safety" rows={uncheckedCharacters}>
        {renderRow}
      </PendingSection>
    </div>
  );
}

interface PendingSectionProps<Waiting> {
  title: string;
  ruleHeading: string;
  rows: readonly Waiting[];
  children(row: Waiting): ReactNode;
}

function PendingSection<Waiting>({ title, ruleHeading, rows, children }: PendingSectionProps<Waiting>) {
  if (rows.length === 0) return null;
  return (
    <Section title={title} aside={<RuleLink heading={ruleHeading} />}>
      <PagedList rows={rows} pageSize={PAGE_SIZE}>
        {(visibleRows) => visibleRows.map(children)}
      </PagedList>
    </Section>
  );
}

function ClashCard({ entry: { id, at, seat, text, clash, conflict } }: { entry: ClashView }) {
  const t = useTranslation();
  const sendCommand = useSendCommand();
  const formatTime = useFormatClockTime();
  const { isMagister } = useTableSession();
  return (
    <div className="card desk-conflict stack gap-small">
      <Row title={t.tell(text)} note={`${formatTime(at)} · ${t.tell({ seat })}`} />
      <p className="text-error">{clash && t.tell(clash)}</p>
      {isMagister && (
        <div className="row">
          <Button className="grow" icon={Trash2} onPress={() => sendCommand({ type: "strike", entry: id })}>
            {t("desk.strike")}
          </Button>
          <Button className="grow" icon={Check} onPress={() => sendCommand({ type: "letCount", entry: id })}>
            {t("desk.letCount")}
          </Button>
        </div>
      )}
      {conflict && <span className="label">{t(conflict.clash ? "desk.dependsOn" : "desk.conflictsWith")}</span>}
      {conflict && <EntryRow entry={conflict} />}
    </div>
  );
}

function StolenItemsRow({ character }: { character: CharacterView }) {
  const [{ id, condition }, name] = [character, getDisplayName(character)];
  const t = useTranslation();
  const recordDeed = useRecordDeed();
  const dueItems = listItemsDue(condition, isRunning(useLiveEvent().clock));
  const items = { list: (dueItems.length > 0 ? dueItems : condition.items.filter(isAtDesk)).map((item) => item.name) };
  return (
    <div className="list-option">
      <Row title={name} note={t(dueItems.length > 0 ? "desk.goods.owed" : "desk.goods.held", { items })} />
      {dueItems.length > 0 && (
        <Button label={t("desk.handedBackTo", { name })} onPress={() => recordDeed({ type: "handBack", who: id })}>
          {t("desk.handedBack")}
        </Button>
      )}
    </div>
  );
}
