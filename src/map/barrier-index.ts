import {
  type Edge,
  forEachTouchedSpace,
  getSide,
  isTouching,
  joinCentres,
  toCentre,
  toEdge,
  UNITS_PER_SPACE,
} from "./geometry.ts";
import { clampToGrid, type Door, type Grid, getAreaAround, getMiddleSpace, listSpaces, type Space } from "./grid.ts";

/** The eight steps. Bit `i` of a step mask stands for `DIRECTIONS[i]`, whose opposite is `DIRECTIONS[7 - i]`. */
export const DIRECTIONS: readonly Space[] = listSpaces({ x: -1, y: -1, width: 3, height: 3 }).filter(
  ({ x, y }) => x !== 0 || y !== 0,
);

/** Returns the mask of the step from `from` to `to`, or 0 if they are not neighbours. */
export function getStepMask(from: Space, to: Space): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const position = 3 * y + x + 4;
  return Math.max(Math.abs(x), Math.abs(y)) === 1 ? 1 << (position > 4 ? position - 1 : position) : 0;
}

export interface Barrier extends Edge {
  isWindow: boolean;
  /** The index in the grid's `doors`, or −1 for a wall. */
  doorIndex: number;
}

/** How one door relates to the spaces around it, which are given by index. */
export interface DoorLayout {
  /** The nearest usable space on each side, if both exist. */
  link: [number, number] | undefined;
  /** The spaces from which a character can work the door. */
  beside: number[];
}

/** How one door affects the steps from one space. */
export interface DoorContact {
  doorIndex: number;
  /** The mask of the steps that touch the door. */
  blockedSteps: number;
  /** The space that the open door joins to this one, or −1. */
  linkedSpace: number;
}

/** A door joins spaces at most this far from its middle. */
const LINK_RADIUS = 2;

/** The part of a grid's geometry that does not change when a door opens. A space's index is `y * width + x`. */
export class BarrierIndex {
  readonly width: number;
  readonly height: number;
  /** The barriers that touch each space. */
  readonly barriers: (Barrier[] | undefined)[];
  /** The step mask of each space, with every door open. */
  readonly steps: Uint8Array;
  readonly doors: DoorLayout[];
  /** The doors that affect each space. */
  readonly doorContacts: (DoorContact[] | undefined)[];

  constructor({ width, height, walls = [], doors = [] }: Grid) {
    this.width = width;
    this.height = height;
    this.barriers = Array.from({ length: width * height });
    this.steps = new Uint8Array(width * height).fill(255);
    for (let x = 0; x < width; x++) {
      this.#blockSteps(x, 0b00000111);
      this.#blockSteps((height - 1) * width + x, 0b11100000);
    }
    for (let y = 0; y < height; y++) {
      this.#blockSteps(y * width, 0b00101001);
      this.#blockSteps((y + 1) * width - 1, 0b10010100);
    }
    for (const wall of walls)
      this.#addBarrier(toEdge(wall), wall.window === true, -1, (space, mask) => this.#blockSteps(space, mask));
    const blockedByDoor = doors.map((door, doorIndex) => {
      const masks = new Map<number, number>();
      this.#addBarrier(toEdge(door), false, doorIndex, (space, mask) =>
        masks.set(space, (masks.get(space) ?? 0) | mask),
      );
      return masks;
    });
    this.doors = blockedByDoor.map((blockedSteps, doorIndex) =>
      this.#layOutDoor(doors[doorIndex] as Door, doorIndex, [...blockedSteps]),
    );
    this.doorContacts = Array.from({ length: width * height });
    for (const [doorIndex, masks] of blockedByDoor.entries()) {
      const ends: number[] = this.doors[doorIndex]?.link ?? [];
      for (const space of new Set([...masks.keys(), ...ends])) {
        const linkedSpace = ends[1 - ends.indexOf(space)] ?? -1;
        this.doorContacts[space] ??= [];
        this.doorContacts[space].push({ doorIndex, blockedSteps: masks.get(space) ?? 0, linkedSpace });
      }
    }
  }

  toIndex({ x, y }: Space): number {
    return y * this.width + x;
  }

  toSpace(index: number): Space {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /** Whether `edge` touches a barrier that satisfies `blocks`. */
  isBlocked(edge: Edge, blocks: (barrier: Barrier) => boolean): boolean {
    let isBlocked = false;
    forEachTouchedSpace(edge, this, (x, y) => {
      isBlocked ||=
        this.barriers[y * this.width + x]?.some((barrier) => isTouching(barrier, edge) && blocks(barrier)) ?? false;
    });
    return isBlocked;
  }

  #blockSteps(space: number, mask: number): void {
    this.steps[space] = (this.steps[space] as number) & ~mask;
  }

  /** Indexes a barrier, and calls `onBlocked` with both ends of each step that touches it. */
  #addBarrier(edge: Edge, isWindow: boolean, doorIndex: number, onBlocked: (space: number, mask: number) => void) {
    const barrier: Barrier = { x0: edge.x0, y0: edge.y0, x1: edge.x1, y1: edge.y1, isWindow, doorIndex };
    forEachTouchedSpace(edge, this, (x, y) => {
      const index = y * this.width + x;
      this.barriers[index] ??= [];
      this.barriers[index].push(barrier);
      for (let bit = 0; bit < DIRECTIONS.length; bit++) {
        const to = { x: x + (DIRECTIONS[bit] as Space).x, y: y + (DIRECTIONS[bit] as Space).y };
        if (to.x < 0 || to.y < 0 || to.x >= this.width || to.y >= this.height) continue;
        if (!isTouching(edge, joinCentres({ x, y }, to))) continue;
        onBlocked(index, 1 << bit);
        onBlocked(this.toIndex(to), 128 >> bit);
      }
    });
  }

  /** Other doors count as walls here, so that the result is the same beside a secret door as beside a wall. */
  #layOutDoor(door: Door, doorIndex: number, blockedSteps: [space: number, mask: number][]): DoorLayout {
    const edge = toEdge(door);
    const isOther = (barrier: Barrier) => barrier.doorIndex !== doorIndex;
    const middle = { x: (edge.x0 + edge.x1) / 2, y: (edge.y0 + edge.y1) / 2 };
    const getStep = (from: Space, { x, y }: Space) => joinCentres(from, { x: from.x + x, y: from.y + y });
    const getDistance = ({ x, y }: Space) => Math.hypot(toCentre(x) - middle.x, toCentre(y) - middle.y);
    const nearestFirst = listSpaces(getAreaAround(this, clampToGrid(this, getMiddleSpace(door)), LINK_RADIUS))
      .filter((space) => getDistance(space) <= LINK_RADIUS * UNITS_PER_SPACE)
      .sort((first, second) => getDistance(first) - getDistance(second));
    const [near, far] = [1, -1].map((side) =>
      nearestFirst.find((space) => {
        const [x1, y1] = [toCentre(space.x), toCentre(space.y)];
        if (getSide(edge, x1, y1) !== side) return false;
        // Starting just off the door ignores a wall that was drawn through the doorway.
        const approach = { x0: middle.x + (x1 - middle.x) / 16, y0: middle.y + (y1 - middle.y) / 16, x1, y1 };
        return !this.isBlocked(approach, isOther);
      }),
    );
    const ends = [near, far].flatMap((space) => (space ? this.toIndex(space) : []));
    const crossingSpaces = blockedSteps.flatMap(([index, mask]) =>
      DIRECTIONS.some((step, bit) => mask & (1 << bit) && !this.isBlocked(getStep(this.toSpace(index), step), isOther))
        ? index
        : [],
    );
    return {
      link: ends.length === 2 ? (ends as [number, number]) : undefined,
      beside: [...new Set([...ends, ...crossingSpaces])],
    };
  }
}
