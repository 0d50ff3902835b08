import { BookOpen, RotateCw } from "lucide-react";
import type { CSSProperties } from "react";
import { MAGISTER } from "../../../engine/audience.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { Portrait } from "./health.tsx";
import { useScene, useTokens, useTurnQueue } from "./view-hooks.ts";

/** More chairs than this would overlap on a phone, so they are laid out in rows. */
const MAX_CIRCULAR_CHAIRS = 10;

const MAX_QUEUED_CHAIRS = 6;

interface RoundTableProps {
  selectedId?: string | undefined;
  /** If set, the heroes' chairs render as buttons. */
  onPick?(hero: string): void;
  /** Shows only the next few chairs if they do not all fit round the table. */
  isCompact?: boolean;
}

/** Renders the Magister at the top and the heroes clockwise. */
export function RoundTable({ selectedId, onPick, isCompact }: RoundTableProps) {
  const t = useTranslation();
  const { up: activeId, round, ending } = useScene();
  const heroes = useTokens().filter(({ npc }) => !npc);
  const chairCount = heroes.length + 1;
  const turnQueue = useTurnQueue();
  const isRound = chairCount <= MAX_CIRCULAR_CHAIRS;
  const isQueue = isCompact && !isRound;
  const chairIds = isQueue ? turnQueue.slice(0, MAX_QUEUED_CHAIRS) : [null, ...heroes.map(({ id }) => id)];
  const heroesById = new Map(heroes.map((hero) => [hero.id, hero]));

  const renderChair = (id: string | null, index: number) => {
    const hero = id === null ? undefined : heroesById.get(id);
    const name = hero?.name ?? t.tell({ seat: MAGISTER });
    const angle = (2 * Math.PI * index) / chairCount;
    const positionStyle = { "--x": Math.sin(angle).toFixed(3), "--y": (-Math.cos(angle)).toFixed(3) } as CSSProperties;
    const occupant = (
      <>
        {hero ? <Portrait token={hero} /> : magisterFace}
        <span className="cap-name truncate">{name}</span>
      </>
    );
    return (
      <li key={id} style={positionStyle} aria-current={id === activeId && !ending}>
        {id && onPick ? (
          <button
            type="button"
            className="cap-seat"
            aria-label={name}
            aria-pressed={id === selectedId}
            onClick={() => onPick(id)}
          >
            {occupant}
          </button>
        ) : (
          <span className="cap-seat">{occupant}</span>
        )}
      </li>
    );
  };
  const magisterFace = (
    <span className="avatar cap-magister-avatar" aria-hidden>
      <BookOpen />
    </span>
  );
  return (
    <div className="cap-table" data-size={isRound ? (chairCount > 6 ? "large" : "small") : "rows"}>
      <p className="cap-tabletop">
        <RotateCw aria-hidden />
        {t("cappuccino.round", { round })}
      </p>
      <ol aria-label={t("cappuccino.ui.clockwise")}>{chairIds.map(renderChair)}</ol>
      {isQueue && turnQueue.length > chairIds.length && (
        <p className="text-muted cap-centered">
          {t("cappuccino.ui.moreChairs", { count: turnQueue.length - chairIds.length })}
        </p>
      )}
    </div>
  );
}
