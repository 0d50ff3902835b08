import { expect, it } from "vitest";
import { moka } from "../../games/moka/rules/index.ts";
import type { Pack } from "./pack.ts";
import { listPackTexts, translatePack } from "./texts.ts";

const door = { id: "closed", state: "closed", key: "Iron key" };
const arts = [{ verb: "Pilot", subject: "boats" }];
const pack: Pack = {
  game: "moka",
  world: { name: "The Toll Bridge", currency: { one: "crown", other: "crowns" } },
  options: {},
  heroes: [{ id: "ada", name: "Ada", design: { name: "Ada", arts }, secretAim: "Burn it" }],
  items: [{ id: "closed", name: "closed", design: { name: "closed" } }],
  npcs: [],
  scenes: [{ id: "gate", name: "The gate", scene: { notes: "", grid: { doors: [door] } }, clues: [] }],
  handouts: [],
  rollTables: [{ id: "loot", name: "constructor", rows: [{ text: "Nothing" }, { text: "12" }] }],
  counters: [],
  translations: { it: { closed: "chiuso", "Iron key": "Chiave di ferro", Pilot: "Pilotare", boats: "navi" } },
};

it("lists each text of a pack once, and no id, number or built-in term", () => {
  expect(listPackTexts(pack, moka).join("|")).toBe(
    "The Toll Bridge|crown|crowns|Ada|Pilot|Burn it|closed|The gate|Iron key|constructor|Nothing",
  );
});

it("translates a pack's texts, and no id or enum value that equals one", () => {
  const { heroes, items, scenes, rollTables } = translatePack(pack, "it", moka);
  expect(items).toEqual([{ id: "closed", name: "chiuso", design: { name: "chiuso" } }]);
  expect(scenes[0]?.scene).toEqual({ notes: "", grid: { doors: [{ ...door, key: "Chiave di ferro" }] } });
  expect(heroes[0]?.design).toEqual({ name: "Ada", arts: [{ verb: "Pilotare", subject: "boats" }] });
  expect(rollTables).toBe(pack.rollTables);
  expect(translatePack(pack, "en", moka)).toEqual(pack);
});
