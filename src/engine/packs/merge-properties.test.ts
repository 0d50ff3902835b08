import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readPack } from "../../formats/pack/read.ts";
import { writePack } from "../../formats/pack/write.ts";
import { games } from "../../games/all.ts";
import { englishTranslator } from "../../games/translators.ts";
import { loadDefaultPack } from "../../server/packs/shipped.ts";
import { SHIPPED_PACK_FILES } from "../../server/packs/testing/shipped-files.ts";
import { foldCase } from "../../util/text.ts";
import { RUN_MULTIPLIER, SEED } from "../testing/fuzzing.ts";
import { Random } from "../testing/random.ts";
import { TestTable } from "../testing/test-table.ts";
import { exportPack } from "./export.ts";
import { mergeInMemory } from "./merge-in-memory.ts";
import { RESOLUTIONS } from "./merge-report.ts";
import { PACK_LIST_NAMES } from "./pack.ts";
import { mapPictures } from "./references.ts";
import { generateBinder, PICTURES } from "./testing/random-binder.ts";

const checkProperty = (check: (random: Random) => unknown) =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => void (await check(new Random(seed)))),
    { numRuns: 10 * RUN_MULTIPLIER, seed: SEED },
  );

const writeTable = (table, pictures) => writePack({ game: table.game, pack: exportPack(table), pictures });

function readWritten({ text, files }) {
  const findFile = async (path) => ({ size: 2, read: async () => files.get(path) });
  return readPack({ text, findFile }).catch(({ problems }) => {
    throw new Error(`${problems.map(({ line, message }) => `${line}: ${englishTranslator.tell(message)}`)}\n${text}`);
  });
}

function createTableWith({ game, pack }) {
  const table = new TestTable(game, ["ann"]);
  expect(mergeInMemory(table, pack).issues).toEqual([]);
  return table;
}

describe.each(Object.values(games).filter(({ tabletop }) => tabletop))("$id", async (game) => {
  const { pack: sample } = await loadDefaultPack(game.id);

  it("exports, imports and exports a binder to the same files, which its own table finds identical", async () => {
    const usedLists = new Set();
    await checkProperty(async (random) => {
      const table = generateBinder(game, sample, random);
      const written = writeTable(table, PICTURES);
      const file = await readWritten(written);
      expect(writeTable(createTableWith(file), file.pictures)).toEqual(written);

      const originalIds = new Map([...PICTURES].map(([id, bytes]) => [bytes, id]));
      const { items } = mergeInMemory(
        table,
        mapPictures(file.pack, (id) => originalIds.get(file.pictures.get(id))),
      );
      expect(
        items.filter(({ kind, status }) => kind !== "world" && status !== "identical"),
        written.text,
      ).toEqual([]);
      for (const { kind } of items) usedLists.add(kind);
    });
    expect([...usedLists]).toEqual(
      expect.arrayContaining(PACK_LIST_NAMES.filter((list) => list !== "items" || game.tabletop.item)),
    );
  });

  it("overwrites nothing unasked", () =>
    checkProperty((random) => {
      const table = generateBinder(game, sample, random);
      const documents = [...structuredClone(table.personal)];
      mergeInMemory(table, exportPack(generateBinder(game, sample, random)), {
        fallback: random.pick(["keep", "both"]),
      });
      for (const [key, data] of documents) {
        if (key.startsWith("translations/")) expect(table.personal.get(key)).toMatchObject(data);
        else expect(table.personal.get(key)).toEqual(data);
      }
    }));

  it("changes nothing when a merge is repeated, and leaves unique names and valid links, whatever the choices", async () => {
    const usedResolutions = new Set();
    await checkProperty((random) => {
      const table = generateBinder(game, sample, random);
      const pack = exportPack(generateBinder(game, sample, random));
      const keys = PACK_LIST_NAMES.flatMap((list) => pack[list].map(({ id }) => `${list}/${id}`));
      const byKey = Object.fromEntries(keys.map((key) => [key, random.pick(RESOLUTIONS)]));
      const choices = { fallback: random.pick(RESOLUTIONS), byKey };
      const { issues, items } = mergeInMemory(table, pack, choices);
      if (issues.length > 0) return;
      for (const { resolution } of items) usedResolutions.add(resolution);
      expect(mergeInMemory(table, pack, choices)).toMatchObject({ hasChanges: false, issues: [] });

      const { heroes, items: gear, npcs } = exportPack(table);
      for (const entries of [heroes, gear, npcs])
        expect(new Set(entries.map(({ name }) => foldCase(name))).size).toBe(entries.length);
      for (const { clues = [], rollTables = [] } of table.personal.values()) {
        const linkKeys = [...clues.map((id) => `handout/${id}`), ...rollTables.map((id) => `rollTable/${id}`)];
        expect(linkKeys.filter((key) => !table.personal.has(key))).toEqual([]);
      }
    });
    expect([...usedResolutions]).toEqual(expect.arrayContaining([...RESOLUTIONS]));
  });

  it("shows a player the same whether or not the pack has its secret parts", () =>
    checkProperty((random) => {
      const pack = exportPack(generateBinder(game, sample, random));
      const publicPack = {
        ...pack,
        ...{ npcs: [], scenes: [], handouts: [], rollTables: [] },
        heroes: pack.heroes.map(({ secretAim, ...hero }) => hero),
        items: pack.items.filter(({ forSale }) => forSale),
        counters: pack.counters.filter(({ isPublic }) => isPublic),
      };
      const [fullView, publicView] = [pack, publicPack].map((variant) => {
        const table = createTableWith({ game, pack: variant });
        return JSON.stringify([table.view("ann"), table.log("ann")]);
      });
      expect(fullView).toBe(publicView);
    }));
});

it.each(SHIPPED_PACK_FILES)("the shipped pack $id survives two exports", async (shipped) => {
  const table = createTableWith(shipped);
  const written = writeTable(table, shipped.pictures);
  const file = await readWritten(written);
  const secondTable = createTableWith(file);
  expect(writeTable(secondTable, file.pictures)).toEqual(written);
  expect(file.pack.scenes.map(({ id }) => id)).toEqual(shipped.pack.scenes.map(({ id }) => id));
  const { items } = mergeInMemory(secondTable, shipped.pack);
  expect(items.filter(({ status }) => status !== "identical")).toEqual([]);
});
