import { Feather, Flame, Hammer, Wind } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { APPROACHES, type Approach, type Tally } from "../rules/state.ts";

const APPROACH_ICONS = { force: Hammer, grace: Feather, speed: Wind };

interface ApproachNameProps {
  approach: Approach;
  /** Shows only the icon, and exposes the name to screen readers. */
  isIconOnly?: boolean;
  children?: ReactNode;
}

export function ApproachName({ approach, isIconOnly, children }: ApproachNameProps) {
  const t = useTranslation();
  const Icon = APPROACH_ICONS[approach];
  return (
    <span className={`tri-approach tri-${approach}`}>
      <Icon aria-hidden />
      <span className={isIconOnly ? "visually-hidden" : undefined}>{t(`trinity.${approach}`)}</span>
      {children}
    </span>
  );
}

export function DeterminationCount({ count }: { count: number }) {
  const t = useTranslation();
  return (
    <span className="tri-determination">
      <Flame role="img" aria-label={t("trinity.determination")} />
      {count}
    </span>
  );
}

/** The three approach scores on one line, followed by `children`. */
export const ApproachScores = ({ scores, children }: { scores: Tally; children?: ReactNode }) => (
  <span className="tri-summary">
    {APPROACHES.map((approach) => (
      <ApproachName key={approach} approach={approach} isIconOnly>
        {scores[approach]}
      </ApproachName>
    ))}
    {children}
  </span>
);
