import { X } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { SegmentedControl, TextInput } from "../../../../web/components/forms/fields.tsx";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { OutcomeDesign } from "../../rules/schemas.ts";
import { LevelDice } from "../dice.tsx";
import { AttributeField } from "../fields.tsx";
import { SuccessPips } from "../successes.tsx";
import { OutcomeKind, OutcomeSubject } from "./outcome-card.tsx";
import type { OutcomeContext } from "./use-outcome-context.ts";

interface OutcomeEditorProps extends FormProps<OutcomeDesign> {
  context: OutcomeContext;
  /** The highest cost that is offered. */
  maxCost: number;
  onRemove(): void;
}

/** The card of an outcome that is chosen, with its cost, attribute and name. */
export function OutcomeEditor({ design, onChange, context, maxCost, onRemove }: OutcomeEditorProps) {
  const t = useTranslation();
  const title = t(`trinity.ui.outcome.${design.kind}`);
  const createsTrait = design.kind === "consequence" || design.kind === "resource";
  const costLimit = design.kind === "lower" ? Math.min(maxCost, context.getLevel(design.resource)) : maxCost;
  const costOptions = Array.from({ length: Math.max(costLimit, context.getCost(design)) }, (_, index) => ({
    value: index + 1,
    label: (
      <>
        <span className="visually-hidden">{t("trinity.ui.successes", { count: index + 1 })}</span>
        {createsTrait ? (
          <LevelDice level={index + 1} />
        ) : (
          <b aria-hidden>
            {design.kind === "lower" ? "−" : "+"}
            {index + 1}
          </b>
        )}
        <SuccessPips count={index + 1} />
      </>
    ),
  }));
  const isCostFixed = design.kind === "remove" || costOptions.length === 1;
  return (
    <fieldset className="tri-outcome chosen" data-kind={design.kind} aria-label={title}>
      <OutcomeKind kind={design.kind} />
      <div className="tri-outcome-face">
        <strong className="grow">
          <OutcomeSubject outcome={design} context={context} />
        </strong>
        {isCostFixed && createsTrait && <LevelDice level={design.successes} />}
        {isCostFixed && <SuccessPips count={context.getCost(design)} />}
        <Button variant="quiet" icon={X} label={t("app.removeNamed", { name: title })} onPress={onRemove} />
      </div>
      <div className="tri-outcome-fields">
        {!isCostFixed && (
          <div className="tri-die-picker">
            <SegmentedControl
              label={t("trinity.ui.cost")}
              isLabelHidden
              value={design.successes}
              options={costOptions}
              onChange={(successes) => onChange({ ...design, successes })}
            />
          </div>
        )}
        {design.kind === "consequence" && (
          <AttributeField value={design.attribute} onChange={(attribute) => onChange({ ...design, attribute })} />
        )}
        {createsTrait && (
          <TextInput
            aria-label={t("app.name")}
            placeholder={context.defaultNames[design.kind === "resource" ? "resource" : design.attribute]}
            value={design.name ?? ""}
            onChange={(name) => onChange({ ...design, name: name.trim() ? name : undefined })}
          />
        )}
      </div>
    </fieldset>
  );
}
