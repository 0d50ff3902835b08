import "./roll-dialog.css";
import { type ReactNode, useDeferredValue } from "react";
import type { Preview } from "../../../../../engine/commands/submit.ts";
import { isRefusal } from "../../../../../engine/refusal.ts";
import type { MessageKey } from "../../../../../i18n/keys.ts";
import { createMessage } from "../../../../../i18n/message.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog } from "../../../../../web/components/dialog/dialog.tsx";
import { RadioList, Toggle } from "../../../../../web/components/forms/fields.tsx";
import { Disclosure, EmptyState } from "../../../../../web/components/layout.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { usePreviews } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { RollButtons } from "../../../../../web/features/table/dice/roll-buttons.tsx";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Attitude } from "../../../attitudes.ts";
import { getMessageKey, type Ruleset } from "../../rules/ruleset.ts";
import type { ArsCommand } from "../../rules/schemas.ts";
import type { Forecast } from "../../rules/view.ts";
import { type MeansSelection, useArsAdapter } from "../adapter.ts";
import { type Actor, useFinalCommand, useScene } from "../view-hooks.ts";
import { ModifierFields, useModifier } from "./modifier-fields.tsx";
import type { RollProps } from "./roll-props.ts";
import type { TargetOption } from "./targets.tsx";
import { DistanceField } from "./test-fields.tsx";

const INITIAL_TARGET_COUNT = 12;

interface RollDialogProps extends RollProps {
  actor: Actor;
  /** From `useActionDraftId`. */
  draftId: string;
  /** Initial means, if different from the rules' default. */
  selection?: MeansSelection | undefined;
  /**
   * The selected id is sent in the command's `field`. The selection starts at `initialId`, or else the first option.
   */
  targets?: { label: string; field: string; options: TargetOption[]; initialId?: string | undefined };
  canBeSecret?: boolean;
  /** Rendered below the means of the test. */
  extraFields?: ReactNode;
  /** Renders a step that can precede the roll on the selected target, at the top of the footer. */
  renderPreparation?(targetId: string | undefined, isTooFar: boolean): ReactNode;
}

export const getPreviewForecast = (preview: Preview<Forecast> | undefined) =>
  preview && !isRefusal(preview) ? preview.forecast : null;

/** Dialog for choosing a target and gear, and rolling. Values and probabilities come from command previews. */
export function RollDialog({
  actor,
  draftId,
  title,
  ruleHeading,
  command,
  attitude,
  selection: initialSelection = {},
  targets,
  asksDistance,
  canBeSecret,
  describeMean,
  children,
  extraFields,
  renderPreparation,
}: RollDialogProps) {
  const t = useTranslation();
  const send = useFinalCommand();
  const { isMagister } = useTableSession();
  const { grid } = useScene();
  const { Means, ruleset } = useArsAdapter();
  const [targetId, setTargetId] = useDraft(
    `${draftId}/aimed`,
    targets ? (targets.initialId ?? targets.options[0]?.id) : "",
  );
  const [selections, setSelections] = useDraft<Partial<Record<Attitude, MeansSelection>>>(
    `${draftId}/wishes`,
    attitude ? { [attitude]: initialSelection } : {},
  );
  const [distance, setDistance] = useDraft(`${draftId}/distance`, 1);
  const [secret, setSecret] = useDraft(`${draftId}/secret`, false);
  const modifier = useModifier(draftId);
  // In a long list, targets below the fold render in a later frame.
  const renderedCount = useDeferredValue(Number.POSITIVE_INFINITY, INITIAL_TARGET_COUNT);

  const storedSelection = (attitude && selections[attitude]) ?? {};
  // An item may be dropped or unequipped while the dialog is open.
  const isInHand = (id: string) => actor.sheet.items.some((item) => item.id === id && item.equipped);
  const selection = { ...storedSelection, items: storedSelection.items?.filter(isInHand) };
  const showsDistance = asksDistance && !grid;
  const baseCommand = {
    ...command,
    ...selection,
    modifiers: modifier.list,
    ...(showsDistance && { distance }),
    secret: secret || undefined,
  };
  const options = targets?.options ?? [{ id: "", title: "" }];
  const commands = options.map(({ id }) => ({ ...baseCommand, ...(targets && { [targets.field]: id }) }) as ArsCommand);
  const previews = usePreviews<Forecast>(commands);

  // If the selected target disappears, do not silently select another.
  const index = options.findIndex(({ id }) => id === targetId);
  const preview = previews[index];
  const forecast = getPreviewForecast(preview);
  const disabledReason = commands[index]
    ? isRefusal(preview)
      ? preview.refused
      : undefined
    : createMessage("ars.ui.pickFirst");
  const submitRoll = (rollOptions?: { realDice: boolean }) => send(commands[index] as ArsCommand, rollOptions);

  const footer = (
    <>
      {renderPreparation?.(targetId, getRefusalBadge(ruleset, preview) === "ars.ui.tooFar")}
      <div className="roll-preview" aria-live="polite">
        {disabledReason ? (
          <p className="text-error">{t.tell(disabledReason)}</p>
        ) : (
          forecast && (
            <ForecastLine forecast={forecast} commandType={command.type} meanText={describeMean?.(forecast)} />
          )
        )}
      </div>
      {attitude ? (
        <RollButtons
          label={t(secret ? "ars.ui.rollSecret" : "ars.ui.roll")}
          disabledReason={disabledReason}
          onRoll={submitRoll}
        />
      ) : (
        <Button variant="primary" disabledReason={disabledReason} onPress={submitRoll}>
          {title}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} aside={<RuleLink heading={ruleHeading} />} footer={footer}>
      {children}
      {showsDistance && <DistanceField actor={actor} value={distance} onChange={setDistance} />}
      {attitude && (
        <Means
          actor={actor}
          attitude={attitude}
          kind={command.kind}
          selection={selection}
          forecast={forecast}
          onChange={(nextSelection) => setSelections({ ...selections, [attitude]: nextSelection })}
        />
      )}
      {extraFields}
      {targets && options.length === 0 && <EmptyState text={t("ars.ui.nobody")} />}
      {targets && options.length > 0 && (
        <RadioList
          label={targets.label}
          value={options[index]?.id}
          onChange={setTargetId}
          options={options.slice(0, renderedCount).map((option, optionIndex) => ({
            ...option,
            value: option.id,
            after: <ChanceBadge preview={previews[optionIndex]} />,
          }))}
        />
      )}
      {isMagister && attitude && canBeSecret && (
        <Toggle label={t("ars.ui.secret")} note={t("ars.ui.secret.note")} value={secret} onChange={setSecret} />
      )}
      {isMagister && attitude && (
        <Disclosure title={t("ars.ui.modifier")}>
          <ModifierFields modifier={modifier} />
        </Disclosure>
      )}
    </Dialog>
  );
}

/** The badges of the refusals that are specific to a target. */
const REFUSAL_BADGES: [refusal: MessageKey, badge: MessageKey][] = [
  ["ars.refusal.notAdjacent", "ars.ui.tooFar"],
  ["ars.refusal.outOfReach", "ars.ui.tooFar"],
  ["ars.refusal.noSight", "ars.ui.blocked"],
  ["ars.refusal.barrier", "ars.ui.blocked"],
];

function getRefusalBadge(ruleset: Ruleset, preview: Preview<Forecast> | undefined): MessageKey | undefined {
  if (!isRefusal(preview)) return undefined;
  return REFUSAL_BADGES.find(([key]) => getMessageKey(ruleset, key) === preview.refused.key)?.[1] ?? "ars.ui.cannot";
}

function ChanceBadge({ preview }: { preview: Preview<Forecast> | undefined }) {
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  const forecast = getPreviewForecast(preview);
  const badge = getRefusalBadge(ruleset, preview);
  if (badge) return <span className="badge">{t(badge)}</span>;
  return forecast && <span className="stat-value">{t("app.chance", { chance: forecast.chance })}</span>;
}

export function ForecastLine({
  forecast: { working, chance, mean },
  commandType,
  meanText,
}: {
  forecast: Forecast;
  commandType: string;
  meanText: string | undefined;
}) {
  const t = useTranslation();
  return (
    <p className="row">
      <span className="caption">
        <strong>{t.tell(working)}</strong>
        {commandType !== "use" && (
          <span className="text-muted">
            {meanText ?? t("ars.ui.mean", { mean: Math.round(mean * 10) / 10, deed: commandType })}
          </span>
        )}
      </span>
      <span className="stat-value chance">{t("app.chance", { chance })}</span>
    </p>
  );
}
