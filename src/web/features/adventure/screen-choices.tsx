import type { CSSProperties } from "react";
import { useViewFragment } from "../table/session-context.ts";
import { useHeroes } from "./adventure-hooks.ts";
import { ChoiceNote, VoteStatus } from "./choice-list.tsx";
import { DeadEndNotice, EndingBanner } from "./ending.tsx";

/** A choice with more voters shows their count instead of their names. */
const MAX_NAMED_VOTERS = 3;

/** The foot of the shared screen in an adventure: the choices with their votes, or the ending. */
export function ScreenChoices() {
  const adventure = useViewFragment("adventure");
  const ending = useViewFragment("adventureEnding");
  const heroes = useHeroes();
  const choices = adventure?.choices ?? [];
  if (choices.length === 0 && !ending && !adventure?.isDeadEnd && !adventure?.stallReason) return null;
  const columnCount = choices.length === 4 ? 2 : Math.min(choices.length, 3);
  return (
    <div className="screen-choices" style={{ "--columns": columnCount } as CSSProperties}>
      {ending && <EndingBanner ending={ending} />}
      {adventure && <DeadEndNotice adventure={adventure} />}
      {adventure && choices.length > 0 && (
        <>
          <ul>
            {choices.map((choice) => {
              const actor = heroes.find(({ id }) => id === (choice.test?.volunteerId ?? choice.test?.bestHeroId));
              const isCounted = choice.voters.length > MAX_NAMED_VOTERS;
              return (
                <li key={choice.id}>
                  <span className="caption">
                    <strong>{choice.text}</strong>
                    <ChoiceNote choice={isCounted ? { ...choice, voters: [] } : choice} actor={actor} />
                  </span>
                  {isCounted && <b className="screen-votes">{choice.voters.length}</b>}
                </li>
              );
            })}
          </ul>
          <VoteStatus adventure={adventure} />
        </>
      )}
    </div>
  );
}
