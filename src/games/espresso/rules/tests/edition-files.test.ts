import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCharacter, writeCharacter } from "../../../../formats/character/character-file.ts";
import { playScript } from "../../../../formats/script/script-file.ts";
import { LANGUAGE_CODES } from "../../../../i18n/languages.ts";
import { translatorFor } from "../../../translators.ts";
import { createPartyTable, createTable2611, EspressoTestTable } from "../../testing/test-table.ts";
import { printLayout } from "../../ui/print-layout.ts";
import { espresso } from "../index.ts";

const MAGE_FILE = readFileSync("examples/espresso/mage.yaml", "utf8");
const ROGAR_FILE = "game: espresso\nname: Rogar\ncorpus: 5\nceleritas: 3\nanimus: 2\n";

const exportCharacter = (table, name: string) =>
  writeCharacter(espresso, espresso.tabletop.getDesign(table.state, table.getCharacter(name).id));

test.each([
  ["", 10],
  ["edition: 16.08", 10],
  ["edition: 26.11", 2],
  ['edition: "26.11"', 2],
])("a character file with %j starts with %i coins", async (line, coins) => {
  const { character } = await readCharacter(ROGAR_FILE + line);
  expect(espresso.characters.sheet(character).derived.coins).toBe(coins);
});

test("a file with powers and no edition is refused, at the line of its powers", async () => {
  const error = await readCharacter(`${ROGAR_FILE}powers: [{ name: Wings }]`).catch((reason) => reason);
  expect(error.problems).toMatchObject([{ line: 6, message: { key: "espresso.fault.powers" } }]);
});

test("an export names edition 26.11 and keeps the powers, and a 16.08 export names none", async () => {
  const { character } = await readCharacter(MAGE_FILE);
  const table = createTable2611();
  table.sendAs("ann", { type: "createCharacter", character });
  const exportedFile = await readCharacter(exportCharacter(table, "Ysolde"));
  expect(exportedFile).toMatchObject({ character, isVeteran: false });
  expect(exportCharacter(createPartyTable(), "Rogar")).not.toContain("edition");
});

test("a character takes the edition of the table that it joins", async () => {
  const [table1608, table2611] = [new EspressoTestTable(), createTable2611()];
  const createFrom = async (table, text: string) =>
    table.sendAs("ann", { type: "createCharacter", character: (await readCharacter(text)).character });
  await createFrom(table1608, `${ROGAR_FILE}edition: 26.11`);
  await createFrom(table2611, ROGAR_FILE);
  expect([table1608, table2611].map((table) => table.getCharacter("Rogar").coins)).toEqual([10, 2]);
  expect(exportCharacter(table1608, "Rogar")).not.toContain("edition");
  expect(exportCharacter(table2611, "Rogar")).toContain('edition: "26.11"');
});

test("an upload's sheet follows the table's edition", async () => {
  const { character } = await readCharacter(`${ROGAR_FILE}edition: 26.11`);
  const { derived, sections } = espresso.characters.sheet(character, new EspressoTestTable().state.options);
  expect(derived.coins).toBe(10);
  expect(sections.flatMap(({ rows }) => rows)).toContainEqual([{ key: "espresso.edition" }, "16.08"]);
});

test("the example script runs, with or without the quotes", async () => {
  const text = readFileSync("examples/espresso/magic.yaml", "utf8");
  for (const script of [text, text.replace('"26.11"', "26.11")])
    expect((await playScript(script)).state).toMatchObject({
      options: { edition: "26.11" },
      ending: "success",
      requests: [],
    });
});

test.each(LANGUAGE_CODES)("the printed summary and sheet of 26.11 have every message in %s", (language) => {
  const t = translatorFor(language, espresso);
  const { options } = createTable2611().state;
  const topics = printLayout.buildSummary(options).map((topic) => topic.map(t.tell).join("\n"));
  for (const topic of topics) expect(topic).toMatch(/^[^{}\n]+(\n[^{}\n]+)+$/);
  expect(topics.join()).toContain("+ Mana");
  expect(printLayout.buildSheet(undefined, options)).toContainEqual(
    expect.objectContaining({ heading: { key: "espresso.powers" } }),
  );
});
