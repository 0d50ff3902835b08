import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import { SAMPLE_DESIGNS } from "../testing/sample-designs.ts";
import { TestTable } from "../testing/test-table.ts";

const AIM = "Open the gate at midnight";
const PORTRAIT = "1".repeat(32);

function createTable(gameId: string, fields: object = {}) {
  const table = new TestTable(games[gameId], ["anna", "bob"]);
  const character = SAMPLE_DESIGNS[gameId].hero;
  const entry = { id: "ada", character, icon: "wolf", portrait: PORTRAIT, secretAim: AIM, ...fields };
  table.sendAsMagister({ type: "fileHero", ...entry });
  return table;
}

const listReaders = (table, text = AIM) =>
  [MAGISTER, "anna", "bob", SCREEN].filter((seat) =>
    JSON.stringify([table.view(seat), table.log(seat)]).includes(text),
  );

describe.each(Object.keys(SAMPLE_DESIGNS))("a ready-made hero in %s", (gameId) => {
  it.each(["ada", "ADA"])("is taken as %s, with its icon, portrait and secret aim", (preset) => {
    const table = createTable(gameId);
    expect(listReaders(table)).toEqual([MAGISTER]);
    table.sendAs("anna", { type: "createCharacter", preset });
    const [{ id }] = table.state.characters;
    expect(table.view("bob")[`token/${id}`]).toMatchObject({ name: "Ada", icon: "wolf", portrait: PORTRAIT });
    expect(table.view("anna")[`secretAim/${id}`]).toBe(AIM);
    expect(listReaders(table)).toEqual([MAGISTER, "anna"]);
  });

  it("cannot be taken again under another name, until it is removed", () => {
    const table = createTable(gameId);
    const { hero } = SAMPLE_DESIGNS[gameId];
    table.sendAs("anna", { type: "createCharacter", preset: "ada", character: { ...hero, name: "Bea" } });
    const command = { type: "createCharacter", preset: "ada", character: { ...hero, name: "Cleo" } };
    expect(table.expectRefusal("bob", command)).toBe("Ada is not free to take.");
    table.sendAsMagister({ type: "remove", who: "Bea" });
    table.sendAs("bob", command);
    expect(listReaders(table)).toEqual([MAGISTER, "bob"]);
  });

  it("is still available if another hero only has its name", () => {
    const table = createTable(gameId);
    table.sendAs("anna", { type: "createCharacter", character: SAMPLE_DESIGNS[gameId].hero });
    table.sendAs("bob", { type: "createCharacter", preset: "ada" });
    expect(table.state.characters.map(({ name }) => name)).toEqual(["Ada", "Ada 2"]);
    expect(listReaders(table)).toEqual([MAGISTER, "bob"]);
  });

  it.each([AIM, undefined])("can be undone only by the Magister, when its aim is %s", (secretAim) => {
    const table = createTable(gameId, { secretAim });
    table.sendAs("anna", { type: "createCharacter", preset: "ada" });
    table.expectRefusal("anna", { type: "undo" });
    table.sendAsMagister({ type: "undo" });
    expect(table.state.characters).toEqual([]);
  });

  it("takes its aim to a new seat", () => {
    const table = createTable(gameId);
    table.sendAs("anna", { type: "createCharacter", preset: "ada" });
    table.sendAsMagister({ type: "recast", who: "Ada", seat: "bob" });
    expect(listReaders(table)).toEqual([MAGISTER, "bob"]);
  });

  it("has an aim that only the Magister can change or remove", () => {
    const table = createTable(gameId);
    table.sendAs("anna", { type: "createCharacter", preset: "ada" });
    const command = { type: "setSecretAim", who: "Ada", secretAim: "Save the ferryman" };
    table.expectRefusal("anna", command);
    table.sendAsMagister(command);
    expect(listReaders(table, "ferryman")).toEqual([MAGISTER, "anna"]);
    expect(table.getLogText("anna").at(-1)).toBe("The secret aim of Ada has changed.");
    expect(table.getLogText("bob").join()).not.toContain("aim");
    table.sendAsMagister({ ...command, secretAim: " " });
    expect(Object.keys(table.view("anna")).join()).not.toContain("secretAim");
  });

  it("must be named, unless the command has a character", () => {
    const table = createTable(gameId);
    expect(table.expectRefusal("anna", { type: "createCharacter" })).toContain("character");
    expect(table.expectRefusal("anna", { type: "createCharacter", preset: "Zed" })).toContain("Zed");
  });
});

describe("a ready-made hero's values", () => {
  const { hero } = SAMPLE_DESIGNS.espresso;

  it("are fitted to the seat's budget", () => {
    const table = createTable("espresso");
    table.sendAsMagister({ type: "grantPoints", seat: "anna", points: 14 });
    table.sendAs("anna", { type: "createCharacter", preset: "ada" });
    expect(table.state.characters[0]).toMatchObject({ corpus: 7, celeritas: 4, animus: 3 });
  });

  it("keep the Magister's waiver only while they are unchanged", () => {
    const character = { ...hero, corpus: 9 };
    const table = createTable("espresso", { character, waive: true });
    const command = { type: "createCharacter", preset: "ada" };
    table.expectRefusal("anna", { ...command, character: { ...character, animus: 9 } });
    table.sendAs("anna", { ...command, character: { ...character, name: "Bea" } });
    expect(table.state.characters[0]).toMatchObject({ name: "Bea", corpus: 9 });
  });

  it("may include what only the Magister grants, which a player cannot raise", () => {
    const table = createTable("espresso", { character: { ...hero, coins: 40 } });
    table.expectRefusal("anna", { type: "createCharacter", preset: "ada", character: { ...hero, coins: 41 } });
    table.sendAs("anna", { type: "createCharacter", preset: "ada" });
    expect(table.state.characters[0].coins).toBe(40);
  });
});
