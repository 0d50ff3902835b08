import { expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { buildWriteTranslations } from "../../server/testing/bilingual-table.ts";
import { MAGISTER } from "../audience.ts";
import { MemoryTable } from "../memory-table.ts";

function createTable() {
  const table = new MemoryTable(games.espresso);
  table.join("ann");
  const write = (translations, seat = MAGISTER) => table.send(seat, buildWriteTranslations(translations));
  return { table, write, readTexts: () => table.personal.get("translations/it")?.texts };
}

it("sets and removes only the given translations, and sends them to no seat", () => {
  const { table, write, readTexts } = createTable();
  write({ Gate: "Cancello", Yard: "Cortile", Well: "Pozzo", constructor: "costruttore" });
  write({ Gate: "Portone", Yard: null, Well: " " });
  expect(readTexts()).toEqual({ Gate: "Portone", constructor: "costruttore" });
  expect(JSON.stringify([table.view(MAGISTER), table.log(MAGISTER), table.entries])).not.toContain("Portone");
});

it("refuses a player", () => {
  const { write, readTexts } = createTable();
  expect(write({ Gate: "Cancello" }, "ann").refused.key).toBe("refusal.magisterOnly");
  expect(readTexts()).toBeUndefined();
});

it("refuses translations beyond the limit of their language, and stores none of them", () => {
  const { write, readTexts } = createTable();
  const buildTexts = (prefix, length) =>
    Object.fromEntries(Array.from({ length }, (_, index) => [`${prefix}${index}`, "x".repeat(9990)]));
  write(buildTexts("a", 400));
  expect(write(buildTexts("b", 2)).refused).toEqual({ key: "refusal.translationsFull", params: { limit: 4_000_000 } });
  expect(Object.keys(readTexts())).toHaveLength(400);
});
