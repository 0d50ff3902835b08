import { expect, it } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { TestTable } from "../../../../engine/testing/test-table.ts";
import { getDefaultContent, getDemoCommands } from "../../../../server/packs/testing/default-content.ts";
import { CappuccinoTestTable, PLAIN_PHRASES } from "../../testing/test-table.ts";
import { cappuccino } from "../index.ts";

const { heroes: HEROES, npcs: EXTRAS, scenes: SCENES } = getDefaultContent("cappuccino");

const buildCreateCommand = (phrases) => ({ type: "createCharacter", character: { name: "Zed", phrases } });

it("requires exactly five distinct phrases", () => {
  const table = new CappuccinoTestTable();
  expect(table.expectRefusal("cat", buildCreateCommand(PLAIN_PHRASES.slice(2)))).toBe(
    "A hero has five cards. Pick 2 more.",
  );
  expect(table.expectRefusal("cat", buildCreateCommand([...PLAIN_PHRASES, { name: "Sixth" }]))).toBe(
    "Five cards is the most. Take 1 away.",
  );
  expect(table.expectRefusal("cat", buildCreateCommand(PLAIN_PHRASES.with(4, { name: "HOP" })))).toContain(
    "Two cards say",
  );
});

it("allows one signature at most, and any number of other ranks", () => {
  const table = new CappuccinoTestTable();
  const buildRankedCommand = (...ranks) =>
    buildCreateCommand(PLAIN_PHRASES.map((phrase, index) => ({ ...phrase, rank: ranks[index] })));
  expect(table.expectRefusal("cat", buildRankedCommand("signature", "signature"))).toBe(
    "Only one card can be the signature.",
  );
  table.sendAs("cat", buildRankedCommand("signature", "master", "master", "beginner"));
  expect(table.getCard("Zed", "Skip").rank).toBe("master");
});

it("lets only the Magister waive the creation rules, and logs the waiver", () => {
  const table = new CappuccinoTestTable();
  expect(table.expectRefusal("cat", { ...buildCreateCommand([]), waive: true })).toContain("Only the person who runs");
  table.sendAsMagister({ ...buildCreateCommand([]), waive: true });
  expect(table.getLogText("ann")).toContain("The Magister bends the rules for Zed.");
});

it("starts a hero with the objects that its phrases need, once each, unless it lists its own", () => {
  const phrases = PLAIN_PHRASES.map((phrase) => ({ ...phrase, needs: ["Wand"] }));
  expect(new CappuccinoTestTable({ phrases }).listObjectNames("Luke")).toEqual(["Wand"]);
  expect(new CappuccinoTestTable({ objects: [{ name: "Hat", on: false }] }).listObjectNames("Luke")).toEqual(["(Hat)"]);
});

it("accepts every pregenerated hero, extra and scene", () => {
  const table = new CappuccinoTestTable();
  for (const character of Object.values(HEROES)) table.sendAsMagister({ type: "createCharacter", character });
  for (const character of Object.values(EXTRAS)) table.sendAsMagister({ type: "addNpcs", character });
  for (const scene of SCENES) table.sendAsMagister({ type: "openScene", ...scene });
  expect(table.state.characters.filter(({ npc }) => npc).map(({ name }) => name)).toEqual(["Dragon"]);
});

it("opens the demo on a hero's turn, with a card ready to play", () => {
  const table = new TestTable(cappuccino);
  for (const command of getDemoCommands("cappuccino")) table.sendAsMagister(command);
  table.sendAs(MAGISTER, { type: "usePhrase", who: "Tilly", phrase: HEROES.Tilly.phrases[0].name });
  expect(table.getLogText().at(-1)).toBe("Tilly: “On guard! Here comes my sword!”");
});
