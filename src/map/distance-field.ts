import { DIRECTIONS } from "./barrier-index.ts";
import type { Terrain } from "./terrain.ts";

/** Spaces that reach each other. They are numbered from 0 as nodes, so that a field has no entry for solid rock. */
export interface Region {
  /** The space index of each node. */
  spaces: number[];
  /** The neighbours of node `n` are `neighbours[offsets[n]]` to `neighbours[offsets[n + 1] - 1]`. */
  offsets: Int32Array;
  neighbours: Uint16Array;
}

/** The steps that a character of one span can take on one terrain. Each region is built when it is first asked for. */
export class StepGraph {
  readonly terrain: Terrain;
  readonly span: number;
  readonly regionBySpace: (Region | undefined)[];
  readonly nodeBySpace: Uint16Array;

  constructor(terrain: Terrain, span: number) {
    const spaceCount = terrain.index.width * terrain.index.height;
    this.terrain = terrain;
    this.span = span;
    this.regionBySpace = new Array(spaceCount).fill(undefined);
    this.nodeBySpace = new Uint16Array(spaceCount);
  }

  /** A space with no room for the character is a region by itself, since no step leads back to it. */
  getRegion(space: number): Region {
    return this.regionBySpace[space] ?? this.#buildRegion(space);
  }

  #buildRegion(origin: number): Region {
    const { terrain, span, regionBySpace, nodeBySpace } = this;
    const { index } = terrain;
    const region: Region = { spaces: [], offsets: new Int32Array(2), neighbours: new Uint16Array(0) };
    function internNode(space: number): number {
      if (!regionBySpace[space]) nodeBySpace[space] = region.spaces.push(space) - 1;
      regionBySpace[space] = region;
      return nodeBySpace[space] as number;
    }
    internNode(origin);
    if (span > 1 && !terrain.hasRoom(index.toSpace(origin), span)) return region;

    const stepOffsets = DIRECTIONS.map((step) => index.toIndex(step));
    const [offsets, neighbours] = [[0], [] as number[]];
    for (const space of region.spaces) {
      const steps = terrain.getSteps(space, span);
      for (let bit = 0; bit < 8; bit++)
        if (steps & (1 << bit)) neighbours.push(internNode(space + (stepOffsets[bit] as number)));
      if (span === 1) for (const linked of terrain.listLinks(space)) neighbours.push(internNode(linked));
      offsets.push(neighbours.length);
    }
    return Object.assign(region, { offsets: Int32Array.from(offsets), neighbours: Uint16Array.from(neighbours) });
  }
}

/** The steps from each space of a region to the nearest goal. Its breadth-first search runs only as far as is asked. */
export class DistanceField {
  readonly #graph: StepGraph;
  readonly #region: Region;
  /** By node, the distance plus 1, or 0 if the search has not reached it. */
  readonly #levels: Uint16Array;
  /** The nodes at `#distance`. */
  #frontier: number[];
  #distance = 0;

  /** `goals` are space indexes. Those outside `region` are ignored. */
  constructor(graph: StepGraph, region: Region, goals: readonly number[]) {
    this.#graph = graph;
    this.#region = region;
    this.#frontier = goals
      .filter((space) => graph.regionBySpace[space] === region)
      .map((space) => graph.nodeBySpace[space] as number);
    this.#levels = new Uint16Array(this.#frontier.length > 0 ? region.spaces.length : 0);
    for (const node of this.#frontier) this.#levels[node] = 1;
  }

  get byteLength(): number {
    return this.#levels.byteLength;
  }

  /** Returns the distance of the space with this index, or `limit` if it is at least that, or has no path to a goal. */
  getDistance(space: number, limit: number): number {
    const levels = this.#levels;
    if (levels.length === 0 || this.#graph.regionBySpace[space] !== this.#region) return limit;
    const node = this.#graph.nodeBySpace[space] as number;
    while (levels[node] === 0 && this.#distance + 1 < limit) this.#expandFrontier();
    return levels[node] === 0 ? limit : Math.min(limit, (levels[node] as number) - 1);
  }

  #expandFrontier(): void {
    const { offsets, neighbours } = this.#region;
    const levels = this.#levels;
    const level = ++this.#distance + 1;
    const frontier: number[] = [];
    for (const node of this.#frontier) {
      for (let edge = offsets[node] as number, end = offsets[node + 1] as number; edge < end; edge++) {
        const neighbour = neighbours[edge] as number;
        if (levels[neighbour] !== 0) continue;
        levels[neighbour] = level;
        frontier.push(neighbour);
      }
    }
    this.#frontier = frontier;
  }
}
