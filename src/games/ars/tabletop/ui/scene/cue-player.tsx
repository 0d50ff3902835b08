import "./cue-player.css";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { formatSigned } from "../../../../../i18n/message.ts";
import type { Space } from "../../../../../map/grid.ts";
import { hasBarriers } from "../../../../../map/grid.ts";
import type { KnownMap } from "../../../../../map/known-map.ts";
import { findPath } from "../../../../../map/paths.ts";
import { hasSpace } from "../../../../../map/space-set.ts";
import { getTerrain } from "../../../../../map/terrain.ts";
import { GameIcon, getIconStyle } from "../../../../../web/components/game-icon.tsx";
import { useClientState } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useKnownMap } from "../view-hooks.ts";
import { type Cues, findCues, type Impact, type Outcome } from "./cues.ts";

const STEP_MS = 120;
const MAX_WALK_MS = 1000;
const FADE_MS = 500;
/** The interval between two impacts on one piece. */
const IMPACT_INTERVAL_MS = 650;
/** This matches the animation in the style sheet. */
const IMPACT_MS = 1600;
const [OUTCOME_MS, BRIEF_OUTCOME_MS] = [3600, 1800];
/** Each animated token takes a compositing layer, so no more than this many walk or fade in at once. */
const MAX_ANIMATED_TOKENS = 16;

/** Returns the elements that display a piece in the scene, including a dragged copy of it. */
const findPieceElements = (id: string) =>
  [...document.querySelectorAll(`[data-piece="${CSS.escape(id)}"]`)].flatMap(
    (face) => face.closest<HTMLElement>(".map-cell, .side-row > .piece") ?? [],
  );

const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

const fadeIn = (element: HTMLElement) => element.animate({ opacity: [0, 1] }, FADE_MS);

/** Returns the spaces of a move, with `from`, or undefined if this seat knows no path. */
function findWalk({ grid, fog, isPartial }: KnownMap, { token, from, to }: Cues["moves"][number]): Space[] | undefined {
  if (!hasBarriers(grid)) return [from, to];
  // The walls of unexplored spaces are unknown to a player.
  const canEnter = fog && isPartial ? (space: Space) => hasSpace(fog.explored, space) : undefined;
  const path = findPath(getTerrain(grid), from, to, { span: token.span, canEnter });
  return path && [from, ...path];
}

/** Animates a token, which is already laid out at its destination, along its path. Returns the duration. */
function animateMove(map: KnownMap, move: Cues["moves"][number]): number {
  const { token, from, to } = move;
  const elements = findPieceElements(token.id);
  const [element] = elements;
  // Whoever dragged the token has seen it move, and a group's element also displays the tokens that stayed.
  if (!element || elements.some((other) => other.matches(".ghost, .token-group"))) return 0;
  const path = findWalk(map, move);
  if (!path) {
    fadeIn(element);
    return 0;
  }
  const stepCount = Math.max(path.length - 1, Math.hypot(to.x - from.x, to.y - from.y));
  const duration = Math.min(MAX_WALK_MS, STEP_MS * (stepCount + 1));
  const toPercent = (offset: number) => `${(offset * 100) / token.span}%`;
  const transform = path.map(({ x, y }) => `translate(${toPercent(x - to.x)}, ${toPercent(y - to.y)})`);
  element.animate({ transform }, { duration, easing: "ease-in-out" });
  return duration;
}

/** Displays an impact on its piece. With reduced motion, the label appears and disappears without an animation. */
function showImpact({ pieceId, kind, amount }: Impact, missText: string): void {
  const sign = kind === "damage" ? -1 : 1;
  for (const element of findPieceElements(pieceId)) {
    const label = document.createElement("b");
    label.className = `impact ${kind}`;
    label.ariaHidden = "true";
    if (kind === "death") Object.assign(label.style, getIconStyle("death"));
    else label.dataset.text = kind === "miss" ? missText : amount === undefined ? "+" : formatSigned(sign * amount);
    // Without the animation that moves it away, the previous label would lie under this one.
    if (prefersReducedMotion()) element.querySelector(".impact")?.remove();
    element.append(label);
    element.dataset.impact = kind;
    setTimeout(() => {
      label.remove();
      if (!element.querySelector(".impact")) delete element.dataset.impact;
    }, IMPACT_MS);
  }
}

/**
 * Animates each update on the pieces, wherever they are displayed, and announces a fight's start and end, and a story's. It
 * changes their elements directly, so that an animation re-renders nothing.
 */
export function CuePlayer() {
  const t = useTranslation();
  const map = useKnownMap();
  const state = useClientState((current) => current);
  const previousState = useRef(state);
  const [outcome, setOutcome] = useState<Outcome>();
  useLayoutEffect(() => {
    const cues = findCues(previousState.current, state);
    previousState.current = state;
    if (!cues || document.hidden) return;
    const { moves, arrivals, impacts } = cues;
    let walkMs = 0;
    if (!prefersReducedMotion()) {
      for (const id of arrivals.slice(0, MAX_ANIMATED_TOKENS)) findPieceElements(id).forEach(fadeIn);
      if (map && moves.length <= MAX_ANIMATED_TOKENS)
        walkMs = Math.max(0, ...moves.map((move) => animateMove(map, move)));
    }
    let lastDelayMs = 0;
    for (const pieceImpacts of Map.groupBy(impacts, ({ pieceId }) => pieceId).values()) {
      for (const [index, impact] of pieceImpacts.entries()) {
        const delayMs = walkMs + index * IMPACT_INTERVAL_MS;
        lastDelayMs = Math.max(lastDelayMs, delayMs);
        setTimeout(showImpact, delayMs, impact, t("map.miss"));
      }
    }
    if (!cues.outcome) return;
    setTimeout(setOutcome, impacts.length > 0 ? lastDelayMs + IMPACT_INTERVAL_MS : 0, cues.outcome);
  }, [state, map, t]);
  const isBrief = outcome === "fightStarted" || outcome === "fightEnded";
  const durationMs = isBrief ? BRIEF_OUTCOME_MS : OUTCOME_MS;
  useEffect(() => {
    const timer = outcome && setTimeout(setOutcome, durationMs, undefined);
    return () => clearTimeout(timer);
  }, [outcome, durationMs]);

  // The log already announces the outcome to screen readers.
  return (
    outcome &&
    createPortal(
      <div
        key={outcome}
        className={`outcome-banner ${outcome}`}
        style={{ animationDuration: `${durationMs}ms` }}
        aria-hidden
      >
        {!isBrief && <GameIcon name={outcome === "defeat" ? "death" : "victory"} />}
        {t(isBrief ? `ars.log.${outcome}` : outcome === "victory" ? "map.victory" : `ars.ending.${outcome}`)}
      </div>,
      document.body,
    )
  );
}
