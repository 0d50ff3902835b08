import { LogIn } from "lucide-react";
import { Button } from "../../../../../web/components/button.tsx";
import { useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Toggle } from "../../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { type Condition, isCheckedIn } from "../../rules/state.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useDeskAdapter } from "../adapter.ts";
import { unmarkRecent } from "../characters/recent-characters.ts";
import { useRecordDeed } from "../deeds/use-record-deed.tsx";
import { lastCheckIn } from "./last-check-in.tsx";

export const listMissingChecks = (condition: Condition) =>
  (["weaponChecked", "briefed"] as const).filter((check) => !condition[check]);

/** Most players pass every check, so the crew unticks the exceptions. */
const INITIAL_CHECKS = { weaponChecked: true, briefed: true, inCostume: true };

/** Shown until the player is checked in with both checks done. A check-in closes the record, for the next player. */
export function CheckInForm({ character: { id: who, condition } }: { character: CharacterView }) {
  const t = useTranslation();
  const [recordDeed, closeDialog] = [useRecordDeed(), useCloseDialog()];
  const { hasExperience } = useDeskAdapter();
  const [checks, setChecks, discardDraft] = useDraft(`gate/${who}`, INITIAL_CHECKS, { isStandalone: true });
  const hasCheckedIn = isCheckedIn(condition);
  const missingChecks = listMissingChecks(condition);
  if (hasCheckedIn && missingChecks.length === 0) return null;
  const asksCostume = Boolean(hasExperience) && !hasCheckedIn;
  const visibleChecks = asksCostume ? [...missingChecks, "inCostume" as const] : missingChecks;
  async function submitCheckIn() {
    if (!(await recordDeed({ type: "checkIn", who, ...checks, inCostume: asksCostume && checks.inCostume }))) return;
    discardDraft();
    if (hasCheckedIn) return;
    closeDialog();
    unmarkRecent(who);
    lastCheckIn.set({ characterId: who });
  }
  const renderCheckbox = (check: keyof typeof checks) => (
    <Toggle
      key={check}
      label={t(`desk.${check}`)}
      value={checks[check]}
      onChange={(value) => setChecks({ ...checks, [check]: value })}
    />
  );
  return (
    <div className="desk-check-in stack gap-small">
      <div>{visibleChecks.map(renderCheckbox)}</div>
      <Button variant="primary" icon={LogIn} onPress={submitCheckIn}>
        <span className="caption">
          {t(hasCheckedIn ? "desk.finishChecks" : "desk.checkIn")}{" "}
          <small>
            {visibleChecks.map((check) => t(`desk.recorded.${check}`, { isDone: checks[check] })).join(" · ")}
          </small>
        </span>
      </Button>
    </div>
  );
}
