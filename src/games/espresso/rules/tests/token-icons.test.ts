import { expect, it } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { BRUTE, createPartyTable } from "../../testing/test-table.ts";

const getIcon = (table, name: string) => table.view("bob")[`token/${table.getCharacter(name).id}`].icon;

it("lets a player choose only their own icon, independently of the portrait", () => {
  const [table, portrait] = [createPartyTable(), "b".repeat(32)];
  expect(table.expectRefusal("bob", { type: "setPortrait", who: "Rogar", icon: "dwarf" })).toMatch("Rogar");
  expect(table.getActionRefusal("Rogar", "setPortrait", { icon: "../logo" })).toMatch("icon");
  expect(table.getActionRefusal("Rogar", "setPortrait")).toMatch("portrait");
  table.sendAction("Rogar", "setPortrait", { portrait });
  table.sendAction("Rogar", "setPortrait", { icon: "dwarf" });
  expect(table.getCharacter("Rogar").portrait).toBe(portrait);
  table.sendAction("Rogar", "setPortrait", { portrait: null });
  expect(getIcon(table, "Rogar")).toBe("dwarf");
});

it("prefers a chosen icon to the one that the name suggests", () => {
  const table = createPartyTable().addNpc({ ...BRUTE, name: "Wolf" }, { count: 2, icon: "dog" });
  table.sendAsMagister({ type: "setPortrait", who: "Wolf 2", icon: null });
  expect([getIcon(table, "Wolf 1"), getIcon(table, "Wolf 2")]).toEqual(["dog", "wolf"]);
});

it("keeps an NPC's icon in the library", () => {
  const table = createPartyTable().addNpc({ ...BRUTE, name: "Fido" }, { icon: "dog" });
  table.sendAsMagister({ type: "fileFromPlay", who: "Fido" });
  const entries = Object.entries(table.view(MAGISTER)).filter(([key]) => key.startsWith("libraryNpc/"));
  expect(entries).toMatchObject([[expect.any(String), { name: "Fido", icon: "dog" }]]);
});
