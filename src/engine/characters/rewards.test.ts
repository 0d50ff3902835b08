import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { MAGISTER } from "../audience.ts";
import { SAMPLE_DESIGNS } from "../testing/sample-designs.ts";
import { TestTable } from "../testing/test-table.ts";
import { fillShares } from "./reward-shares.ts";

const TEXT = "A map of the sewers";
const GRANT = { type: "grantReward", from: "Brute", to: ["Ada", "Bea"] };

function createTable(gameId: string, amounts: object = {}) {
  const table = new TestTable(games[gameId], ["anna", "bob"]);
  const { hero, item } = SAMPLE_DESIGNS[gameId];
  table.sendAs("anna", { type: "createCharacter", character: hero });
  table.sendAs("bob", { type: "createCharacter", character: { ...hero, name: "Bea" } });
  const reward = { text: TEXT, ...(item && { items: [item] }), ...amounts };
  const groups = [{ character: { ...hero, name: "Brute" }, hidden: false, reward }];
  table.sendAsMagister({
    type: "openScene",
    id: "yard",
    name: "Yard",
    [gameId === "cappuccino" ? "extras" : "npcs"]: groups,
  });
  return { table, reward };
}

const findCharacter = (table, name: string) => table.state.characters.find((member) => member.name === name);
const hasRuby = (table, name: string) => JSON.stringify(findCharacter(table, name)).includes("Ruby");

describe.each(Object.keys(SAMPLE_DESIGNS))("a reward in %s", (gameId) => {
  const hasItems = SAMPLE_DESIGNS[gameId].item !== undefined;

  it("is visible only to the Magister, even if a player has the NPC", () => {
    const { table, reward } = createTable(gameId);
    table.sendAsMagister({ type: "recast", who: "Brute", seat: "anna" });
    const { id } = findCharacter(table, "Brute");
    expect(table.view(MAGISTER)[`reward/${id}`]).toEqual({ who: id, reward, isGranted: false });
    expect(JSON.stringify([table.view("anna"), table.log("anna")])).not.toMatch(/sewers|Ruby|reward/i);
  });

  it("is read out and handed over once, and one undo restores it", () => {
    const { table } = createTable(gameId);
    const stateBefore = structuredClone(table.state);
    table.expectRefusal("anna", GRANT);
    table.sendAsMagister({ ...GRANT, itemsTo: "Bea" });
    expect(table.getLogText("anna")).toEqual(expect.arrayContaining(["A reward goes to Ada and Bea.", TEXT]));
    expect([hasRuby(table, "Ada"), hasRuby(table, "Bea")]).toEqual([false, hasItems]);
    expect(table.expectRefusal(MAGISTER, GRANT)).toBe("The reward of Brute has already been handed out.");
    table.sendAsMagister({ type: "undo" });
    expect(table.state).toEqual(stateBefore);
    expect(table.getLogText("anna")).not.toContain(TEXT);
  });

  it("stays with its NPC while another scene is played", () => {
    const { table } = createTable(gameId);
    function leaveAndReturn() {
      table.sendAsMagister({ type: "openScene", name: "Road" });
      table.sendAsMagister({ type: "openPrepared", scene: "yard" });
    }
    leaveAndReturn();
    table.sendAsMagister(GRANT);
    leaveAndReturn();
    expect(table.expectRefusal(MAGISTER, GRANT)).toContain("already");
  });

  it("is saved to the library with its NPC, even after it was handed out", () => {
    const { table, reward } = createTable(gameId);
    table.sendAsMagister(GRANT);
    table.sendAsMagister({ type: "fileFromPlay", who: "Brute" });
    expect([...table.personal.values()]).toMatchObject([{ name: "Brute", reward }]);
  });

  it("has only the game's amounts and items", () => {
    const isValid = (reward: object) => games[gameId].tabletop.rewards.schema.safeParse(reward).success;
    expect(isValid({ coins: 1 })).toBe(["espresso", "moka"].includes(gameId));
    expect(isValid({ experience: 1 })).toBe(gameId === "moka");
    expect(isValid({ items: [SAMPLE_DESIGNS[gameId].item ?? { name: "Ruby" }] })).toBe(hasItems);
    const fields = { character: SAMPLE_DESIGNS[gameId].hero, reward: { items: [{ name: "Ruby", carats: 9 }] } };
    const { table } = createTable(gameId);
    for (const type of ["addNpcs", "fileNpc"])
      expect(table.expectRefusal(MAGISTER, { type, ...fields })).toMatch(/carats|items/);
  });
});

describe("sharing a reward", () => {
  it("gives the stated shares, and divides the rest evenly", () => {
    const { table } = createTable("moka", { coins: 5, experience: 10 });
    const getAmounts = () => ["Ada", "Bea"].map((name) => structuredClone(findCharacter(table, name)));
    const [ada, bea] = getAmounts();
    table.sendAsMagister({ ...GRANT, to: ["Ada", { who: "Bea", experience: 7 }], itemsTo: null });
    expect(getAmounts()).toMatchObject([
      { coins: ada.coins + 3, experience: 3, items: [] },
      { coins: bea.coins + 2, experience: 7, items: [] },
    ]);
  });

  it("refuses a repeated or hidden recipient, and an NPC with no reward", () => {
    const { table } = createTable("espresso", { coins: 5 });
    table.sendAsMagister({ type: "addNpcs", character: { ...SAMPLE_DESIGNS.espresso.hero, name: "Spy" } });
    expect(table.expectRefusal(MAGISTER, { ...GRANT, to: ["Ada", "ada"] })).toContain("only once");
    expect(table.expectRefusal(MAGISTER, { ...GRANT, to: ["Spy"] })).toContain("Spy is hidden");
    expect(table.expectRefusal(MAGISTER, { ...GRANT, from: "Spy" })).toBe("Spy carries no reward.");
  });

  it("loses nothing in an even split, whose shares differ by at most 1", async () => {
    const property = fc.property(fc.nat(9999), fc.integer({ min: 1, max: 20 }), (total, count) => {
      const shares = fillShares(total, Array(count).fill(undefined));
      expect(shares.reduce((sum, share) => sum + share)).toBe(total);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
    });
    await fc.assert(property);
  });
});
