import { describe, expect, test } from "vitest";
import { LIMITS } from "../../engine/limits.ts";
import { readCharacter } from "../character/character-file.ts";
import { collectProblems } from "../testing/problems.ts";
import { readPack } from "./read.ts";
import { writePack } from "./write.ts";

const PNG_BYTES = Uint8Array.of(137, 1);

function readText(text, files = {}) {
  const findFile = async (path) => files[path] && { size: files[path].length, read: async () => files[path] };
  return readPack({ text, findFile });
}
const listProblems = (text, files) => collectProblems((source) => readText(source, files), text);
const HEADER = "game: espresso\nname: Test\n";

const TOLL_BRIDGE = `game: espresso
name: The Toll Bridge
currency: crowns
options: { edition: 26.11 }
heroes:
  - { name: Ada, corpus: 5, celeritas: 3, animus: 2, secretAim: Burn the ledger, portrait: ada.png }
items:
  - { name: Longbow, attitude: celeritas, bonus: 3, price: 3 }
  - { name: Ledger, forSale: false }
npcs:
  - { name: Brute, corpus: 6, celeritas: 2, animus: 2, items: [Longbow], icon: ogre, reward: { items: [Ledger] } }
handouts: [{ name: Notice, text: Pay up, pictures: [ada.png] }]
rollTables: [{ name: Rumours, rows: [Rain, { text: Nothing, weight: 3 }] }]
counters: [{ name: Alarm, max: 6, isPublic: true }]
scenes:
  - id: gate
    name: The gate
    handouts: [Notice]
    rollTables: [Rumours]
    choices:
      - text: Climb the wall
        when: { not: { flag: alarm } }
        test: { attitude: celeritas }
        success: [{ goTo: The yard }]
        failure: [{ setFlag: alarm }]
      - { text: Go home, effects: [{ end: The toll stands }] }
  - name: The yard
    npcs: [{ character: Brute, count: 2 }]
    triggers: [{ on: enter, effects: [{ startFight: true }] }]
translations:
  it: { Longbow: Arco lungo }
`;

describe("a valid pack", () => {
  const readTollBridge = (text = TOLL_BRIDGE) => readText(text, { "ada.png": PNG_BYTES });
  const longbow = { name: "Longbow", attitude: "celeritas", bonus: 3, price: 3 };

  test("gives each entry an id, and keeps only the house rules that it states", async () => {
    const { pack } = await readTollBridge();
    expect(pack.world).toEqual({ name: "The Toll Bridge", currency: "crowns" });
    expect(pack.options).toEqual({ edition: "26.11" });
    expect(pack.items).toEqual([
      { id: "longbow", name: "Longbow", design: longbow, forSale: true },
      { id: "ledger", name: "Ledger", design: { name: "Ledger" } },
    ]);
    expect(pack.rollTables[0].rows).toEqual([{ text: "Rain" }, { text: "Nothing", weight: 3 }]);
    expect(pack.scenes[0]).toMatchObject({ id: "gate", clues: ["notice"], rollTables: ["rumours"] });
    expect(pack.scenes[0].adventure.choices[0].success).toEqual([{ goTo: "the-yard" }]);
  });

  test("a name stands for the pack's item or NPC, with its icon and reward", async () => {
    const { pack } = await readTollBridge();
    expect(pack.scenes[1].scene.npcs).toEqual([
      {
        character: { name: "Brute", corpus: 6, celeritas: 2, animus: 2, items: [longbow] },
        count: 2,
        icon: "ogre",
        reward: { items: [{ name: "Ledger" }] },
      },
    ]);
  });

  test("a picture that is named twice is read once", async () => {
    const { pack, pictures } = await readTollBridge();
    expect([...pictures]).toEqual([[pack.heroes[0].portrait, PNG_BYTES]]);
    expect(pack.handouts[0].pictures).toEqual([pack.heroes[0].portrait]);
  });

  test("is read alike with other letter case, separators and spellings of yes and no", async () => {
    const text = TOLL_BRIDGE.replace("rollTables: [{", "Roll tables: [{")
      .replace("forSale: false", "for_sale: No")
      .replace("items: [Longbow]", "Items: longbow")
      .replace("portrait: ada.png", "portrait: .\\ada.png")
      .replaceAll("\n", "\r\n");
    expect((await readTollBridge(text)).pack).toEqual((await readTollBridge()).pack);
  });

  test("is written so that it reads back the same", async () => {
    const original = await readTollBridge();
    const { text, files } = writePack(original);
    const copy = await readText(text, Object.fromEntries(files));
    expect(copy).toEqual(original);
    expect(writePack(copy).text).toBe(text);
  });

  test("scenes of one name, and names in another script, get distinct ids", async () => {
    const { pack } = await readText(`${HEADER}scenes: [{ name: Hall }, { name: Hall }, { name: 門 }, { name: 庭 }]`);
    expect(new Set(pack.scenes.map(({ id }) => id)).size).toBe(4);
  });

  test("a veteran is exempt from the creation rules", async () => {
    const text = `${HEADER}heroes:\n  - { name: Ada, corpus: 8, celeritas: 8, animus: 8`;
    expect(await listProblems(`${text} }`)).toEqual([expect.stringMatching(/^4: .*24/)]);
    const file = await readText(`${text}, veteran: true }`);
    expect(file.pack.heroes[0].waive).toBe(true);
    expect(writePack(file).text).toContain("veteran: true");
  });

  test("a hero is checked under the pack's house rules", async () => {
    const text = `${HEADER}options: { points: 15 }\nheroes: [{ name: Ada, corpus: 5, celeritas: 5, animus: 5 }]`;
    expect(await listProblems(text)).toEqual([]);
  });
});

describe("an invalid pack", () => {
  test("has every problem listed once, with its line", async () => {
    const problems = await listProblems(`${HEADER}curency: crowns
items:
  - { name: Bow, attitude: speed, bonus: 2 }
  - { name: Rope }
  - { name: rope }
  - Lantern
npcs:
  - { name: Guard, corpus: 3, celeritas: 2, animus: 2, items: [Bow, Pike], portrait: guard.png }
scenes:
  - name: Gate
    npcs: [{ character: Guard }, { character: Troll }]
    handouts: [Notice]
    choices: [{ text: Run, effects: [{ goTo: yrad }] }]
  - name: Yard
    grid: { width: 4, height: 4 }
    things:
      - { name: Well, at: { x: 1, y: 1 } }
      - { name: Cart, at: { x: 9, y: 9 } }
`);
    expect(problems).toEqual([
      "3: “curency” is not a known key. Did you mean “currency”?",
      expect.stringMatching(/^5: .*attitude.*speed/),
      "7: Two entries of “items” have the name “rope”.",
      expect.stringMatching(/^8: Each entry of “items” must be keys and values/),
      "10: No entry of “items” has the id or name “Pike”.",
      "10: “guard.png”: The pack has no such picture.",
      "13: No entry of “npcs” has the id or name “Troll”.",
      "14: No entry of “handouts” has the id or name “Notice”.",
      "15: No entry of “scenes” has the id or name “yrad”.",
      expect.stringMatching(/^16: Nothing leads from the first scene to “Yard”/),
      expect.stringMatching(/^20: /),
    ]);
  });

  test("has more problems listed than a character file may", async () => {
    const lines = Array.from({ length: 300 }, (_, index) => `  - { name: Item ${index}, armour: many }`);
    expect(await listProblems(`${HEADER}items:\n${lines.join("\n")}`)).toHaveLength(300);
  });

  test.each(["../secret.png", "/etc/secret.png", "C:\\secret.png", "a/../../secret.png", "https://example.test/a.png"])(
    "cannot name the picture %s",
    async (path) => {
      const text = `${HEADER}handouts: [{ name: Map, pictures: ['${path}'] }]`;
      const findFile = () => expect.unreachable();
      expect(await collectProblems(() => readPack({ text, findFile }), text)).toEqual([
        expect.stringMatching(/^3: .*must be inside the pack’s folder/),
      ]);
    },
  );

  test("cannot refer by name to one of two scenes of that name", async () => {
    const text = `${HEADER}scenes: [{ name: A, triggers: [{ on: enter, effects: [{ goTo: A }] }] }, { name: A, id: b }]`;
    expect(await listProblems(text)).toEqual([expect.stringMatching(/^3: Several entries of “scenes”/)]);
  });

  test("is refused once its references expand beyond the limit", async () => {
    const npc = `{ name: A, corpus: 1, celeritas: 1, animus: 1, background: ${"x".repeat(LIMITS.proseLength)} }`;
    const scenes = Array(100).fill(`  - { name: S, npcs: [${Array(20).fill("{ character: A }")}] }`);
    expect(await listProblems(`${HEADER}npcs: [${npc}]\nscenes:\n${scenes.join("\n")}`)).toEqual([
      expect.stringContaining("add up to more than 8 MB"),
    ]);
  });

  test.each([
    ["game: moka-live\nname: Test", /^1: ARS Moka Live is a live game/],
    ["game: arc\nname: Test\nitems: [{ name: Rope }]", /^3: “items” is not a known key/],
    ["game: espresso\nsteps: []", /^1: This is a script, .* and not a pack/],
    ["game: arc\nname: Test\ncounters: [{ name: Doom, start: 7, max: 6 }]", /^3: .*7/],
    [
      "game: espresso\noptions: { freeGear: true }\nheroes: [{ name: A, corpus: 5, celeritas: 3, animus: 2 }]",
      /^1: .*name/,
    ],
    ["game: espresso\nscenes: []", /^1: .*name/],
  ])("%j says why", async (text, expected) => {
    expect(await listProblems(text)).toEqual([expect.stringMatching(expected)]);
  });

  test("is not taken for a character", async () => {
    expect(await collectProblems(readCharacter, TOLL_BRIDGE)).toEqual([expect.stringContaining("This is a pack")]);
  });
});
