import "./result-banner.css";
import { Scale, Skull, Trophy } from "lucide-react";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { describeResult } from "../../rules/narration/descriptions.ts";
import { useScene, useViewFragment } from "../view-hooks.ts";

const WINNER_ICONS = { heroes: Trophy, foes: Skull };

/** The result of the scene's last challenge, unless an adventure's ending has its own banner. */
export function ResultBanner() {
  const t = useTranslation();
  const { result } = useScene();
  const ending = useViewFragment("adventureEnding");
  if (!result || ending) return null;
  const winner = result.winners.length === 1 ? result.winners[0] : undefined;
  const Icon = winner ? WINNER_ICONS[winner] : Scale;
  return (
    <div className="tri-result" data-winner={winner}>
      <Icon aria-hidden />
      <div>
        {result.name && <p>{result.name}</p>}
        <h2>{t.tell(describeResult(result.winners))}</h2>
      </div>
    </div>
  );
}
