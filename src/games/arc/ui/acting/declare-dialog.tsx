import { useState } from "react";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { Select, Toggle } from "../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { useCloseWhen } from "../../../../web/features/cast/character-dialog.tsx";
import { showPanel } from "../../../../web/features/table/layout/shell.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { CommandOf } from "../../rules/schemas.ts";
import type { PanelView } from "../../rules/view.ts";
import { ForecastSummary } from "../forecast-summary.tsx";
import { useActor, useArcOptions, useFinalCommand, useForecast, usePlayable, useViewFragment } from "../view-hooks.ts";
import { DeclarationForm, EMPTY_DRAFT, formatAimLabel, toCommandFields, validateDraft } from "./declaration-form.tsx";
import { NO_TICKS } from "./tick-field.tsx";

interface DeclareDialogProps {
  characterId?: string;
  /** The initial target. */
  targetId?: string;
  cutsInto?: PanelView;
}

/** `subjectId` is the id of the initial target, or of the panel to cut into. */
export const getDeclarationDraftId = (characterId = "", subjectId = "") => `declare/${characterId}/${subjectId}`;

export function DeclareDialog({ characterId: requestedId, targetId = "", cutsInto }: DeclareDialogProps) {
  const t = useTranslation();
  const sendCommand = useFinalCommand();
  const { isMagister } = useTableSession();
  const { aims } = useArcOptions();
  const playableTokens = usePlayable().filter(({ fallen }) => isMagister || !fallen);
  const draftId = getDeclarationDraftId(requestedId, cutsInto?.id ?? targetId);
  const [initialActorId] = useState(
    requestedId ?? (playableTokens.find(({ id }) => id !== cutsInto?.who.id) ?? playableTokens[0])?.id ?? "",
  );
  const [pickedActorId, setActorId] = useDraft(`${draftId}/who`, initialActorId);
  // The character in a stored draft may have been removed.
  const actorId = playableTokens.some(({ id }) => id === pickedActorId) ? pickedActorId : initialActorId;
  const [draft, setDraft] = useDraft(`${draftId}/draft`, { ...EMPTY_DRAFT, target: targetId });
  const [waive, setWaive] = useDraft(`${draftId}/waive`, false);
  const actor = useActor(actorId);
  const target = useViewFragment(`token/${draft.target}`);
  const command: CommandOf<"declare"> = {
    type: "declare",
    who: actorId,
    ...toCommandFields(draft),
    cutsInto: cutsInto?.id,
    waive,
  };
  // The text affects no number, so it is omitted to avoid a preview on each keystroke.
  const prediction = useForecast({ ...command, text: undefined });
  useCloseWhen(!actor);
  if (!actor) return null;

  function changeActor(id: string) {
    setActorId(id);
    setDraft({ ...draft, ticks: NO_TICKS });
  }
  async function sendDeclaration(fields?: { aim: string }) {
    if (await sendCommand({ ...command, ...fields })) showPanel("page");
  }
  const showsListedAims = draft.target !== "" && draft.aim === "" && aims.length > 0;
  const draftError = validateDraft(draft);
  const footer = (
    <>
      {!draftError && <ForecastSummary {...prediction} />}
      {isMagister && (waive || (prediction.refused && !draftError)) && (
        <Toggle label={t("arc.ui.waive")} value={waive} onChange={setWaive} />
      )}
      {showsListedAims && (
        <fieldset>
          <legend className="label">{t("arc.ui.declareWithAim")}</legend>
          <div className="arc-aims">
            {aims.map((aim) => (
              <Button key={aim.name} variant="primary" onPress={() => sendDeclaration({ aim: aim.name })}>
                {formatAimLabel(aim)}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <Button
        variant={showsListedAims ? undefined : "primary"}
        disabledReason={draftError}
        onPress={() => sendDeclaration()}
      >
        {t(showsListedAims ? "arc.ui.declareNoAim" : "arc.ui.declare")}
      </Button>
    </>
  );
  const title = cutsInto
    ? t("arc.ui.cutInto", { who: cutsInto.who.name })
    : t(target ? "arc.ui.actsAgainst" : "arc.ui.acts", { who: actor.token.name, target: target?.name ?? "" });
  return (
    <Dialog title={title} aside={<RuleLink heading={cutsInto ? "Panels" : "Declaring"} />} footer={footer}>
      {playableTokens.length > 1 && (
        <Select
          label={t("arc.ui.whoActs")}
          options={playableTokens.map(({ id, name }) => ({ value: id, label: name }))}
          value={actorId}
          onChange={changeActor}
        />
      )}
      {actor.token.hidden && <p className="text-muted">{t("arc.ui.comesOut")}</p>}
      <DeclarationForm actor={actor} draft={draft} onChange={setDraft} omitsListedAims />
    </Dialog>
  );
}
