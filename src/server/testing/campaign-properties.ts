import { expect, it } from "vitest";
import { MAGISTER } from "../../engine/audience.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { Random } from "../../engine/testing/random.ts";
import { RandomGame } from "../../engine/testing/random-game.ts";
import { TestTable } from "../../engine/testing/test-table.ts";
import { readCharacter, writeCharacter } from "../../formats/character/character-file.ts";
import { createTestDirectory } from "../../storage/testing/test-store.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { buildImportCommand } from "../campaigns/character-files.ts";
import { exportCampaign, exportMemoryTable } from "../campaigns/export.ts";
import { TableRegistry } from "../tables/table-registry.ts";
import { importText, wholeText } from "./campaign.ts";
import { createTestDependencies } from "./hosted-table.ts";
import { MessageRecorder } from "./message-recorder.ts";

/** Registers the campaign and character file tests that every game must pass. */
export function testFileProperties(config, seeds: number[]): void {
  const { game } = config;
  function playRandomGame(seed: number) {
    const [table, random] = [new RandomGame(config), new Random(seed)];
    table.sendAsMagister({ type: "configure", name: "Niccolò’s <b>李明</b>" });
    config.setUp(table, random);
    for (let move = 0; move < 300; move++) table.play(table.generateStep(random));
    // A hosted table with no world also shows the default pack, which a `TestTable` lacks.
    if (game.tabletop) table.sendAsMagister({ type: "describeWorld", name: "Marches" });
    return table;
  }

  it("round-trips a campaign and each seat's view through export and import", async () => {
    const dependencies = await createTestDependencies(createTestDirectory());
    const registry = new TableRegistry(dependencies);
    for (const table of seeds.map(playRandomGame)) {
      const file = await wholeText(exportMemoryTable(table));
      const imported = await importText(dependencies, file);
      const record = await dependencies.store.findTable(imported.table);
      expect(await wholeText(exportCampaign(dependencies.store, record, { withPrivate: true }))).toBe(file);
      for (const { seat, key } of [imported, ...imported.players]) {
        const recorder = new MessageRecorder();
        await (await registry.findSeatByKey(key)).host.subscribe(
          { seat, send: (text) => recorder.receive(text) },
          key,
          null,
        );
        const { people, online, screens, ...parts } = recorder.parts;
        expect([parts, recorder.log]).toEqual(cloneAsJson([table.view(seat), table.log(seat).slice(-50)]));
      }
    }
    await registry.close();
  });

  if (!game.tabletop) return;
  it("round-trips each character through a file and another table", async () => {
    let copiedCount = 0;
    for (const table of seeds.map(playRandomGame)) {
      const exportCharacter = ({ state }, id) => writeCharacter(game, game.tabletop.getDesign(state, id));
      for (const { id } of table.state.characters.filter(({ isPool }) => !isPool)) {
        const file = await readCharacter(exportCharacter(table, id));
        expect(file.character).toEqual(cloneAsJson(game.tabletop.getDesign(table.state, id)));

        const otherTable = new TestTable(game);
        otherTable.sendAsMagister({ type: "setOptions", options: table.state.options });
        const { command } = await buildImportCommand(
          { readState: (read) => read(game, otherTable.table, {}) },
          MAGISTER,
          file,
        );
        const result = otherTable.send(MAGISTER, command);
        // The character's material may since have been removed from the house rules.
        if (isRefusal(result) && JSON.stringify(result).includes("moka.fault.material")) continue;
        expect(result).not.toHaveProperty("refused");
        // An NPC has no point budget, but its copy is a hero, which has one.
        const { points, ...copy } = (
          await readCharacter(exportCharacter(otherTable, otherTable.state.characters[0].id))
        ).character;
        expect({ ...copy, points: file.character.points }).toEqual(file.character);
        copiedCount++;
      }
    }
    expect(copiedCount).toBeGreaterThan(seeds.length);
  });
}
