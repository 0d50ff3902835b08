import { BookOpenText, DoorOpen } from "lucide-react";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Disclosure } from "../../../../../web/components/layout.tsx";
import { SheetSections } from "../../../../../web/components/sheet-sections.tsx";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useObservable } from "../../../../../web/platform/use-observable.ts";
import { getDisplayName } from "../../rules/namesakes.ts";
import { describeStatus } from "../../rules/narration/sheet.ts";
import { getAdvancedBuild } from "../../rules/ruleset.ts";
import { isCheckedIn } from "../../rules/state.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useDeskAdapter } from "../adapter.ts";
import { PickCardDialog } from "../cards/card-list.tsx";
import { backDatedTime } from "../clock/clock.ts";
import { EntryRow } from "../deeds/entry-row.tsx";
import { SafetyRow } from "../deeds/safety-row.tsx";
import { useRecordDeed } from "../deeds/use-record-deed.tsx";
import { createCharacterDialog, useIsOnline, useLiveEvent } from "../event-hooks.ts";
import { CheckInForm, listMissingChecks } from "../gate/check-in-form.tsx";
import { useOrganiser } from "../organiser-tools.ts";
import { CharacterCode } from "./character-search.tsx";
import { Inventory } from "./inventory.tsx";
import { markRecent } from "./recent-characters.ts";

export function openRecord(characterId: string): void {
  markRecent(characterId);
  void openDialog(<RecordDialog characterId={characterId} />);
}

/**
 * One character's record, with every action that the crew can enter for it. The most likely actions are in the footer.
 */
const RecordDialog = createCharacterDialog(({ actor: character }) => {
  const t = useTranslation();
  const recordDeed = useRecordDeed();
  const adapter = useDeskAdapter();
  const organiser = useOrganiser();
  const { options, listRecent } = useLiveEvent();
  const backDatedAt = useObservable(backDatedTime);
  const { id: who, build, condition, player, isPending, approved } = character;
  const recentEntries = listRecent(who);
  // The footer confirms what was just recorded, which for a back-dated entry is not the newest one.
  const latestEntry = recentEntries.find(({ at }) => at <= (backDatedAt || Number.POSITIVE_INFINITY));
  const olderEntries = recentEntries.filter((entry) => entry !== latestEntry);
  // While offline, or for a back-dated entry, this device's state of the character may be wrong.
  const isStateCurrent = useIsOnline() && backDatedAt === null;
  const needsCheckIn = condition.presence === "expected" && backDatedAt === null;
  const canPlay = !(isStateCurrent || isPending) || (condition.presence === "present" && !condition.dead);

  const entryRows = olderEntries.map((entry, index) => <EntryRow key={index} entry={entry} />);
  const deedButtons = canPlay && <DeedButtons character={character} />;
  const health = <adapter.Health character={character} />;

  const footer = (
    <>
      <section className="desk-history" aria-label={t("desk.earlier")} tabIndex={0}>
        {entryRows}
      </section>
      {backDatedAt !== null && organiser && <organiser.BackDateBar at={backDatedAt} />}
      <div className="desk-latest" aria-live="polite">
        {latestEntry && <EntryRow entry={latestEntry} />}
      </div>
      {adapter.Timers && <adapter.Timers character={character} />}
      {needsCheckIn ? <CheckInForm character={character} /> : deedButtons}
      <SafetyRow character={character} canPlay={canPlay} />
    </>
  );
  return (
    <Dialog title={getDisplayName(character)} aside={<RuleLink heading={adapter.ruleHeading} />} footer={footer}>
      <p className="row wrap desk-identity">
        {player && <span>{player}</span>}
        <CharacterCode character={character} />
        <span className="badge">{t.tell(describeStatus(condition))}</span>
        {!(approved || isPending) && <span className="badge text-error">{t("desk.notApproved")}</span>}
        {isCheckedIn(condition) && listMissingChecks(condition).length > 0 && (
          <span className="badge text-error">{t("desk.notChecked")}</span>
        )}
      </p>
      {needsCheckIn ? (
        <p className="text-muted">
          <adapter.Summary build={build} />
        </p>
      ) : (
        health
      )}
      {!needsCheckIn && <CheckInForm character={character} />}
      {adapter.Costume && <adapter.Costume character={character} />}
      <Inventory character={character} />
      {needsCheckIn && canPlay && health}
      {needsCheckIn && deedButtons}
      <div>
        <Disclosure title={t("cast.sheet")}>
          <SheetSections
            sections={adapter.ruleset.buildSections(getAdvancedBuild(adapter.ruleset, character), options)}
          />
          <p className="prose">{adapter.getBackground(build)}</p>
        </Disclosure>
        {olderEntries.length > 0 && (
          <div className="desk-history-collapsed">
            <Disclosure title={t("desk.earlier")}>{entryRows}</Disclosure>
          </div>
        )}
      </div>
      {isCheckedIn(condition) && (
        <Button icon={DoorOpen} onPress={() => recordDeed({ type: "checkOut", who })}>
          {t("desk.checkOut")}
        </Button>
      )}
      {organiser && !isPending && <organiser.CharacterTools character={character} />}
    </Dialog>
  );
});

function DeedButtons({ character }: { character: CharacterView }) {
  const t = useTranslation();
  const adapter = useDeskAdapter();
  return (
    <>
      {adapter.Calls && <adapter.Calls character={character} />}
      <div className="desk-actions desk-deeds">
        <adapter.Deeds character={character} />
        <Button icon={BookOpenText} onPress={() => void openDialog(<PickCardDialog characterId={character.id} />)}>
          {t("desk.read")}
        </Button>
      </div>
    </>
  );
}
