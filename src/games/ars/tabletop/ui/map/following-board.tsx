import { useLayoutEffect, useRef, useState } from "react";
import type { KnownMap } from "../../../../../map/known-map.ts";
import type { TokenView } from "../../rules/view.ts";
import { useScene, useThings, useTokens } from "../view-hooks.ts";
import { StaticBoard } from "./board.tsx";
import { getFocusArea } from "./focus-area.ts";
import type { Size } from "./geometry.ts";

/** The smallest space whose token is legible across a room, in layout pixels. The rulers take a little of it. */
const MIN_CELL_PX = 48;

/** Returns the id of the token that last changed its position. */
function useLastMovedId(tokens: readonly TokenView[]): string | undefined {
  const [previous, setPrevious] = useState<{ tokens: readonly TokenView[]; movedId?: string | undefined }>({ tokens });
  const positions = new Map(previous.tokens.map(({ id, at }) => [id, at]));
  const changedTokens = tokens.filter(({ id, at }) => at?.x !== positions.get(id)?.x || at?.y !== positions.get(id)?.y);
  if (changedTokens.length > 0)
    setPrevious({ tokens, movedId: changedTokens.find(({ id }) => positions.has(id))?.id ?? previous.movedId });
  return previous.movedId;
}

/** The shared screen's map. It follows whoever is up or, outside a fight, whoever moved last. */
export function FollowingBoard({ map }: { map: KnownMap }) {
  const { fight } = useScene();
  const [tokens, things] = [useTokens(), useThings()];
  const lastMovedId = useLastMovedId(tokens);
  const frameRef = useRef<HTMLDivElement>(null);
  const [maxSize, setMaxSize] = useState<Size>();
  useLayoutEffect(() => {
    const frame = frameRef.current as HTMLElement;
    const countCells = (lengthPx: number) => Math.max(1, Math.floor(lengthPx / MIN_CELL_PX));
    const observer = new ResizeObserver(() =>
      setMaxSize({ width: countCells(frame.clientWidth), height: countCells(frame.clientHeight) }),
    );
    observer.observe(frame);
    return () => observer.disconnect();
  }, []);
  const standingTokens = tokens.filter(({ fallen }) => !fallen);
  const followedTokens = [
    ...standingTokens.filter(({ id }) => id === (fight?.turn ?? lastMovedId)),
    ...standingTokens.filter(({ npc }) => !npc),
    ...standingTokens.filter(({ npc }) => npc),
  ];
  return (
    <div ref={frameRef} className="screen-board">
      {maxSize && (
        <StaticBoard
          map={map}
          tokens={tokens}
          things={things}
          activeId={fight?.turn}
          focusArea={getFocusArea(map, followedTokens, maxSize)}
        />
      )}
    </div>
  );
}
