import { Dice4, X } from "lucide-react";
import { Die } from "../../../web/components/die.tsx";
import { isSuccessfulDie } from "../rules/challenge/rolls.ts";
import type { Approach, PlacedDie } from "../rules/state.ts";

const SuccessPip = ({ isSpent }: { isSpent?: boolean }) => (
  <Dice4 className="tri-pip" data-spent={isSpent || undefined} aria-hidden />
);

interface SuccessDieProps {
  dice: PlacedDie[];
  approach: Approach;
  /** The index among the successes in `approach`. */
  index: number;
  isStruck: boolean;
}

/** One success, as the die that rolled it. A success that was granted without a die is a pip. */
export function SuccessDie({ dice, approach, index, isStruck }: SuccessDieProps) {
  const die = dice.filter((candidate) => candidate.approach === approach && isSuccessfulDie(candidate))[index];
  return (
    <span className="tri-success" aria-hidden>
      {die ? (
        <Die sides={die.sides} face={die.face + (die.boost ?? 0)} missed={isStruck} />
      ) : (
        <SuccessPip isSpent={isStruck} />
      )}
      {isStruck && <X className="tri-strike" />}
    </span>
  );
}

const MAX_PIP_COUNT = 8;

/** A pip for each of `count` successes, or one pip and a number if they are many. Adjacent text must give the count. */
export function SuccessPips({ count, spentCount = 0 }: { count: number; spentCount?: number }) {
  return (
    <span className="tri-pips" aria-hidden>
      {count > MAX_PIP_COUNT ? (
        <>
          <SuccessPip />× {Math.max(0, count - spentCount)}
        </>
      ) : (
        Array.from({ length: count }, (_, index) => <SuccessPip key={index} isSpent={index >= count - spentCount} />)
      )}
    </span>
  );
}
