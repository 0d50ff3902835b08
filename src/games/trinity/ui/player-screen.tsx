import { User, UserPlus } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../web/components/button.tsx";
import { Background } from "../../../web/features/cast/background.tsx";
import { BuilderScreen } from "../../../web/features/cast/builder.tsx";
import { OtherCharacters } from "../../../web/features/cast/other-characters.tsx";
import { TableShell } from "../../../web/features/table/layout/shell.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { DeterminationCount } from "./approaches.tsx";
import { HERO_TEMPLATE } from "./builder/character-templates.tsx";
import { Portrait } from "./portrait.tsx";
import { ActorDock } from "./round/dock.tsx";
import { useScenePanel } from "./scene/scene-panel.tsx";
import { DeterminationButtons } from "./sheet/determination-buttons.tsx";
import { HindranceButton } from "./sheet/hindrances.tsx";
import { CharacterSheet } from "./sheet/sheet.tsx";
import { useStatus } from "./status.ts";
import { type Actor, selectActor, useChallenge, useCurrentActor, useOwnTokens } from "./view-hooks.ts";

export function PlayerScreen() {
  const actor = useCurrentActor();
  const scenePanel = useScenePanel();
  /** The id of the retired character whose player chose to create a new one. */
  const [replacedId, setReplacedId] = useState<string>();
  if (!actor || (actor.token.fallen && replacedId === actor.id))
    return <BuilderScreen template={HERO_TEMPLATE} scene={scenePanel} />;
  return <CharacterScreen actor={actor} onStartAgain={() => setReplacedId(actor.id)} />;
}

function CharacterScreen({ actor, onStartAgain }: { actor: Actor; onStartAgain(): void }) {
  const t = useTranslation();
  const { id, token } = actor;
  const ownTokens = useOwnTokens().filter(({ fallen }) => !fallen);
  const isIdle = !useChallenge() && !token.task && !token.out && !token.fallen;
  const sheet = (
    <div className="stack">
      <OtherCharacters currentId={id} onPick={selectActor} />
      <div className="row">
        <Portrait token={token} />
        <h2 className="grow">{token.name}</h2>
      </div>
      <CharacterSheet actor={actor} />
      <Background characterId={id} />
    </div>
  );
  const vitals = <DeterminationCount count={actor.sheet.determination} />;
  const dock = (
    <>
      {token.fallen && (
        <Button variant="primary" icon={UserPlus} onPress={onStartAgain}>
          {t("cast.startAgain")}
        </Button>
      )}
      {token.out && <p className="text-muted">{t("trinity.refusal.out", { who: token.name })}</p>}
      {ownTokens.length > 1 && token.task && <strong className="truncate">{token.name}</strong>}
      <ActorDock key={id} actor={actor} />
      {isIdle && (
        <div className="tri-moves">
          <HindranceButton actor={actor} />
          <DeterminationButtons actor={actor} />
        </div>
      )}
    </>
  );
  return (
    <TableShell
      status={{ ...useStatus(), vitals }}
      panels={[useScenePanel(), { id: "sheet", label: t("cast.sheet"), icon: User, column: "side", content: sheet }]}
      dock={dock}
      isTickerHidden={token.task !== null && token.task !== "declare" && token.task !== "setback"}
    />
  );
}
