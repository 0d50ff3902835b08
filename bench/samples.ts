// Inputs for the feature benchmarks. A `scale` of 1 is a typical size.
import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { stringify } from "yaml";
import { seededDice } from "../src/dice/sources.ts";
import { MAGISTER } from "../src/engine/audience.ts";
import { MemoryTable } from "../src/engine/memory-table.ts";
import { isRefusal } from "../src/engine/refusal.ts";
import { espresso } from "../src/games/espresso/rules/index.ts";
import { generateName } from "../test/support/roster.ts";

const generateArray = <Item>(count: number, createItem: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => createItem(index));

export const buildExpression = (scale: number) => `${5 * scale}d8r1kh${3 * scale}+${2 * scale}d4+3`;

export const buildCharacter = (scale: number) => ({
  game: "moka",
  name: "Ottavia",
  veteran: true,
  corpus: 35,
  celeritas: 30,
  animus: 35,
  arts: generateArray(4 * scale, (index) => ({
    verb: "Use",
    subject: generateName(index),
    attitude: "animus",
    value: 15,
  })),
  items: generateArray(3 * scale, (index) => ({ name: generateName(index), size: 2, equipped: false })),
});

/** Builds a script with six heroes and 200 commands per unit of `scale`. */
export const buildScript = (scale: number) => ({
  game: "espresso",
  steps: [
    ...generateArray(6, (index) => ({
      do: "createCharacter",
      character: { name: generateName(index), corpus: 4, celeritas: 3, animus: 3 },
    })),
    ...generateArray(200 * scale, (index) => {
      const characterName = generateName(index % 6);
      return index % 4
        ? { do: "test", who: characterName, attitude: "animus" }
        : { do: "award", who: [characterName], coins: 2 };
    }),
  ],
});

export const buildEncounter = (scale: number) => ({
  game: "espresso",
  sides: [
    { name: "Wardens", members: [{ name: "Warden", corpus: 4, celeritas: 4, animus: 2, count: 3 * scale }] },
    {
      name: "Wolves",
      tactic: "focus-weakest",
      members: [{ name: "Wolf", corpus: 3, celeritas: 5, animus: 1, count: 4 * scale }],
    },
  ],
});

/** Returns an incompressible PNG file of about `byteCount` bytes. */
export function buildNoiseImage(byteCount: number): Promise<Buffer> {
  const side = Math.round(Math.sqrt(byteCount / 3));
  const raw = { width: side, height: side, channels: 3 } as const;
  return sharp(randomBytes(side * side * 3), { raw })
    .png({ compressionLevel: 0 })
    .toBuffer();
}

/** Builds a table with two heroes and then `entryCount` entries. */
export function buildCampaign(entryCount: number): MemoryTable {
  const table = new MemoryTable(espresso, { dice: seededDice(1), clock: Date.now });
  function sendOrThrow(command: unknown, seat = MAGISTER) {
    const entry = table.send(seat, command);
    if (isRefusal(entry)) throw new Error(`A benchmark command was refused: ${entry.refused.key}`);
  }
  sendOrThrow({ type: "configure", name: "Quay" });
  for (const name of ["Luca", "Marta"]) {
    table.join(name);
    sendOrThrow(
      { type: "createCharacter", character: { name: `Sir ${name}`, corpus: 5, celeritas: 3, animus: 2 } },
      name,
    );
  }
  const characterName = "Sir Luca";
  const commandCycle = [
    { type: "test", who: characterName, attitude: "corpus", secret: true },
    { type: "award", who: [characterName], coins: 1 },
    { type: "say", text: "The tide turns, and the lamps go out along the quay.", to: "Luca" },
    { type: "rollDice", text: "2d6+3", to: "Luca" },
  ];
  for (let count = 0; count < entryCount; count++) sendOrThrow(commandCycle[count % commandCycle.length]);
  return table as MemoryTable;
}

/** Returns the text of an adventure with 15 scenes and 30 items for each unit of `scale`. Every fifth scene is a fight. */
export function buildAdventureText(scale: number): string {
  const sceneCount = 15 * scale;
  function buildScene(index: number) {
    const next = index + 1 < sceneCount ? { goTo: `Room ${index + 1}` } : { end: "Daylight" };
    const scene = { name: `Room ${index}`, description: `Prose of room ${index}. ${"Dust and echoes. ".repeat(20)}` };
    const choices = [
      { text: "Force the door", test: { attitude: "corpus" }, success: [next], failure: [{ harm: 1 }, next] },
      { text: "Walk on", effects: [{ heal: 5, who: "all" }, next] },
    ];
    const npcs = [{ character: { name: `Rat ${index}`, corpus: 2, celeritas: 2, animus: 1 }, hidden: false }];
    const triggers = [
      { on: "enter", effects: [{ startFight: true }] },
      { on: "victory", effects: [next] },
    ];
    return { ...scene, ...(index % 5 === 4 ? { npcs, triggers } : { choices }) };
  }
  const pack = {
    game: "espresso",
    name: "The Long Cellar",
    heroes: generateArray(4, (index) => ({ name: `Hero ${index}`, corpus: 5, celeritas: 3, animus: 2 })),
    items: generateArray(30 * scale, (index) => ({ name: `Item ${index}`, attitude: "corpus", bonus: 1 })),
    scenes: generateArray(sceneCount, buildScene),
  };
  return stringify(pack, { aliasDuplicateObjects: false });
}

/** Returns a Universal VTT file with 200 walls and 10 doors for each unit of `scale`, and no picture. */
export function buildMapText(scale: number): string {
  const buildSegment = (index: number) =>
    [0, 1].map((dx) => ({ x: (index % 50) * 2 + dx, y: 1 + Math.floor(index / 50) * 2 }));
  return JSON.stringify({
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 100, y: 100 }, pixels_per_grid: 50 },
    line_of_sight: generateArray(200 * scale, buildSegment),
    portals: generateArray(10 * scale, (index) => ({ bounds: buildSegment(200 * scale + index), closed: true })),
  });
}
