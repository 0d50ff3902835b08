import "./pieces.css";
import { type CSSProperties, memo } from "react";
import type { Translator } from "../../../../../i18n/translator.ts";
import { formatSpaceName, toArea } from "../../../../../map/grid.ts";
import type { IconName } from "../../../../../map/icons.ts";
import { GameIcon } from "../../../../../web/components/game-icon.tsx";
import { Meter } from "../../../../../web/components/layout.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { ItemDesign } from "../../rules/state.ts";
import { useArsAdapter } from "../adapter.ts";
import { useDefaultItemIcon } from "../shop/item-icon.tsx";
import { describeToken, Face, isHiddenByMagister } from "../token.tsx";
import { type BoardThing, isToken, type Stack } from "./pieces.ts";
import { getPositionStyle } from "./viewport.tsx";

function getThingIcon({ icon, item, trap, health, span }: BoardThing): IconName {
  if (trap) return trap.sprung ? "sprung-trap" : "trap";
  if (item) return icon ?? "item";
  if (health?.hitPoints === 0) return "broken-object";
  return icon ?? (health || span ? "object" : "clue");
}

function LooseItemIcon({ item }: { item: ItemDesign }) {
  return <GameIcon name={useDefaultItemIcon(item)} className="thing-icon" />;
}

export function ThingIcon({ thing }: { thing: BoardThing }) {
  if (thing.item && !thing.icon && !thing.trap) return <LooseItemIcon item={thing.item} />;
  return <GameIcon name={getThingIcon(thing)} className="thing-icon" />;
}

function formatStackLabel(t: Translator, { at, pieces }: Stack): string {
  const [first] = pieces;
  const names = { list: pieces.map(({ name }) => name) };
  if (isToken(first) && pieces.length === 1) return describeToken(t, first);
  return t("ars.ui.crowd", { names, space: formatSpaceName(at) });
}

interface StackProps {
  stack: Stack;
  /** Ids of the active character and of this device's character, if they are in the stack. */
  activeId?: string | undefined;
  actorId?: string | undefined;
  /** Whether a token overlaps these things. */
  isCovered?: boolean;
  isDraggable?: boolean;
  isStatic?: boolean;
}

function arePropsEqual(
  { stack: previousStack, ...previousFlags }: StackProps,
  { stack: nextStack, ...nextFlags }: StackProps,
): boolean {
  const hasSamePieces =
    previousStack.pieces.length === nextStack.pieces.length &&
    previousStack.pieces.every((piece, index) => piece === nextStack.pieces[index]);
  return hasSamePieces && JSON.stringify(previousFlags) === JSON.stringify(nextFlags);
}

/** Events are delegated to the board, so a move re-renders only the stacks that it changes. */
export const StackView = memo(function StackView({
  stack,
  activeId,
  actorId,
  isCovered,
  isDraggable,
  isStatic,
}: StackProps) {
  const t = useTranslation();
  const { getTokenScale } = useArsAdapter();
  const { key, at, span, pieces } = stack;
  const [first] = pieces;
  const isCrowd = pieces.length > 1;
  const classNames = isToken(first)
    ? [
        "piece",
        isCrowd && "token-group",
        first.fallen && "fallen",
        !isCrowd && first.hidden && "background",
        !isCrowd && activeId && "active",
        !isCrowd && actorId && "own",
      ]
    : [
        "item-stack",
        pieces.every(isHiddenByMagister) && "hidden",
        first.trap && !first.trap.sprung && "armed",
        first.health && !first.item && "object",
        first.solid && "solid",
        isCovered && !first.solid && "covered",
      ];
  const label = formatStackLabel(t, stack);
  const props = {
    className: ["map-cell", isDraggable && "draggable", ...classNames].filter(Boolean).join(" "),
    style: {
      ...getPositionStyle(toArea(at, span)),
      "--token-scale": isToken(first) ? getTokenScale?.(first) : undefined,
    } as CSSProperties,
    "aria-label": label,
  };
  const content = <StackFaces stack={stack} activeId={activeId} />;
  return isStatic ? (
    <span role="img" {...props}>
      {content}
    </span>
  ) : (
    <button type="button" tabIndex={-1} title={label} data-stack={key} {...props}>
      {content}
    </button>
  );
}, arePropsEqual);

export function StackFaces({
  stack: { pieces },
  activeId,
}: {
  stack: Pick<Stack, "pieces">;
  activeId?: string | undefined;
}) {
  const [first] = pieces;
  if (!isToken(first)) {
    return (
      <span className="marker" data-piece={first.id} data-count={pieces.length > 1 ? pieces.length : undefined}>
        <ThingIcon thing={first} />
        {first.solid && first.span !== 1 && <span className="marker-name truncate">{first.name}</span>}
        {first.solid && first.health && <Meter share={first.health.hitPoints / first.health.most} />}
      </span>
    );
  }
  if (pieces.length > 1) {
    return pieces
      .filter(isToken)
      .slice(0, 4)
      .map((token) => (
        <span key={token.id} className={token.id === activeId ? "piece active" : undefined}>
          <Face token={token} />
        </span>
      ));
  }
  return (
    <>
      <Face token={first} />
      {!first.fallen && first.health !== undefined && <Meter share={first.health} />}
    </>
  );
}
