import "../map/pieces.css";
import "./sides.css";
import type { CSSProperties } from "react";
import { formatSpaceName, isOverlapping, type Space } from "../../../../../map/grid.ts";
import { Dialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { GameIcon } from "../../../../../web/components/game-icon.tsx";
import { Meter } from "../../../../../web/components/layout.tsx";
import { useSetting } from "../../../../../web/features/cast/setting.tsx";
import { useImageUrl } from "../../../../../web/features/images/use-image-url.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { PARTY } from "../../rules/state.ts";
import type { TokenView } from "../../rules/view.ts";
import { useCurrentActor } from "../interaction-state.ts";
import { describeToken, Face } from "../token.tsx";
import { useScene, useTokens } from "../view-hooks.ts";
import { useTokenTap } from "./token-tap.tsx";

/** A fight without a grid: all other sides in one row and the party in another, over the scene's picture. */
export function Sides() {
  const tokens = useTokens();
  const pictureUrl = useImageUrl(useSetting().picture);
  return (
    <div className="stage" style={pictureUrl ? ({ "--picture": `url(${pictureUrl})` } as CSSProperties) : undefined}>
      <Side tokens={tokens.filter(({ side }) => side !== PARTY)} />
      <div className="stage-emblem">
        <GameIcon name="fight" />
      </div>
      <Side tokens={tokens.filter(({ side }) => side === PARTY)} />
    </div>
  );
}

/** The people in a scene with neither a grid nor a fight, the party first. Only a wounded one has a health bar. */
export function Gathering() {
  const tokens = useTokens().toSorted((left, right) => Number(right.side === PARTY) - Number(left.side === PARTY));
  return <Side tokens={tokens} hidesFullHealth />;
}

function Side({ tokens, hidesFullHealth }: { tokens: TokenView[]; hidesFullHealth?: boolean }) {
  if (tokens.length === 0) return null;
  return (
    <div className="side-row">
      {tokens.map((token) => (
        <TokenButton
          key={token.id}
          token={token}
          hasMeter={!token.fallen && !(hidesFullHealth && token.health === 1)}
        />
      ))}
    </div>
  );
}

/** A token with its name, for use outside the grid. */
function TokenButton({ token, hasMeter }: { token: TokenView; hasMeter: boolean }) {
  const t = useTranslation();
  const { fight } = useScene();
  const actor = useCurrentActor();
  const handleTap = useTokenTap();
  const closeCrowd = useCloseDialog();
  const classNames = ["piece", token.id === fight?.turn && "active", token.id === actor?.id && "own"];
  const label = describeToken(t, token);
  return (
    <button
      type="button"
      className={classNames.filter(Boolean).join(" ")}
      aria-label={label}
      title={label}
      onClick={() => {
        closeCrowd();
        handleTap(token);
      }}
    >
      <Face token={token} />
      {hasMeter && <Meter share={token.health} />}
      <span className="piece-name truncate">{token.name}</span>
    </button>
  );
}

/** Lists the characters that share a space, as after a reveal. On the board each would be too small to tap. */
export function CrowdDialog({ at }: { at: Space }) {
  const t = useTranslation();
  const tokens = useTokens().filter((token) => !token.fallen && isOverlapping(token, { at }));
  return (
    <Dialog title={t("ars.ui.crowd.title", { space: formatSpaceName(at) })}>
      <Side tokens={tokens} />
    </Dialog>
  );
}
