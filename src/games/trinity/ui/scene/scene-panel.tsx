import { Drama } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Section } from "../../../../web/components/layout.tsx";
import { IllustratedSetting } from "../../../../web/features/cast/setting.tsx";
import type { Panel } from "../../../../web/features/table/layout/shell.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { describeSituation } from "../../rules/narration/descriptions.ts";
import type { Situation } from "../../rules/state.ts";
import { LevelDice } from "../dice.tsx";
import { ListItem } from "../list-item.tsx";
import { CancelBoard } from "../round/cancel-board.tsx";
import { AvailableDiceTray } from "../round/tray.tsx";
import { type Actor, useChallenge, useCurrentActor, useScene, useTokens, useViewFragment } from "../view-hooks.ts";
import { GoalList, StepTrack } from "./challenge-board.tsx";
import { ParticipantCard } from "./participant-card.tsx";
import { ResultBanner } from "./result-banner.tsx";
import { UnwrittenSetbackList } from "./setback-list.tsx";

/** Content that the story guide's screen adds to the panel. */
interface ScenePanelSlots {
  tools?: ReactNode;
  notes?: ReactNode;
  renderSituationTool?(situation: Situation): ReactNode;
}

export function useScenePanel(slots: ScenePanelSlots = {}): Panel {
  const t = useTranslation();
  return { id: "scene", label: t("scene.title"), icon: Drama, column: "main", content: <ScenePanel {...slots} /> };
}

function ScenePanel({ tools, notes, renderSituationTool }: ScenePanelSlots) {
  const t = useTranslation();
  const { isMagister } = useTableSession();
  const challenge = useChallenge();
  const entrantIds = useViewFragment("entrants") ?? [];
  const { result } = useScene();
  const actor = useCurrentActor();
  const nonParticipants = useTokens().filter(
    ({ id, hidden, fallen }) => !hidden && !fallen && !entrantIds.includes(id),
  );
  const renderCards = (ids: string[]) => (
    <ol className="tri-parties">
      {ids.map((id) => (
        <ParticipantCard key={id} id={id} />
      ))}
    </ol>
  );
  // A phone fits either the goals or the dice, and these steps depend on the dice. The cancel board has its own.
  const areDiceFirst = (challenge?.step === "roll" || challenge?.step === "cancel") && actor?.token.task !== "cancel";
  const containerRef = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: scrolls to the top when the step or the actor changes
  useEffect(() => void containerRef.current?.parentElement?.scrollTo(0, 0), [challenge?.step, actor?.id]);
  return (
    <div ref={containerRef} className="stack">
      {challenge && <StepTrack challenge={challenge} />}
      {actor && <TaskDice key={actor.id} actor={actor} />}
      {challenge ? (
        <>
          {!areDiceFirst && <GoalList challenge={challenge} />}
          {renderCards(entrantIds)}
          {areDiceFirst && <GoalList challenge={challenge} />}
          {tools}
        </>
      ) : (
        <>
          {tools}
          <ResultBanner />
          <IllustratedSetting />
          {!result && (
            <p className="text-muted">{t(isMagister ? "trinity.ui.empty.guide" : "trinity.ui.empty.player")}</p>
          )}
          {notes}
        </>
      )}
      <UnwrittenSetbackList />
      <SituationList renderSituationTool={renderSituationTool} />
      {nonParticipants.length > 0 && (
        <Section title={t(challenge ? "trinity.ui.onlookers" : "trinity.ui.present")}>
          {renderCards(nonParticipants.map(({ id }) => id))}
        </Section>
      )}
      {challenge && (
        <>
          <IllustratedSetting isSecondary />
          {notes}
        </>
      )}
    </div>
  );
}

/** The dice that the actor's task chooses among. On a wide screen, those of the assign step are in the dock instead. */
function TaskDice({ actor }: { actor: Actor }) {
  const { due } = actor.offers;
  if (due?.task === "cancel") return <CancelBoard actor={actor} due={due} />;
  return due?.task === "assign" && <AvailableDiceTray actor={actor} due={due} className="tri-narrow" />;
}

function SituationList({ renderSituationTool }: ScenePanelSlots) {
  const t = useTranslation();
  const { situations, handed } = useScene();
  const guideDice = handed.filter(({ to }) => to === null);
  if (situations.length + guideDice.length === 0) return null;
  return (
    <Section title={t("trinity.situations")} aside={<RuleLink heading="Resources" />}>
      <ul className="tri-items">
        {situations.map((situation) => (
          <ListItem
            key={situation.id}
            before={<LevelDice level={situation.level} />}
            title={situation.name}
            note={situation.uses || situation.fleeting ? t.tell(describeSituation(situation)) : t("trinity.ui.wears")}
            after={renderSituationTool?.(situation)}
          />
        ))}
        {guideDice.map(({ id, name, level }) => (
          <ListItem key={id} before={<LevelDice level={level} />} title={name} note={t("trinity.ui.guideHolds")} />
        ))}
      </ul>
    </Section>
  );
}
