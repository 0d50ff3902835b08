import { X } from "lucide-react";
import { isRefusal } from "../../../engine/refusal.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button } from "../../../web/components/button.tsx";
import { Dialog } from "../../../web/components/dialog/dialog.tsx";
import { RadioList } from "../../../web/components/forms/fields.tsx";
import { EmptyState } from "../../../web/components/layout.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { PromptCard } from "../../../web/features/cast/prompt-card.tsx";
import { usePreviews } from "../../../web/features/table/commands/command-hooks.tsx";
import { RollButtons } from "../../../web/features/table/dice/roll-buttons.tsx";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { Forecast } from "../../ars/tabletop/rules/view.ts";
import { getPreviewForecast } from "../../ars/tabletop/ui/actions/roll-dialog.tsx";
import { useOtherTargets } from "../../ars/tabletop/ui/actions/targets.tsx";
import { useActionFields } from "../../ars/tabletop/ui/interaction-state.ts";
import { type Actor, useTokens, withActor } from "../../ars/tabletop/ui/view-hooks.ts";
import { describeArt, formatArtLabel, TEACHING, toArtName } from "../rules/arts.ts";
import { getMokaSheet, useCommand, useFinalCommand } from "./view-hooks.ts";

export const TeachDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const send = useFinalCommand();
  const { who, waive } = useActionFields(actor).actionFields;
  const arts = getMokaSheet(actor)
    .arts.filter(({ value }) => waive || value >= TEACHING.least)
    .toSorted((first, second) => second.value - first.value);
  const pupils = useOtherTargets(actor, "friends");
  const [label, setLabel] = useDraft(`teach/${who}/label`, arts[0] && formatArtLabel(arts[0]));
  const [pupil, setPupil] = useDraft(`teach/${who}/pupil`, pupils[0]?.id);
  const art = arts.find((candidate) => formatArtLabel(candidate) === label);
  const command = art && pupil ? ({ type: "teach", who, pupil, art: toArtName(art), waive } as const) : undefined;
  const [preview] = usePreviews(command ? [command] : []);
  const disabledReason = command
    ? isRefusal(preview)
      ? preview.refused
      : undefined
    : createMessage("ars.ui.pickFirst");
  const footer = (
    <>
      {disabledReason && <p className="text-error">{t.tell(disabledReason)}</p>}
      <Button variant="primary" disabledReason={disabledReason} onPress={() => command && send(command)}>
        {t("moka.ui.teach.offer")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("moka.ui.teach")} aside={<RuleLink heading="Learning" />} footer={footer}>
      {pupils.length === 0 && <EmptyState text={t("ars.ui.nobody")} />}
      <RadioList
        label={t("moka.ui.pupil")}
        value={pupil}
        options={pupils.map(({ id, title, before }) => ({ value: id, title, before }))}
        onChange={setPupil}
      />
      <RadioList
        label={t("moka.ui.art")}
        value={label}
        options={arts.map((candidate) => ({
          value: formatArtLabel(candidate),
          title: t.tell(describeArt(candidate)),
          after: <span className="stat-value">{candidate.value}</span>,
        }))}
        onChange={setLabel}
      />
    </Dialog>
  );
});

/** Prompts the pupil to study another hour or end the lesson. */
export function LessonPrompt({ actor }: { actor: Actor }) {
  const t = useTranslation();
  const send = useCommand();
  const {
    actionFields: { who, waive },
    closed,
  } = useActionFields(actor);
  const { lesson } = getMokaSheet(actor);
  const teacher = useTokens().find(({ id }) => id === lesson?.teacher)?.name ?? "";
  const command = { type: "learn", who, waive } as const;
  const forecast = getPreviewForecast(usePreviews<Forecast>([command])[0]);
  if (!lesson) return null;
  const aside = (
    <>
      <RuleLink heading="Learning" />
      <Button icon={X} label={t("moka.ui.endLesson")} onPress={() => send({ type: "endLesson", who })} />
    </>
  );
  return (
    <PromptCard
      text={t("moka.ui.lesson", { teacher, who: actor.token.name, art: describeArt(lesson.art), hours: lesson.hours })}
      aside={aside}
    >
      {closed.learn && <p className="text-error">{t.tell(closed.learn)}</p>}
      {forecast && (
        <p className="text-muted">
          {t("moka.ui.lesson.note", { working: forecast.working, chance: forecast.chance, ...TEACHING })}
        </p>
      )}
      <RollButtons
        label={t("moka.ui.study")}
        disabledReason={closed.learn}
        onRoll={(rollOptions) => send(command, rollOptions)}
      />
    </PromptCard>
  );
}
