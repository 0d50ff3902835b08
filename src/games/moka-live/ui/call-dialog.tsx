import { SegmentedControl, Stepper, TextField } from "../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../web/components/layout.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import type { FormProps } from "../../../web/features/cast/character-template.ts";
import { useTranslatedContent, useTranslation } from "../../../web/i18n/use-translation.ts";
import { getDisplayName } from "../../ars/live/rules/namesakes.ts";
import { useCharacter } from "../../ars/live/ui/event-hooks.ts";
import { applyCallDefaults, formatShout, METRES_PER_MANA, NO_ARTS, SECONDS_PER_MANA } from "../rules/stats.ts";
import type { Build, Call, Item } from "../rules/types.ts";
import { type Character, createHeroDialog } from "./character.ts";
import { StrongerCalls } from "./stronger-calls.tsx";
import { ZoneDeedDialog } from "./zone-deed-dialog.tsx";

export const DEFAULT_CALL: Call = { kind: "order", order: "Sleep" };

export const CALL_KINDS = ["order", "damage", "cure"] as const;

type CallFieldsProps = FormProps<Call> & { caller: Pick<Build, "arts"> };

export function CallFields(props: CallFieldsProps) {
  const t = useTranslation();
  const { design, onChange } = props;
  return (
    <>
      <SegmentedControl
        label={t("mokaLive.ui.call")}
        isLabelHidden
        value={design.kind}
        options={CALL_KINDS.map((value) => ({ value, label: t(`mokaLive.ui.call.${value}`) }))}
        onChange={(kind) => onChange({ ...design, kind })}
      />
      <OrderField {...props} />
      <CallAmountFields {...props} />
    </>
  );
}

function OrderField({ design, onChange }: FormProps<Call>) {
  const t = useTranslation();
  if (design.kind !== "order") return null;
  return (
    <TextField
      label={t("mokaLive.ui.order")}
      value={design.order ?? ""}
      onChange={(value) => onChange({ ...design, order: value.trimStart() || undefined })}
    />
  );
}

/** Each number defaults to the maximum that `caller` gets for 1 Mana. */
function CallAmountFields({ caller, design, onChange }: CallFieldsProps) {
  const t = useTranslation();
  const { kind, seconds, metres, points } = applyCallDefaults(caller, design);
  return (
    <>
      {kind === "order" && (
        <Stepper
          label={t("mokaLive.ui.seconds")}
          min={SECONDS_PER_MANA}
          step={SECONDS_PER_MANA}
          value={seconds}
          onChange={(value) => onChange({ ...design, seconds: value })}
        />
      )}
      {kind !== "order" && (
        <Stepper
          label={t("mokaLive.ui.points")}
          min={1}
          value={points}
          onChange={(value) => onChange({ ...design, points: value })}
        />
      )}
      <Stepper
        label={t("mokaLive.ui.metres")}
        min={METRES_PER_MANA}
        step={METRES_PER_MANA}
        value={metres}
        onChange={(value) => onChange({ ...design, metres: value })}
      />
    </>
  );
}

/** A kind of spell, or the special object whose call it is. */
export type CallSource = Call["kind"] | Item;

/** Builds a call, with its cost and the exact words to shout. Recording it starts its timer. `targetId` may be "". */
export const CallDialog = createHeroDialog<{ source: CallSource; targetId: string }>(({ actor, source, targetId }) => {
  const t = useTranslation();
  const { id: who, build } = actor;
  const [kind, item] = typeof source === "string" ? [source] : [undefined, source];
  const draftId = `call/${who}/${kind ?? "item"}`;
  const defaultCall = useTranslatedContent(DEFAULT_CALL);
  const [spell, setSpell] = useDraft<Call>(`${draftId}/spell`, kind && kind !== "order" ? { kind } : defaultCall);
  const [damageTaken, setDamageTaken] = useDraft(`${draftId}/damageTaken`, 0);
  const call = item?.call ? applyCallDefaults(NO_ARTS, item.call) : applyCallDefaults(build, spell);
  const target = useCharacter<Character>(targetId);
  const deed = {
    type: "call",
    who,
    ...(item ? { item } : { call: spell }),
    target: targetId || undefined,
    damageTaken,
  };
  const extras = (
    <>
      {!item && <StrongerCalls caster={actor} spell={spell} deed={deed} />}
      <Disclosure title={t(item ? "mokaLive.ui.interrupted" : "mokaLive.ui.otherNumbers")}>
        {!item && <CallAmountFields caller={build} design={spell} onChange={setSpell} />}
        <Stepper label={t("mokaLive.ui.hitWhileCalling")} value={damageTaken} onChange={setDamageTaken} />
      </Disclosure>
    </>
  );
  return (
    <ZoneDeedDialog
      title={target ? t("mokaLive.ui.callAt", { who: getDisplayName(target) }) : t("mokaLive.ui.call")}
      ruleHeading="Magic"
      deed={deed}
      extras={extras}
      draftId={`${draftId}/${targetId}`}
      hero={target}
      points={call.kind === "order" ? 0 : call.points}
    >
      <p className="live-call">{t.tell(formatShout(call))}</p>
      {!item && <OrderField design={spell} onChange={setSpell} />}
    </ZoneDeedDialog>
  );
});
