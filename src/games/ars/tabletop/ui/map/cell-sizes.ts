// Sizes of one space on screen, in pixels.

/** A touch target. */
export const TOUCH_CELL_PX = 44;
export const MIN_TOUCH_CELL_PX = 0.9 * TOUCH_CELL_PX;
/** The maximum when fitting. */
export const MAX_FIT_CELL_PX = 84;
/** The maximum when zooming. */
export const MAX_CELL_PX = 200;
/** Following several pieces never makes a space smaller than this. */
export const MIN_FOLLOW_CELL_PX = 28;
/** Below this, details that are too small to see are not painted. */
export const MIN_DETAIL_CELL_PX = 14;

/** The board follows the actor instead of fitting its content, if fitted spaces would be smaller than this. */
export const getMinUsableCellSize = () => (matchMedia("(pointer: coarse)").matches ? MIN_TOUCH_CELL_PX : 30);
