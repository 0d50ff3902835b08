import { X } from "lucide-react";
import { Die } from "../../../web/components/die.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { isSuccessfulDie } from "../rules/challenge/rolls.ts";
import { isSetback, listDiceSides } from "../rules/dice.ts";
import { APPROACHES, type PlacedDie, type Tally } from "../rules/state.ts";
import { ApproachName } from "./approaches.tsx";

export function LevelDice({ level }: { level: number }) {
  return (
    <span className="tri-dice">
      {listDiceSides(level).map((sides, index) => (
        <Die key={index} sides={sides} />
      ))}
    </span>
  );
}

/** Renders a success solid and a failure hollow. A setback also has a marker, and a cancelled success is struck out. */
export function PoolDie({ die, isStruck }: { die: PlacedDie; isStruck?: boolean }) {
  const { sides, face, boost, isBonus } = die;
  const hasFailed = face > 0 && !isSuccessfulDie(die);
  const mark = boost ? `+${boost}` : isSetback(face) ? "!" : isBonus ? "★" : undefined;
  return (
    <span className="tri-die">
      <Die
        key={face}
        sides={sides}
        face={face || undefined}
        tone={hasFailed ? "bad" : undefined}
        missed={isStruck || (hasFailed && !isSetback(face))}
        rolling={face > 0}
      />
      {isStruck && <X className="tri-strike" aria-hidden />}
      {mark && <b>{mark}</b>}
    </span>
  );
}

/** A participant's dice grouped by approach, with the remaining `successes` of each. */
export function DiceLanes({ dice, successes, isLarge }: { dice: PlacedDie[]; successes?: Tally; isLarge?: boolean }) {
  const t = useTranslation();
  const struckDice = APPROACHES.flatMap((approach) =>
    successes ? dice.filter((die) => die.approach === approach && isSuccessfulDie(die)).slice(successes[approach]) : [],
  );
  return (
    <div className={isLarge ? "tri-lanes" : "tri-lanes small"}>
      {APPROACHES.map((approach) => (
        <div key={approach} className={`tri-lane tri-${approach}`}>
          <ApproachName approach={approach} isIconOnly={!isLarge}>
            {successes && (
              <span
                className="tri-count"
                role="img"
                aria-label={t("trinity.ui.successes", { count: successes[approach] })}
                data-zero={successes[approach] === 0}
              >
                {successes[approach]}
              </span>
            )}
          </ApproachName>
          <span className="tri-dice">
            {dice.map(
              (die, index) =>
                die.approach === approach && <PoolDie key={index} die={die} isStruck={struckDice.includes(die)} />,
            )}
          </span>
        </div>
      ))}
    </div>
  );
}
