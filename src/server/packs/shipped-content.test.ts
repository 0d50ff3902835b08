import { describe, expect, it } from "vitest";
import { listPackDocuments } from "../../engine/packs/documents.ts";
import { isAdventure } from "../../engine/packs/pack.ts";
import { listDesignTexts, listPackTexts, translatePack } from "../../engine/packs/texts.ts";
import { TestTable } from "../../engine/testing/test-table.ts";
import { listWarnings } from "../../games/ars/tabletop/ui/magister/map/operations/warnings.ts";
import { SHIPPED_PACK_FILES } from "./testing/shipped-files.ts";

function createPackTable(game, pack) {
  const table = new TestTable(game, ["anna"]);
  if (Object.keys(pack.options).length > 0) table.sendAsMagister({ type: "setOptions", options: pack.options });
  table.personal = new Map(listPackDocuments(pack));
  return table;
}

it("ships three settings for Espresso, and one for each other table game", () => {
  const expectedGameIds = ["arc", "cappuccino", "espresso", "espresso", "espresso", "moka", "trinity"];
  const settings = SHIPPED_PACK_FILES.filter(({ pack }) => !isAdventure(pack));
  expect(settings.map(({ game }) => game.id).sort()).toEqual(expectedGameIds);
});

describe.each(SHIPPED_PACK_FILES)("the shipped pack $id", ({ game, pack: originalPack }) => {
  const isSetting = !isAdventure(originalPack);

  it.runIf(isSetting)(
    "has a description, 12 items for sale if its game has items, 4 heroes with aims, 6 NPCs and 3 scenes",
    () => {
      const { world, items, heroes, npcs, scenes } = originalPack;
      expect(world.description).toBeTypeOf("string");
      expect(items.filter(({ forSale }) => forSale).length).toBeGreaterThanOrEqual(game.tabletop.item ? 12 : 0);
      expect(heroes.filter(({ secretAim }) => secretAim).length).toBeGreaterThanOrEqual(4);
      expect(npcs.length).toBeGreaterThanOrEqual(6);
      expect(scenes.length).toBeGreaterThanOrEqual(3);
    },
  );

  it("has an icon on every entry, and on every NPC of a scene", () => {
    const { world, items, heroes, npcs, scenes } = originalPack;
    const sceneEntries = scenes.flatMap(({ scene }) => [scene, ...(scene.npcs ?? scene.extras ?? [])]);
    expect([world, ...items, ...heroes, ...npcs, ...sceneEntries].filter(({ icon }) => !icon)).toEqual([]);
  });

  it("has an Italian translation of every text, and no other", () => {
    expect(Object.keys(originalPack.translations.it).sort()).toEqual(listPackTexts(originalPack, game).sort());
  });

  it("has maps with no gap in their walls and no unreachable room", () => {
    expect(originalPack.scenes.flatMap(({ scene }) => (scene.grid ? listWarnings(scene.grid) : []))).toEqual([]);
  });

  describe.each(["en", "it"])("in %s", (language) => {
    const pack = translatePack(originalPack, language, game);

    it("lets a player create each hero, with its secret aim and its gear", () => {
      for (const { id, name, design, secretAim } of pack.heroes) {
        const table = createPackTable(game, pack);
        table.sendAs("anna", { type: "createCharacter", preset: id });
        const [character] = table.state.characters;
        expect([character.name, character.secretAim]).toEqual([name, secretAim]);
        expect(character.items?.length).toBe(design.items?.length);
      }
    });

    it("opens each scene with its heroes, and keeps the notes from a player", () => {
      const table = createPackTable(game, pack);
      for (const { id } of pack.heroes) table.sendAsMagister({ type: "createCharacter", preset: id });
      for (const { id, scene } of pack.scenes) {
        table.sendAsMagister({ type: "openPrepared", scene: id });
        const { setting } = table.view("anna");
        expect(setting).toMatchObject({ name: scene.name, description: scene.description, icon: scene.icon });
        if (scene.notes)
          expect(JSON.stringify([table.view("anna"), table.log("anna")])).not.toContain(scene.notes.slice(0, 40));
      }
    });

    it.runIf(isSetting)(
      "links each handout and roll table to a scene, and names each counter in a scene or a table",
      () => {
        const linkedIds = pack.scenes.flatMap(({ clues, rollTables = [] }) => [...clues, ...rollTables]);
        expect(new Set(linkedIds)).toEqual(new Set([...pack.handouts, ...pack.rollTables].map(({ id }) => id)));
        const prose = listDesignTexts([pack.scenes, pack.rollTables], game).join();
        for (const { name } of pack.counters) expect(prose).toContain(name);
        for (const [, name] of prose.matchAll(/\[\[(.+?)\]\]/g))
          expect(pack.rollTables.map((rollTable) => rollTable.name)).toContain(name);
      },
    );
  });
});
