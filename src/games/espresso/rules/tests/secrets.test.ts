import { expect, it } from "vitest";
import { ASSASSIN, BRUTE, createPartyTable, EspressoTestTable, MIRA } from "../../testing/test-table.ts";

const addHiddenAssassin = (table: EspressoTestTable, fields = {}) =>
  table.addNpc(ASSASSIN, { hidden: true, ...fields });
const secretRoll = { type: "test", attitude: "animus", secret: true };

it("leaves no trace of a hidden assassin who is rolled for in secret", () => {
  const table = createPartyTable().setGrid().startFight();
  const initialData = table.serializeVisibleData("ann");
  const { id, at } = addHiddenAssassin(table).getCharacter("Assassin");
  table.sendAsMagister({ ...secretRoll, who: "Assassin" });
  table.sendAsMagister({ type: "contest", who: "Assassin", against: "Rogar", attitude: "celeritas", theirs: "animus" });
  table.sendAsMagister({ type: "attack", who: "Assassin", target: "Rogar", kind: "ranged" }, 10);
  table.sendAsMagister({ type: "damage", who: "Assassin", amount: 1 });
  expect(table.serializeVisibleData("ann")).toBe(initialData);
  for (const target of ["Assassin", id]) {
    expect(table.getActionRefusal("Rogar", "attack", { target })).toBe(`Nobody in the scene is called “${target}”.`);
  }
  table.sendAsMagister({ type: "place", what: "Rogar", at: { x: at.x, y: at.y + 1 } });
  table.sendAction("Rogar", "move", { to: at });
  expect(table.getCharacter("Rogar").at).toEqual(at);
});

it("shows a wound from a hidden attacker, and not who dealt it", () => {
  const table = addHiddenAssassin(createPartyTable());
  table.sendAction("Assassin", "attack", { target: "Rogar" }, 1);
  expect(table.getLogText("ann").at(-1)).toBe("Rogar takes 2 damage.");
  expect(table.serializeVisibleData("ann")).not.toContain("Assassin");
});

it("spends no action and no modifier on a secret roll for a hero", () => {
  const table = createPartyTable().startFight();
  table.sendAsMagister({ type: "grantModifier", who: "Rogar", name: "Luck", value: 1 });
  const initialData = table.serializeVisibleData("ann");
  table.sendAsMagister({ ...secretRoll, who: "Rogar" });
  expect(table.serializeVisibleData("ann")).toBe(initialData);
});

it("hides a secret test's result from its player, and the whole test from the others", () => {
  const table = createPartyTable();
  table.sendAction("Mira", "move");
  const initialData = table.serializeVisibleData("bob");
  table.sendAsMagister({ type: "askForTest", who: ["Rogar"], attitude: "animus", secret: true });
  table.sendAction("Rogar", "answer");
  expect(table.getLogText("ann").join()).not.toContain("rolled");
  expect(table.getLogText("ann").at(-1)).toBe("Rogar tests Animus blind: only the Magister sees the result.");
  expect(table.serializeVisibleData("bob")).toBe(initialData);
});

it("lets a player undo past secret commands, which remain applied", () => {
  const table = new EspressoTestTable().addNpc(BRUTE);
  table.sendAs("bob", { type: "createCharacter", character: MIRA });
  addHiddenAssassin(table).sendAsMagister({ type: "contest", who: "Mira", against: "Assassin", attitude: "animus" });
  table.sendAsMagister({ type: "clearModifiers", who: "Mira" });
  table.sendAs("bob", { type: "undo" });
  expect(table.state.characters.map(({ name }) => name)).toEqual(["Brute", "Assassin"]);
});

it("rejects a player's undo of a command that a hidden command depends on", () => {
  const table = createPartyTable();
  table.sendAction("Rogar", "give", { item: "Sword", to: "Brute" });
  table.sendAsMagister({ type: "removeItem", who: "Brute", item: "Sword" });
  expect(table.expectRefusal("ann", { type: "undo" })).toMatch(/your own last action/);
});

it("numbers visible NPCs independently of hidden NPCs with the same name", () => {
  const table = addHiddenAssassin(new EspressoTestTable(), { count: 2 }).addNpc(ASSASSIN, { count: 2 });
  expect(table.getTurnOrder("ann")).toEqual(["Assassin 1", "Assassin 2"]);
  expect(table.state.characters.slice(0, 2).map(({ name }) => name)).toEqual(["Assassin 3", "Assassin 4"]);
  expect(table.serializeVisibleData("ann")).not.toMatch(/Assassin [34]/);
});

it("does not leak, through fragment order, how long something was hidden", () => {
  const table = addHiddenAssassin(new EspressoTestTable());
  table.sendAsMagister({ type: "addThing", name: "Old" });
  table.addNpc({ ...ASSASSIN, name: "Guard" }).sendAsMagister({ type: "addThing", name: "New", hidden: false });
  table.sendAsMagister({ type: "reveal", who: ["Assassin"] });
  table.sendAsMagister({ type: "revealThing", thing: "Old" });
  const names = Object.values(table.view("ann")).flatMap(({ name }) => name || []);
  expect(names).toEqual(["Guard", "Assassin", "New", "Old"]);
});

it("shows an NPC's health in quarters, and nothing else of its sheet", () => {
  const table = createPartyTable({ brute: { background: "MARKER" } });
  table
    .setValues("Brute", { hitPoints: 7, coins: 4321 })
    .sendAsMagister({ type: "grantItem", who: "Brute", item: { name: "MARKER" } });
  expect(table.view("ann")[`token/${table.getCharacter("Brute").id}`]).toMatchObject({ health: 0.75, numbers: null });
  expect(table.serializeVisibleData("ann")).not.toMatch(/MARKER|4321|Hide/);
});

it("does not leak an NPC's Mana or load when the Magister waives them", () => {
  const table = createPartyTable({ brute: { items: [{ name: "Hex", damage: 1, mana: 9 }] } }).setValues("Brute", {
    hitPoints: 1,
  });
  table.sendAsMagister({ type: "use", who: "Brute", item: "Hex", target: "Mira", waive: true });
  table.sendAsMagister({ type: "give", who: "Rogar", item: "Sword", to: "Brute", waive: true });
  expect(table.serializeVisibleData("ann")).not.toMatch(/noRoom|noMana/);
  expect(table.getLogText("ann")).toContain("Brute casts Hex on Mira.");
});

it("hides notes, backgrounds and whispers from other players, across joining and undo", () => {
  const table = createPartyTable();
  table.sendAsMagister({ type: "describeScene", notes: "MARKER" });
  table.sendAction("Rogar", "writeBackground", { background: "MARKER" });
  table.sendAs("ann", { type: "say", text: "MARKER", to: "magister" });
  table.join("cat");
  const visibleData = [table.serializeVisibleData("bob"), table.serializeVisibleData("cat")];
  table.sendAsMagister({ type: "undo" });
  expect([...visibleData, table.serializeVisibleData("bob"), table.serializeVisibleData("cat")].join()).not.toContain(
    "MARKER",
  );
  expect(table.serializeVisibleData("magister")).toContain("MARKER");
});
