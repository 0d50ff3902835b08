import "./magister-dock.css";
import { ClipboardPen, Eye, HeartPulse, LockOpen, Tags } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button } from "../../../../../web/components/button.tsx";
import { openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { PromptCard } from "../../../../../web/features/cast/prompt-card.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isRollRequest } from "../../rules/state.ts";
import { ActorDock, SpacePickPrompt } from "../actions/dock.tsx";
import { RequestPrompt } from "../actions/request-prompt.tsx";
import { useArsAdapter, useMagisterAdapter } from "../adapter.ts";
import { selectCharacter, updateInteractionState, useInteractionState } from "../interaction-state.ts";
import { Face, isHiddenByMagister } from "../token.tsx";
import { type Actor, useActor, useCommand, useRequests, useViewFragments } from "../view-hooks.ts";
import { CharacterDialog } from "./character-dialog.tsx";
import { ConditionDialog } from "./condition-dialog.tsx";
import { DamageDialog } from "./damage-dialog.tsx";

export function MagisterDock({ actor }: { actor: Actor | undefined }) {
  const t = useTranslation();
  const { Prompts } = useMagisterAdapter();
  const { aim, waive = false } = useInteractionState();
  if (aim?.kind === "place") return <SpacePickPrompt name={aim.name} />;
  if (aim?.kind === "paint") {
    const doneButton = (
      <Button onPress={() => updateInteractionState({ aim: undefined })}>{t("dungeon.fog.done")}</Button>
    );
    return <PromptCard text={t("dungeon.fog.paint", { explored: aim.explored })} aside={doneButton} />;
  }
  return (
    actor && (
      <>
        {Prompts && <Prompts />}
        <OtherCharacterPrompt except={actor.id} />
        {waive && (
          <div className="row">
            <p className="text-muted grow">{t("ars.ui.waive.note")}</p>
            <Button
              icon={LockOpen}
              label={t("ars.ui.waive")}
              pressed
              onPress={() => updateInteractionState({ waive: false })}
            />
          </div>
        )}
        <div className="magister-actions">
          <ActorHeading key={actor.id} actor={actor} />
          {!actor.token.fallen && <ActorDock actor={actor} />}
        </div>
      </>
    )
  );
}

/** The selected character's name and tools. It clears the selection if the character dies while it is mounted. */
function ActorHeading({ actor: { id: characterId, token } }: { actor: Actor }) {
  const t = useTranslation();
  const send = useCommand();
  const wasFallen = useRef(token.fallen);
  useEffect(() => {
    if (token.fallen && !wasFallen.current) selectCharacter();
    wasFallen.current = token.fallen;
  }, [token.fallen]);
  return (
    <div className="active-actor row">
      <Face token={token} />
      <strong className="grow truncate">{token.name}</strong>
      {!token.fallen && isHiddenByMagister(token) && (
        <Button variant="primary" icon={Eye} onPress={() => send({ type: "reveal", who: [characterId] })}>
          {t("cast.reveal")}
        </Button>
      )}
      <Button
        icon={HeartPulse}
        label={t("ars.ui.harm")}
        onPress={() => void openDialog(<DamageDialog characterId={characterId} />)}
      >
        <span className="wide-only">{t("ars.ui.harm")}</span>
      </Button>
      {!token.fallen && (
        <Button
          icon={Tags}
          label={t("ars.condition.button")}
          onPress={() => void openDialog(<ConditionDialog characterId={characterId} />)}
        />
      )}
      <Button
        className="sheet-button"
        icon={ClipboardPen}
        label={t("cast.sheet")}
        onPress={() => void openDialog(<CharacterDialog characterId={characterId} />)}
      >
        <span className="wide-only">{t("cast.sheet")}</span>
      </Button>
    </div>
  );
}

/** Renders the first pending choice of another Magister-controlled character, which no player would answer. */
function OtherCharacterPrompt({ except }: { except: string }) {
  const unseatedSheets = useViewFragments("sheet").filter(({ id, seat }) => seat === null && id !== except);
  const requests = useRequests().filter(isRollRequest);
  const request = requests.find(({ who }) => unseatedSheets.some(({ id }) => id === who));
  const { getPromptComponent } = useArsAdapter();
  const promptedActor = useActor(
    unseatedSheets.find((sheet) => getPromptComponent?.(sheet, request?.who === sheet.id))?.id,
  );
  const RulesetPrompt = promptedActor && getPromptComponent?.(promptedActor.sheet);
  const requestedActor = useActor(request?.who);
  // The dock shows one prompt at a time, and that of the selected character comes first.
  if (requests.some(({ who }) => who === except)) return null;
  if (RulesetPrompt) return <RulesetPrompt actor={promptedActor} />;
  return request && requestedActor && <RequestPrompt key={request.id} actor={requestedActor} request={request} />;
}
