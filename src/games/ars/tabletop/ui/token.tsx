import "./token.css";
import { memo } from "react";
import { createMessage, type Message } from "../../../../i18n/message.ts";
import type { Translator } from "../../../../i18n/translator.ts";
import { formatSpaceName } from "../../../../map/grid.ts";
import { GameIcon, getIconStyle } from "../../../../web/components/game-icon.tsx";
import { Avatar } from "../../../../web/features/cast/avatar.tsx";
import { castView, useClientState } from "../../../../web/features/table/session-context.ts";
import { FOES, PARTY } from "../rules/state.ts";
import { getConditionIcon } from "./condition-icon.ts";
import type { BoardToken } from "./map/pieces.ts";

const MAX_BADGES = 3;

/** A token in its owner's colour, with a badge for each of its latest conditions. A third side is neutral. */
export const Face = memo(function Face({ token }: { token: BoardToken }) {
  const { seat, side, npc = true, effects = [], fallen } = token;
  const playerIndex = useClientState(({ fragments }) => (seat ? castView(fragments).table.players.indexOf(seat) : -1));
  const badgeIcons = fallen ? [] : [...new Set(effects.map(getConditionIcon))].slice(-MAX_BADGES);
  return (
    <Avatar
      token={{ ...token, hidden: isHiddenByMagister(token) }}
      isAlly={side === PARTY || (side === FOES ? false : undefined)}
      fallenIcon={<GameIcon name="death" className="death-icon" />}
      fallbackIcon={npc ? "stranger" : "knight"}
      playerIndex={playerIndex < 0 ? undefined : playerIndex}
    >
      {badgeIcons.map((icon) => (
        <span key={icon} className="condition-badge" style={getIconStyle(icon)} />
      ))}
    </Avatar>
  );
});

/** False for a piece that only the fog conceals. */
export const isHiddenByMagister = ({ hidden, unseen }: { hidden: boolean; unseen?: string | undefined }) =>
  hidden && !unseen;

/** Describes the token's health at its public precision. */
export function describeHealth({ fallen, numbers, health = 1 }: BoardToken): Message {
  if (fallen) return createMessage("ars.dead");
  return numbers
    ? createMessage("ars.ui.health", { ...numbers })
    : createMessage("ars.ui.health.rough", { quarters: health * 4 });
}

/** Returns the token's accessible label: name, health, position, size, concealment and conditions. */
export function describeToken(t: Translator, token: BoardToken): string {
  const { name, at, span = 1, hidden, unseen, effects = [] } = token;
  const concealment = hidden && t(unseen ? "map.unseen" : "ars.hidden");
  const size = span > 1 && t("map.size", { width: span, height: span });
  return [name, t.tell(describeHealth(token)), at && formatSpaceName(at), size, concealment, ...effects]
    .filter(Boolean)
    .join(", ");
}
