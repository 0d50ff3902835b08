import { Dices, SlidersHorizontal, X } from "lucide-react";
import { Button } from "../../../../../web/components/button.tsx";
import { openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { PromptCard } from "../../../../../web/features/cast/prompt-card.tsx";
import { usePreviews } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { RollButtons } from "../../../../../web/features/table/dice/roll-buttons.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Forecast, RollRequestView } from "../../rules/view.ts";
import { useArsAdapter } from "../adapter.ts";
import { type Actor, useCommand } from "../view-hooks.ts";
import { ForecastLine, getPreviewForecast } from "./roll-dialog.tsx";
import { AnswerDialog } from "./test-dialogs.tsx";

/** Rolls a requested test with the rules' default means. A contest opens a dialog, since its Attitude is a choice. */
export function RequestPrompt({ actor, request }: { actor: Actor; request: RollRequestView }) {
  const t = useTranslation();
  const send = useCommand();
  const { isMagister } = useTableSession();
  const { hasMeansChoice } = useArsAdapter();
  const command = { type: "answer", who: actor.id, request: request.id } as const;
  const forecast = getPreviewForecast(usePreviews<Forecast>([command])[0]);
  const openAnswerDialog = () => void openDialog(<AnswerDialog characterId={actor.id} request={request} />);
  const isTest = request.kind === "test";
  const tools = (
    <>
      {isTest && (isMagister || hasMeansChoice(actor, request.attitude)) && (
        <Button
          variant="quiet"
          icon={SlidersHorizontal}
          label={t("ars.ui.answer.options")}
          onPress={openAnswerDialog}
        />
      )}
      {isMagister && (
        <Button
          variant="quiet"
          icon={X}
          label={t("ars.ui.dismiss")}
          onPress={() => send({ type: "dismissRequest", request: request.id })}
        />
      )}
    </>
  );
  return (
    <PromptCard text={t.tell(request.text)} aside={tools} control="answer">
      {isTest ? (
        <>
          <div className="roll-preview">
            {forecast ? (
              <ForecastLine
                forecast={forecast}
                commandType="answer"
                meanText={request.secret ? t("ars.ui.answer.blind") : undefined}
              />
            ) : (
              <span />
            )}
          </div>
          <RollButtons label={t("ars.ui.roll")} onRoll={(rollOptions) => send(command, rollOptions)} />
        </>
      ) : (
        <Button variant="primary" icon={Dices} onPress={openAnswerDialog}>
          {t("ars.ui.answer")}
        </Button>
      )}
    </PromptCard>
  );
}
