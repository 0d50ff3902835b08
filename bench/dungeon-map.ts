import { type DieSource, seededDice } from "../src/dice/sources.ts";
import { type Area, type Door, type Grid, listSpaces, type Space, type Wall } from "../src/map/grid.ts";
import { hasSpace, toSpaceSet, uniteSets } from "../src/map/space-set.ts";

const GRID_SIZE = 100;
const WALL_COUNT = 2400;
const HERO_COUNT = 6;
const NPC_COUNT = 100;

/** The grid is divided into square cells, each with one room. */
const CELLS_PER_ROW = 7;
const CELL_SIZE = 14;
/** Every room covers these offsets of its cell, so a straight corridor joins any two neighbours. */
const CORE = { offset: 5, size: 4 };
const EXTRA_CORRIDOR_COUNT = 10;
const PILLAR_RADIUS = 0.3;

export interface Dungeon {
  /** Has no fog. Every door is closed, and none is locked or secret. */
  grid: Required<Pick<Grid, "width" | "height" | "start" | "walls" | "doors" | "floors">>;
  /** In row-major order. The party starts in the middle one. */
  rooms: Area[];
  heroPositions: Space[];
  /** In every room but the party's. */
  npcPositions: Space[];
}

const shuffleList = <Item>(items: readonly Item[], rollDie: DieSource) =>
  items
    .map((item) => ({ item, rank: rollDie(1e9) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ item }) => item);

const getCoreStart = (cell: number) => 1 + cell * CELL_SIZE + CORE.offset;

function createRoom(cell: Space, rollDie: DieSource): Area {
  const [left, top, right, bottom] = Array.from({ length: 4 }, () => rollDie(3)) as [number, number, number, number];
  return {
    x: getCoreStart(cell.x) - left,
    y: getCoreStart(cell.y) - top,
    width: left + CORE.size + right,
    height: top + CORE.size + bottom,
  };
}

/** Returns pairs of neighbouring rooms' indexes: a random spanning tree (Kruskal's algorithm), and a few loops. */
function listConnections(cells: readonly Space[], rollDie: DieSource): [number, number][] {
  const candidates = cells.flatMap(({ x, y }, index): [number, number][] => [
    ...(x > 0 ? [[index - 1, index] as [number, number]] : []),
    ...(y > 0 ? [[index - CELLS_PER_ROW, index] as [number, number]] : []),
  ]);
  let components = cells.map((_, index) => index);
  let extraCount = 0;
  return shuffleList(candidates, rollDie).filter(([first, second]) => {
    const [kept, merged] = [components[first], components[second]];
    components = components.map((component) => (component === merged ? kept : component));
    return kept !== merged || extraCount++ < EXTRA_CORRIDOR_COUNT;
  });
}

/** Joins `first` to the room that is right of it or below it, with a door at each end. */
function createCorridor(first: Area, second: Area, cell: Space, rollDie: DieSource): { floor: Area; doors: Door[] } {
  const isHorizontal = second.x >= first.x + first.width;
  const breadth = rollDie(2);
  const lateral = getCoreStart(isHorizontal ? cell.y : cell.x) + rollDie(CORE.size - breadth + 1) - 1;
  const [start, end] = isHorizontal ? [first.x + first.width, second.x] : [first.y + first.height, second.y];
  const toPoint = (along: number, across: number) => (isHorizontal ? { x: along, y: across } : { x: across, y: along });
  const size = toPoint(end - start, breadth);
  return {
    floor: { ...toPoint(start, lateral), width: size.x, height: size.y },
    doors: [start, end].map((along) => ({
      from: toPoint(along, lateral),
      to: toPoint(along, lateral + breadth),
      state: "closed",
      secret: false,
    })),
  };
}

/** Returns one wall for each side of a floor space that faces solid ground. */
function outlineFloors(floors: readonly Area[]): Wall[] {
  const floor = uniteSets(floors.map(toSpaceSet));
  return listSpaces({ x: 1, y: 1, width: GRID_SIZE - 1, height: GRID_SIZE - 1 }).flatMap(({ x, y }) => {
    const isFloor = hasSpace(floor, { x, y });
    return [
      ...(isFloor === hasSpace(floor, { x: x - 1, y }) ? [] : [{ from: { x, y }, to: { x, y: y + 1 } }]),
      ...(isFloor === hasSpace(floor, { x, y: y - 1 }) ? [] : [{ from: { x, y }, to: { x: x + 1, y } }]),
    ];
  });
}

/** Returns the four walls, off the grid's lines, of a pillar near each corner of `room`. */
function outlinePillars({ x, y, width, height }: Area): Wall[] {
  return [
    { x: x + 2, y: y + 2 },
    { x: x + width - 2, y: y + height - 2 },
    { x: x + 2, y: y + height - 2 },
    { x: x + width - 2, y: y + 2 },
  ].flatMap((centre) => {
    const corners = [
      { x: centre.x - PILLAR_RADIUS, y: centre.y },
      { x: centre.x, y: centre.y - PILLAR_RADIUS },
      { x: centre.x + PILLAR_RADIUS, y: centre.y },
      { x: centre.x, y: centre.y + PILLAR_RADIUS },
    ];
    return corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] }));
  });
}

/** Generates a connected dungeon of 49 rooms, on 100 × 100 spaces with exactly 2,400 wall segments. */
export function generateDungeon(seed = 1): Dungeon {
  const rollDie = seededDice(seed);
  const cells = listSpaces({ x: 0, y: 0, width: CELLS_PER_ROW, height: CELLS_PER_ROW });
  const rooms = cells.map((cell) => createRoom(cell, rollDie));
  const corridors = listConnections(cells, rollDie).map(([first, second]) =>
    createCorridor(rooms[first], rooms[second], cells[first], rollDie),
  );
  const floors = [...rooms, ...corridors.map(({ floor }) => floor)];
  const walls = [...outlineFloors(floors), ...shuffleList(rooms, rollDie).flatMap(outlinePillars)].slice(0, WALL_COUNT);

  const middleCell = CELLS_PER_ROW >> 1;
  const startRoom = rooms[rooms.length >> 1];
  const start = { x: getCoreStart(middleCell) + 1, y: getCoreStart(middleCell) + 1 };
  const otherRooms = rooms.filter((room) => room !== startRoom);
  const spacesByRoom = shuffleList(otherRooms, rollDie).map((room) => shuffleList(listSpaces(room), rollDie));
  const doors = corridors.flatMap((corridor) => corridor.doors);
  return {
    grid: { width: GRID_SIZE, height: GRID_SIZE, start, walls, doors, floors },
    rooms,
    heroPositions: listSpaces({ ...start, width: HERO_COUNT / 2, height: 2 }),
    npcPositions: Array.from(
      { length: NPC_COUNT },
      (_, index) => spacesByRoom[index % otherRooms.length][Math.floor(index / otherRooms.length)],
    ),
  };
}
