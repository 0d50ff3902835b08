import { useEffect } from "react";
import { Button } from "../../../../../web/components/button.tsx";
import { PromptCard } from "../../../../../web/features/cast/prompt-card.tsx";
import { showPanel } from "../../../../../web/features/table/layout/shell.tsx";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isRollRequest } from "../../rules/state.ts";
import type { RequestView } from "../../rules/view.ts";
import { useArsAdapter } from "../adapter.ts";
import { updateInteractionState, useInteractionState } from "../interaction-state.ts";
import { SpaceField } from "../scene/space-field.tsx";
import { type Actor, useCommand, useRequests } from "../view-hooks.ts";
import { ActionBar } from "./action-bar.tsx";
import { RequestPrompt } from "./request-prompt.tsx";

/** Renders the character's pending choice if there is one, and otherwise its actions. */
export function ActorDock({ actor }: { actor: Actor }) {
  const { aim } = useInteractionState();
  const request = useRequests().find(({ who, kind }) => who === actor.id && kind !== "mishap");
  const RulesetPrompt = useArsAdapter().getPromptComponent?.(actor.sheet, request !== undefined);
  if (RulesetPrompt) return <RulesetPrompt actor={actor} />;
  if (request?.kind === "search") return <ExaminePrompt key={request.id} request={request} />;
  if (request && isRollRequest(request)) return <RequestPrompt key={request.id} actor={actor} request={request} />;
  return aim?.kind === "move" ? <SpacePickPrompt name={actor.token.name} /> : <ActionBar actor={actor} />;
}

export function SpacePickPrompt({ name }: { name: string }) {
  const t = useTranslation();
  return (
    <PromptCard
      text={t("ars.ui.tapSpace", { name })}
      aside={
        <>
          <SpaceField />
          <Button onPress={() => updateInteractionState({ aim: undefined })}>{t("app.cancel")}</Button>
        </>
      }
    />
  );
}

function ExaminePrompt({ request }: { request: Extract<RequestView, { kind: "search" }> }) {
  const t = useTranslation();
  const send = useCommand();
  const { spaces = [] } = useInteractionState();
  useEffect(() => {
    showPanel("scene");
    return () => updateInteractionState({ spaces: undefined });
  }, []);
  return (
    <PromptCard text={t("ars.ui.examine.pick", { count: request.spaces })} aside={<RuleLink heading="Search" />}>
      <Button
        variant={spaces.length > 0 ? "primary" : undefined}
        onPress={() => send({ type: "examine", who: request.who, spaces })}
      >
        {t("ars.ui.examine", { count: spaces.length })}
      </Button>
    </PromptCard>
  );
}
