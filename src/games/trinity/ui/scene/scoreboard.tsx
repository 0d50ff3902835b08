import "./scoreboard.css";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { sumTally } from "../../rules/state.ts";
import type { TokenView } from "../../rules/view.ts";
import { LevelDice } from "../dice.tsx";
import { Portrait } from "../portrait.tsx";
import { useViewFragment } from "../view-hooks.ts";
import { RoundDice, StepStatus, StressMarks } from "./participant-state.tsx";

/** The rows that fit at 1280 × 800 beside two goals and the latest action. */
const MAX_ROWS = 9;

/** The participants on the shared screen, one per row. If there are too many, those who are awaited come first. */
export function Scoreboard({ tokens }: { tokens: TokenView[] }) {
  const t = useTranslation();
  const displayedTokens =
    tokens.length > MAX_ROWS
      ? tokens.toSorted((left, right) => Number(!left.task) - Number(!right.task)).slice(0, MAX_ROWS - 1)
      : tokens;
  const omittedCount = tokens.length - displayedTokens.length;
  return (
    <ol className="tri-scoreboard">
      {displayedTokens.map((token) => (
        <ScoreboardRow key={token.id} token={token} />
      ))}
      {omittedCount > 0 && <li className="tri-omitted">{t("trinity.ui.moreEntrants", { count: omittedCount })}</li>}
    </ol>
  );
}

function ScoreboardRow({ token }: { token: TokenView }) {
  const { id, name, side, task, consequences } = token;
  const t = useTranslation();
  const entrant = useViewFragment(`entrant/${id}`);
  const dice = useViewFragment(`dice/${id}`) ?? [];
  const successCount = entrant && dice.some(({ face }) => face > 0) ? sumTally(entrant.successes) : undefined;
  return (
    <li data-side={side} data-pending={task !== null}>
      <span className="tri-entrant">
        <Portrait token={token} />
        <strong className="truncate">{name}</strong>
        {consequences.map((trait) => (
          <LevelDice key={trait.id} level={trait.level} />
        ))}
      </span>
      {dice.length > 0 ? (
        <RoundDice id={id} />
      ) : (
        <p className="tri-marks">
          <StressMarks token={token} />
          {entrant?.aim && <span className="tri-aim truncate">{entrant.aim}</span>}
        </p>
      )}
      <span className="tri-step-status">
        {successCount !== undefined && (
          <b role="img" aria-label={t("trinity.ui.successes", { count: successCount })}>
            = {successCount}
          </b>
        )}
        <StepStatus token={token} />
      </span>
    </li>
  );
}
