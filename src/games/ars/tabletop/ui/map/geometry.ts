export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

export const getCentre = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Returns the smallest box that contains both. */
export function joinBoxes(first: Box, second: Box): Box {
  const [x, y] = [Math.min(first.x, second.x), Math.min(first.y, second.y)];
  const width = Math.max(first.x + first.width, second.x + second.width) - x;
  return { x, y, width, height: Math.max(first.y + first.height, second.y + second.height) - y };
}
