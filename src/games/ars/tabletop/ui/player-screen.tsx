import { Backpack, Heart, Map as MapIcon, Sparkles, User, UserPlus } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../../web/components/button.tsx";
import { Background } from "../../../../web/features/cast/background.tsx";
import { BuilderScreen } from "../../../../web/features/cast/builder.tsx";
import { OtherCharacters } from "../../../../web/features/cast/other-characters.tsx";
import { PromptCard } from "../../../../web/features/cast/prompt-card.tsx";
import { type Panel, TableShell } from "../../../../web/features/table/layout/shell.tsx";
import { useIsWideLayout } from "../../../../web/features/table/layout/use-wide-layout.ts";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { getSeatBudget } from "../rules/creation.ts";
import { ActorDock } from "./actions/dock.tsx";
import { useCharacterTemplate } from "./builder/character-form.tsx";
import { GearSection } from "./gear.tsx";
import { selectCharacter, useCurrentActor } from "./interaction-state.ts";
import { ScenePanel } from "./scene/scene-panel.tsx";
import { Sheet, SheetHeading } from "./sheet.tsx";
import { useStatus } from "./status.ts";
import { type Actor, useOptions, useScene } from "./view-hooks.ts";

function useScenePanel(): Panel {
  const t = useTranslation();
  return { id: "scene", label: t("scene.title"), icon: MapIcon, column: "main", content: <ScenePanel /> };
}

export function PlayerScreen() {
  const actor = useCurrentActor();
  /** Id of the dead character that the player has chosen to replace. */
  const [replacedId, setReplacedId] = useState<string>();
  if (!actor || (actor.token.fallen && replacedId === actor.id)) return <CharacterBuilder />;
  return <PlayScreen actor={actor} onStartAgain={() => setReplacedId(actor.id)} />;
}

function PlayScreen({ actor, onStartAgain }: { actor: Actor; onStartAgain(): void }) {
  const t = useTranslation();
  // In one column, the gear is needed more often than the portrait and the background, so it comes before them.
  const isWide = useIsWideLayout();
  const background = <Background characterId={actor.id} />;
  const sheet = (
    <div className="stack">
      <OtherCharacters currentId={actor.id} onPick={selectCharacter} />
      <SheetHeading actor={actor} />
      <Sheet actor={actor} />
      {!isWide && background}
    </div>
  );
  const gear = (
    <div className="stack">
      <GearSection actor={actor} />
      {isWide && background}
    </div>
  );
  const deathPrompt = (
    <PromptCard text={t("ars.ui.died", { name: actor.token.name })}>
      <Button variant="primary" icon={UserPlus} onPress={onStartAgain}>
        {t("cast.startAgain")}
      </Button>
    </PromptCard>
  );
  return (
    <TableShell
      status={{ ...useStatus(actor), vitals: !actor.token.fallen && <Vitals actor={actor} /> }}
      panels={[
        useScenePanel(),
        { id: "sheet", label: t("cast.sheet"), icon: User, column: "side", content: sheet },
        { id: "gear", label: t("ars.gear"), icon: Backpack, column: "side", content: gear },
      ]}
      dock={actor.token.fallen ? deathPrompt : <ActorDock actor={actor} />}
    />
  );
}

function Vitals({ actor: { sheet } }: { actor: Actor }) {
  const t = useTranslation();
  return (
    <>
      <Heart role="img" aria-label={t("ars.hitPoints")} />
      {t("ars.ui.outOf", { value: sheet.hitPoints, most: sheet.derived.hitPoints })}
      <Sparkles role="img" aria-label={t("ars.mana")} />
      {sheet.mana}
    </>
  );
}

function CharacterBuilder() {
  const t = useTranslation();
  const { points: defaultPoints } = useOptions();
  const points = getSeatBudget(useTableSession().seat, defaultPoints, useScene().budgets);
  const template = useCharacterTemplate(points);
  return <BuilderScreen template={template} detail={t("ars.ui.budget", { points })} scene={useScenePanel()} />;
}
