import { Button } from "../../../../../web/components/button.tsx";
import { Dialog } from "../../../../../web/components/dialog/dialog.tsx";
import { CheckboxList, Stepper } from "../../../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../../../web/components/layout.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { ATTITUDES } from "../../../attitudes.ts";
import { MAX_AMOUNT } from "../../rules/limits.ts";
import type { FieldsOf } from "../../rules/schemas.ts";
import { ACTIONS_PER_TURN } from "../../rules/state.ts";
import { useArsAdapter } from "../adapter.ts";
import { useFinalCommand, useScene, withActor } from "../view-hooks.ts";
import { SideField, SpanField } from "./add-dialogs.tsx";

type Changes = Omit<FieldsOf<"set">, "who">;

const POOLS = ["hitPoints", "mana", "coins"] as const;

/** Overrides any value. Only edited fields are sent, so concurrent changes to the others are preserved. */
export const OverrideDialog = withActor(({ actor: { id: characterId, sheet } }) => {
  const t = useTranslation();
  const send = useFinalCommand();
  const { ruleset } = useArsAdapter();
  const { fight } = useScene();
  const [changes, setChanges] = useDraft<Changes>(`override/${characterId}`, {});
  const updateChanges = (newChanges: Changes) => setChanges({ ...changes, ...newChanges });
  const displayedValues = { ...sheet, ...changes };
  const overrides = { ...sheet.overrides, ...changes.derived };
  const load =
    ruleset.getLoad?.({ ...displayedValues, overrides: { hitPoints: overrides.hitPoints ?? undefined } }) ?? 0;
  const formulaValues = { ...ruleset.computeDerived(displayedValues), load };

  const footer = (
    <Button variant="primary" onPress={() => send({ type: "set", who: characterId, ...changes })}>
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog title={t("ars.ui.override")} footer={footer}>
      {[...POOLS, ...ATTITUDES].map((field) => (
        <Stepper
          key={field}
          label={t(`ars.${field}`)}
          max={MAX_AMOUNT}
          value={displayedValues[field]}
          onChange={(value) => updateChanges({ [field]: value })}
        />
      ))}
      <SideField value={displayedValues.side} onChange={(side) => updateChanges({ side })} />
      <SpanField value={displayedValues.span} onChange={(span) => updateChanges({ span })} />
      <Disclosure title={t("ars.derived")}>
        {ruleset.derivedFields
          .filter((field) => field !== "coins")
          .map((field) => (
            <Stepper
              key={field}
              label={t(`ars.derived.${field}`)}
              note={t("ars.ui.byFormula", { value: formulaValues[field] })}
              max={MAX_AMOUNT}
              value={overrides[field] ?? formulaValues[field]}
              onChange={(value) =>
                updateChanges({
                  derived: { ...changes.derived, [field]: value === formulaValues[field] ? null : value },
                })
              }
            />
          ))}
      </Disclosure>
      {fight && !sheet.hidden && !sheet.dead && (fight.turn === characterId || ruleset.holdableActions.length > 0) && (
        <Disclosure title={t("table.actions")}>
          {fight.turn === characterId && (
            <Stepper
              label={t("ars.ui.spent")}
              max={ACTIONS_PER_TURN}
              value={changes.spent ?? fight.spent}
              onChange={(spent) => updateChanges({ spent })}
            />
          )}
          {ruleset.holdableActions.length > 0 && (
            <CheckboxList
              label={t("ars.ui.heldActions")}
              value={displayedValues.held.map(String)}
              options={ruleset.holdableActions.map((action) => ({
                value: `${action}`,
                title: t("ars.ui.penalty", { action }),
              }))}
              onChange={(held) => updateChanges({ held: held.map(Number) as Changes["held"] })}
            />
          )}
        </Disclosure>
      )}
    </Dialog>
  );
});
