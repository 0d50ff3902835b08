import type { ReactNode } from "react";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { CardView } from "../rules/view.ts";
import { getTintStyle, PictureIcon, RANK_ICONS } from "./pictures.tsx";

interface CardFaceProps {
  card: CardView;
  angle?: number;
  /** Replaces the default rendering of the phrase. */
  children?: ReactNode;
}

export function CardFace({ card: { name, picture, rank }, angle = 0, children }: CardFaceProps) {
  const t = useTranslation();
  const RankIcon = rank && RANK_ICONS[rank];
  // Scale down a rotated card, so that its corners do not overlap its neighbours.
  const scale = angle % 360 === 0 ? 1 : angle % 180 === 0 ? 0.9 : "var(--rotated-scale)";
  return (
    <span
      className="cap-card"
      data-long={name.length > 48}
      style={{ ...getTintStyle(picture), rotate: `${angle}deg`, scale }}
    >
      <span className="cap-card-top">
        <PictureIcon picture={picture} />
        {rank && RankIcon && (
          <span className="cap-rank">
            <RankIcon aria-hidden />
            {t(`cappuccino.rank.${rank}`)}
          </span>
        )}
      </span>
      {children ?? <span className="cap-text">{name}</span>}
    </span>
  );
}
