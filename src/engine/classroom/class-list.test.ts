import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { addDefaultDocuments } from "../../server/packs/shipped.ts";
import { MAGISTER } from "../audience.ts";
import { replayEntries } from "../log/replay.ts";
import { createEmptyTable } from "../table-state.ts";
import { createAdventureTable } from "../testing/adventure-table.ts";
import { TOLL_BRIDGE } from "../testing/owned-table.ts";
import { SAMPLE_DESIGNS } from "../testing/sample-designs.ts";
import { TestTable } from "../testing/test-table.ts";

const CLASS = Array.from({ length: 24 }, (_, index) => ({ name: `Hero ${index}`, children: [`Child ${index}`] }));

const createCommand = (heroes: object[]) => ({ type: "addClassList", heroes });
const hasChildNames = (value: unknown) => JSON.stringify(value).includes("Child ");

async function createTable(gameId: string) {
  const table = new TestTable(games[gameId], ["anna", "bob"]);
  await addDefaultDocuments(gameId, table.personal);
  return table;
}

describe.each(Object.keys(SAMPLE_DESIGNS))("a class list in %s", (gameId) => {
  it("makes a renamed ready-made hero for each child, which the Magister plays", async () => {
    const table = await createTable(gameId);
    table.sendAsMagister(createCommand(CLASS));
    const { characters } = table.state;
    expect(characters).toMatchObject(CLASS.map(({ name }) => ({ name, seat: null, reserved: true })));
    expect(new Set(characters.map(({ preset }) => preset)).size).toBeGreaterThan(2);
    expect(replayEntries(table.game, createEmptyTable(table.game), structuredClone(table.entries))).toEqual(
      table.table,
    );
  });

  it("keeps the children's names out of the log, and one undo takes back both them and the heroes", async () => {
    const table = await createTable(gameId);
    table.sendAsMagister(createCommand(CLASS));
    expect([hasChildNames(table.entries), hasChildNames(table.view(MAGISTER))]).toEqual([false, true]);
    table.sendAsMagister({ type: "undo" });
    expect([table.state.characters, hasChildNames([...table.personal])]).toEqual([[], false]);
  });

  it("gives a team's hero to the children who have joined", async () => {
    const table = await createTable(gameId);
    table.sendAsMagister(createCommand([{ children: ["anna", "bob", "cleo"], seats: ["anna", "bob"] }]));
    expect(table.state.characters).toMatchObject([{ seat: "anna", partners: ["bob"] }]);
    table.sendAs("bob", { type: "writeBackground", who: table.state.characters[0].id, background: "Ours" });
  });
});

describe("a class list", () => {
  it("can be erased, which leaves its heroes", async () => {
    const table = await createTable("espresso");
    table.sendAsMagister(createCommand(CLASS));
    table.sendAsMagister({ type: "forgetClassLists" });
    expect([table.state.characters.length, hasChildNames([...table.personal])]).toEqual([24, false]);
  });

  it("is erased when an adventure goes back past it, unlike an earlier one", async () => {
    const { table, send } = await createAdventureTable(TOLL_BRIDGE);
    send(createCommand([{ name: "First", children: ["Early"] }]));
    send({ type: "startAdventure" });
    send({ type: "choose", choice: "Read the notice" });
    send(createCommand([{ name: "Second", children: ["Late"] }]));
    send({ type: "goBack" });
    expect(Object.entries(table.view(MAGISTER)).filter(([key]) => key.startsWith("classList/"))).toEqual([
      [expect.any(String), { teams: [{ heroId: expect.any(String), children: ["Early"] }] }],
    ]);
    expect(JSON.stringify([...table.personal])).not.toContain("Late");
  });

  it("numbers heroes of one name, and gives no secret aim to a ready-made hero that is used twice", () => {
    const table = new TestTable(games.arc);
    for (const [id, name] of [
      ["a", "Ada"],
      ["b", "Bea"],
    ])
      table.sendAsMagister({
        type: "fileHero",
        id,
        character: { ...SAMPLE_DESIGNS.arc.hero, name },
        secretAim: "Flee",
      });
    table.sendAsMagister(createCommand(["x", "y", "z"].map((name) => ({ children: [name] }))));
    expect(table.state.characters.map(({ name, secretAim }) => [name, secretAim])).toEqual([
      ["Ada", undefined],
      ["Bea", "Flee"],
      ["Ada 2", undefined],
    ]);
  });

  it("is refused whole, with the reason", async () => {
    const table = await createTable("espresso");
    table.sendAsMagister(createCommand(CLASS));
    const expectRefusal = (hero: object, seat = MAGISTER) =>
      table.expectRefusal(seat, createCommand([{ children: ["Zoe"] }, hero]));
    expect(expectRefusal({ children: ["CHILD 3"] })).toMatch("CHILD 3 is already listed");
    expect(expectRefusal({ children: ["Ugo"], preset: "nobody" })).toMatch("nobody");
    expect(expectRefusal({ children: [...new Array(240).keys()].map(String) })).toMatch("at most 250");
    expect(expectRefusal({ children: ["Ugo"] }, "anna")).toMatch("runs the table");
    expect(JSON.stringify([...table.personal])).not.toContain("Zoe");
    expect(new TestTable(games.arc).expectRefusal(MAGISTER, createCommand(CLASS))).toMatch("no ready-made hero");
  });
});
