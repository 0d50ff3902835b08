import { LIMITS } from "../../engine/limits.ts";
import { roundPoint } from "../geometry.ts";
import { type Grid, MAX_GRID_SIZE } from "../grid.ts";
import { MAP_LIMITS } from "../limits.ts";

/** Returns a grid at every limit, with the longest rounded coordinates. Its doors' texts are padded with `character`. */
export function createLargestGrid(character = "x"): Grid {
  const createList = <Item>(length: number, createItem: (index: number) => Item) =>
    Array.from({ length }, (_, index) => createItem(index));
  const getSpace = (index: number) => ({ x: 100 + (index % 99), y: 100 + Math.floor(index / 99) });
  function createSegment(index: number) {
    const { x, y } = getSpace(index);
    return { from: roundPoint({ x: x + 0.001, y: y + 0.001 }), to: roundPoint({ x: x + 0.001, y: y + 0.999 }) };
  }
  return {
    width: MAX_GRID_SIZE,
    height: MAX_GRID_SIZE,
    fog: true,
    walls: createList(MAP_LIMITS.walls, (index) => ({ ...createSegment(index), window: true })),
    doors: createList(MAP_LIMITS.doors, (index) => {
      const text = String(index).padEnd(LIMITS.nameLength, character);
      return {
        ...createSegment(MAP_LIMITS.walls + index),
        id: text,
        name: text,
        key: text,
        state: "locked",
        secret: false,
      };
    }),
    floors: createList(MAP_LIMITS.floors, (index) => ({ ...getSpace(index), width: 100, height: 100 })),
    props: createList(MAP_LIMITS.props, (index) => ({ kind: "bookshelf", at: getSpace(index) })),
  };
}
