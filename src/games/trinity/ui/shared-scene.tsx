import "./shared-scene.css";
import type { VisibleLogLine } from "../../../engine/log/entry.ts";
import { SceneArt } from "../../../web/features/scene/scene-art.tsx";
import { ScaleToFit } from "../../../web/features/shared-screen/scale-to-fit.tsx";
import type { SharedScreenView } from "../../../web/features/shared-screen/shared-screen-view.ts";
import { isNotableLine } from "../../../web/features/table/log/log-summary.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { LevelDice } from "./dice.tsx";
import { Portrait } from "./portrait.tsx";
import { GoalList } from "./scene/challenge-board.tsx";
import { ResultBanner } from "./scene/result-banner.tsx";
import { Scoreboard } from "./scene/scoreboard.tsx";
import { useStatus } from "./status.ts";
import { useChallenge, useScene, useTokens, useViewFragment } from "./view-hooks.ts";

/** With more participants, the scoreboard needs the room of the scene's picture. */
const MAX_ENTRANTS_WITH_ART = 3;

function SituationList() {
  const { situations } = useScene();
  if (situations.length === 0) return null;
  return (
    <ul className="tri-situations">
      {situations.map(({ id, name, level }) => (
        <li key={id} className="row">
          <LevelDice level={level} />
          <span className="truncate">{name}</span>
        </li>
      ))}
    </ul>
  );
}

/** Returns the challenge's participants in resolution order, or else everyone in the scene. */
function useOrderedTokens() {
  const order = useViewFragment("entrants");
  const presentTokens = useTokens().filter(({ fallen }) => !fallen);
  return order?.flatMap((id) => presentTokens.find((token) => token.id === id) ?? []) ?? presentTokens;
}

function SharedScene() {
  const challenge = useChallenge();
  const tokens = useOrderedTokens();
  if (!challenge)
    return (
      <div className="tri-shared">
        <SceneArt />
        <ResultBanner />
      </div>
    );
  return (
    <div className="tri-shared">
      <GoalList challenge={challenge} />
      <SituationList />
      {tokens.length <= MAX_ENTRANTS_WITH_ART ? (
        <>
          <Scoreboard tokens={tokens} />
          <SceneArt />
        </>
      ) : (
        <ScaleToFit className="top-aligned" minScale={1} maxScale={1.1}>
          <Scoreboard tokens={tokens} />
        </ScaleToFit>
      )}
    </div>
  );
}

/** Between challenges: the scene's situations. */
function Footer() {
  const { situations } = useScene();
  if (useChallenge() || situations.length === 0) return null;
  return (
    <ScaleToFit className="screen-footer" minScale={1} maxScale={1.15}>
      <SituationList />
    </ScaleToFit>
  );
}

/** A round has few rolls, and much of its story is in the cancels, outcomes, consequences and setbacks. */
function isHighlight(logLine: VisibleLogLine): boolean {
  const { text, tone } = logLine;
  // A challenge's result has no key of its own.
  if (text.key === "plain") return tone === "good" || tone === "bad";
  return isNotableLine(logLine) && text.key.startsWith("trinity.log.") && text.key !== "trinity.log.laid";
}

const useLayout = () => (useChallenge() ? "action" : "illustration");

function useTurnOrder() {
  const t = useTranslation();
  const step = useChallenge()?.step;
  const challengeTitle = step === "cancel" || step === "resolve" ? "screen.order" : "trinity.ui.whoIsIn";
  const entries = useOrderedTokens().map((token) => ({
    id: token.id,
    name: token.name,
    avatar: <Portrait token={token} />,
    note: <span className="text-muted truncate">{token.consequences.map(({ name }) => name).join(" · ")}</span>,
    isActive: token.task !== null,
  }));
  return { title: t(step ? challengeTitle : "screen.cast"), entries };
}

export const sharedScreenView: SharedScreenView = {
  Scene: SharedScene,
  Footer,
  useLayout,
  useStatus,
  useTurnOrder,
  isHighlight,
};
