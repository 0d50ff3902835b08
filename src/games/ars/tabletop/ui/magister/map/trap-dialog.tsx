import { createMessage } from "../../../../../../i18n/message.ts";
import { Stepper, TextField, Toggle } from "../../../../../../web/components/forms/fields.tsx";
import { DraftScope } from "../../../../../../web/drafts/draft-scope.tsx";
import { DesignDialog } from "../../../../../../web/features/binder/design-dialog.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { MAX_AMOUNT } from "../../../rules/limits.ts";
import type { FieldsOf } from "../../../rules/schemas.ts";
import type { Condition } from "../../../rules/state.ts";
import { getStepSize, useArsAdapter } from "../../adapter.ts";
import { ConditionFields } from "../condition-dialog.tsx";

type Thing = FieldsOf<"addThing">;

function validateTrap({ name, trap }: Thing) {
  if (!name?.trim()) return createMessage("cast.needName");
  return trap?.condition?.name.trim() === "" ? createMessage("ars.condition.needName") : undefined;
}

/** Edits a thing that has a `trap`. */
export function TrapDialog({ thing, onDone }: { thing: Thing; onDone(thing: Thing): boolean }) {
  const t = useTranslation();
  const step = getStepSize(useArsAdapter().ruleset);
  return (
    <DraftScope id="trap">
      <DesignDialog title={t("map.trap")} design={thing} validateDesign={validateTrap} onDone={onDone}>
        {(draft, onChange) => {
          const { name = "", trap = {} } = draft;
          const setCondition = (condition?: Condition) => onChange({ ...draft, trap: { ...trap, condition } });
          return (
            <>
              <p className="text-muted">{t("map.trap.note")}</p>
              <TextField label={t("app.name")} value={name} onChange={(value) => onChange({ ...draft, name: value })} />
              <Stepper
                label={t("map.trap.damage")}
                max={MAX_AMOUNT}
                step={step}
                value={trap.damage ?? 0}
                onChange={(damage) => onChange({ ...draft, trap: { ...trap, damage } })}
              />
              <Toggle
                label={t("map.trap.condition")}
                value={trap.condition !== undefined}
                onChange={(isOn) => setCondition(isOn ? { name: "" } : undefined)}
              />
              {trap.condition && <ConditionFields value={trap.condition} onChange={setCondition} />}
            </>
          );
        }}
      </DesignDialog>
    </DraftScope>
  );
}
