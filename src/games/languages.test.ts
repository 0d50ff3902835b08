import { describe, expect, it } from "vitest";
import { readCharacter } from "../formats/character/character-file.ts";
import { detectLayouts } from "../formats/roster/layout.ts";
import { readRoster } from "../formats/roster/read.ts";
import { writeRoster } from "../formats/roster/write.ts";
import { playScript } from "../formats/script/script-file.ts";
import { findByName, STANDARD_OPTIONS } from "./arc/rules/options.ts";
import { describeArt, findArtInText, findRelatedArt, isSameArt } from "./moka/rules/arts.ts";
import { mokaLive } from "./moka-live/rules/index.ts";
import { translatorFor } from "./translators.ts";

const [english, italian] = [translatorFor("en"), translatorFor("it")];
const translateToBoth = (param) => [english.tell(param), italian.tell(param)];
const playCommands = (game, commands) =>
  playScript(JSON.stringify({ game, steps: commands.map(({ type, ...rest }) => ({ do: type, ...rest })) }));
const getLogText = (table, { tell }) =>
  table.log("magister").flatMap(({ lines }) => lines.map(({ text }) => tell(text)));

describe("Moka's Arts and materials", () => {
  it("are equivalent in either language", () => {
    const swords = { verb: "attacco in mischia", subject: "Spade", attitude: "corpus", value: 20 };
    expect(isSameArt(swords, { verb: "Melee attack", subject: "swords" })).toBe(true);
    expect(findRelatedArt([swords], { verb: "Forge", subject: "swords" })).toBe(swords);
    const climb = { verb: "Climb", attitude: "corpus", value: 10 };
    expect(findArtInText([swords, climb], "corpus", "scalare il muro")).toBe(climb);
  });

  it.each([
    [{ verb: "Drive", subject: "trains" }, "Drive, trains", "Guidare, treni"],
    [{ verb: "guidare", subject: "Treni" }, "Drive, trains", "guidare, Treni"],
    [{ verb: "Use", subject: "spade" }, "Use, spade", "Usare, spade"],
    [{ verb: "Juggle", subject: "knives" }, "Juggle, knives", "Juggle, knives"],
  ])("are displayed in each reader's language, and custom terms verbatim: %o", (art, ...expected) => {
    expect(translateToBoth(describeArt(art))).toEqual(expected);
  });

  it("are read from an Italian file", async () => {
    const { game, character } = await readCharacter(
      "{game: moka, name: Bullone, material: Ferro, corpus: 30, celeritas: 30, animus: 30}",
    );
    expect(character.material).toBe("iron");
    expect(game.characters.sheet(character).derived.hitPoints).toBe(175);
  });
});

it("matches a Cappuccino card in English with an object in Italian", async () => {
  const table = await playCommands("cappuccino", [
    {
      type: "addNpcs",
      character: { name: "Pirate", phrases: [{ name: "En garde!", needs: ["Sword"] }] },
      hidden: false,
    },
    { type: "drop", who: "Pirate", object: "Sword" },
    { type: "addObject", who: "Pirate", object: { name: "Spada" } },
    { type: "usePhrase", who: "Pirate", phrase: "En garde!" },
  ]);
  expect(getLogText(table, italian)).toContainEqual(expect.stringMatching(/^Pirate: .En garde!.$/));
});

it("finds a row of ARC's tables in either language, and prefers an exact name match", () => {
  expect(findByName(STANDARD_OPTIONS.difficulties, "difficile")).toEqual({ name: "Hard", value: 1 });
  expect(findByName([{ name: "Hard" }, { name: "Difficile" }], "Difficile")).toEqual({ name: "Difficile" });
});

it("reads a roster with Italian headings and Arts, and round-trips it", () => {
  const parseRoster = (rows) =>
    readRoster(
      mokaLive,
      detectLayouts(mokaLive.roster, [{ rows: rows.map((cells, index) => ({ number: index + 1, cells })) }]),
    );
  const { rows, problems } = parseRoster([
    ["Giocatore", "Personaggio", "Esperienza", "Arti", "Storia"],
    ["Anna", "Gerda", "2", "Salute (tronco); magia", "Viene dal nord"],
  ]);
  expect(problems).toEqual([]);
  const { derived, sections } = mokaLive.characters.sheet(rows[0].character);
  expect(derived).toMatchObject({ hitPoints: 8, mana: 5 });
  expect(sections.flatMap(({ rows }) => rows.map(([label]) => translateToBoth(label)))).toContainEqual([
    "Health (trunk)",
    "Salute (tronco)",
  ]);

  const exportedRows = writeRoster(mokaLive.roster, rows, "it");
  expect(exportedRows[0]).toEqual(["Giocatore", "Personaggio", "Esperienza", "Arti", "Storia"]);
  expect(parseRoster(exportedRows.map((row) => row.map(String))).rows).toEqual(rows);
  expect(italian.tell(parseRoster([["Giocatore", "Personaggio", "Arti"]]).problems[0].message)).toContain("Esperienza");
});
