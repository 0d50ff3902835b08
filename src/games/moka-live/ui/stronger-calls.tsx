import { Button } from "../../../web/components/button.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { AnyDeed } from "../../ars/live/ui/adapter.ts";
import { useJudgeDeed, useRecordAndClose } from "../../ars/live/ui/deeds/use-record-deed.tsx";
import { getZoneName } from "../rules/body.ts";
import { applyCallDefaults, computeCallCost, getMana, SECONDS_PER_MANA } from "../rules/stats.ts";
import type { Call, Hero, Zone } from "../rules/types.ts";
import { useOptions } from "./view-hooks.ts";
import { isZoneMissing } from "./zone-deed-dialog.tsx";

const EXTRA_MANA_STEPS = [1, 2, 3];

/** From left to right, as on the body map. */
const ZONE_COLUMNS: Zone[] = ["rightArm", "rightLeg", "trunk", "leftLeg", "leftArm"];

/** Buttons that each record `deed` with more Mana spent on the duration or the points of `spell`. */
export function StrongerCalls({ caster, spell, deed }: { caster: Hero; spell: Call; deed: AnyDeed }) {
  const t = useTranslation();
  const [previewDeed, recordDeed] = [useJudgeDeed(), useRecordAndClose()];
  const isShared = useOptions().spellPoints === "shared";
  const needsZone = isZoneMissing(previewDeed({ ...deed, damageTaken: 0 }, true));
  const steps = EXTRA_MANA_STEPS.filter((step) => step < getMana(caster));
  // Shared points take a tap each, so one button cannot place them.
  if (steps.length === 0 || (needsZone && isShared)) return null;
  const { kind, seconds, points } = applyCallDefaults(caster.build, { kind: spell.kind });

  function renderCall(step: number) {
    const amount = kind === "order" ? seconds + step * SECONDS_PER_MANA : points + step;
    const call = { ...spell, [kind === "order" ? "seconds" : "points"]: amount };
    const name = t("mokaLive.ui.stronger.call", { kind, amount });
    const caption = (
      <span className="caption">
        <strong>{name}</strong>{" "}
        <span className="text-muted">
          {t("mokaLive.ui.stronger.cost", { cost: computeCallCost(caster.build, call).cost })}
        </span>
      </span>
    );
    if (!needsZone)
      return (
        <Button key={step} onPress={() => recordDeed({ ...deed, call })}>
          {caption}
        </Button>
      );
    return (
      <div key={step} className="live-stronger-row">
        {caption}
        {ZONE_COLUMNS.map((zone) => (
          <Button
            key={zone}
            label={`${name}, ${t.tell(getZoneName(zone))}`}
            onPress={() => recordDeed({ ...deed, call, zone })}
          >
            {t.tell(getZoneName(zone))}
          </Button>
        ))}
      </div>
    );
  }
  return (
    <fieldset>
      <legend className="label">{t("mokaLive.ui.stronger")}</legend>
      <div className={needsZone ? "stack gap-small" : "desk-actions"}>{steps.map(renderCall)}</div>
    </fieldset>
  );
}
