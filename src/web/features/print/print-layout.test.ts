import { describe, expect, it } from "vitest";
import { MAGISTER } from "../../../engine/audience.ts";
import { SAMPLE_DESIGNS } from "../../../engine/testing/sample-designs.ts";
import { TestTable } from "../../../engine/testing/test-table.ts";
import { games } from "../../../games/all.ts";
import { translatorFor } from "../../../games/translators.ts";
import { LANGUAGE_CODES } from "../../../i18n/languages.ts";
import { getDemoCommands } from "../../../server/packs/testing/default-content.ts";
import { findPrintableAim, findPrintableCharacter } from "./print-layout.ts";

const printLayouts = import.meta.glob("../../../games/*/ui/print-layout.{ts,tsx}", {
  import: "printLayout",
  eager: true,
});
const getPrintLayout = (id) =>
  printLayouts[`../../../games/${id}/ui/print-layout.ts`] ?? printLayouts[`../../../games/${id}/ui/print-layout.tsx`];

describe.each(Object.values(games))("$title", (game) => {
  const printLayout = getPrintLayout(game.id);

  it.each(LANGUAGE_CODES)("has every message of its summary in %s", (language) => {
    const t = translatorFor(language, game);
    const topics = printLayout.buildSummary(game.options.parse({})).map((topic) => topic.map(t.tell).join("\n"));
    expect(topics.length).toBeGreaterThan(0);
    for (const topic of topics) expect(topic).toMatch(/^[^{}\n]+(\n[^{}\n]+)+$/);
  });

  // A live event prints packs, which are tested separately.
  if (game.roster) return;

  it("prints a secret aim only for whoever plays the character", () => {
    const table = new TestTable(game, ["ann", "bob"]);
    table.sendAsMagister({ type: "fileHero", character: SAMPLE_DESIGNS[game.id].hero, secretAim: "Flee" });
    table.sendAs("ann", { type: "createCharacter", preset: "Ada" });
    const [{ id }] = table.state.characters;
    const listPrinters = (isAlone) =>
      [MAGISTER, "ann", "bob"].filter((seat) => findPrintableAim(table.view(seat), id, seat, isAlone) === "Flee");
    expect(listPrinters(true)).toEqual(["ann"]);
    table.sendAsMagister({ type: "recast", who: id, seat: MAGISTER });
    expect([listPrinters(true), listPrinters(false)]).toEqual([[MAGISTER], []]);
  });

  it("prints the same sheet for the Magister as for the player, with no secrets", () => {
    const table = new TestTable(game, ["ann", "bob"]);
    for (const command of getDemoCommands(game.id)) table.sendAsMagister(command);
    const [ownCharacter, otherCharacter] = table.state.characters.filter(({ npc }) => !npc);
    const npc = table.state.characters.find((character) => character.npc);
    table.sendAsMagister({ type: "recast", who: ownCharacter.id, seat: "ann" });
    table.sendAsMagister({ type: "recast", who: otherCharacter.id, seat: "bob" });
    table.sendAsMagister({ type: "writeBackground", who: ownCharacter.id, background: "Own story" });
    table.sendAsMagister({ type: "writeBackground", who: otherCharacter.id, background: "MARKER of another player" });
    table.sendAsMagister({ type: "writeBackground", who: npc.id, background: "MARKER of an NPC" });
    table.sendAsMagister({ type: "describeScene", notes: "MARKER of the scene" });
    table.sendAsMagister({ type: "writePrivateNote", who: ownCharacter.id, text: "MARKER on the sheet" });

    const serializePrintout = (seat) => {
      const character = findPrintableCharacter(table.view(seat), ownCharacter.id);
      const cards = Object.values(printLayout.decks ?? {}).map((deck) =>
        deck.listOwnCards(character).map(({ title, lines }) => [title, lines]),
      );
      return JSON.stringify([character, printLayout.buildSheet(character, table.state.options), cards]);
    };
    expect(JSON.stringify(table.view(MAGISTER)).match(/MARKER/g)).toHaveLength(4);
    expect(serializePrintout(MAGISTER)).toBe(serializePrintout("ann"));
    expect(serializePrintout(MAGISTER)).toContain("Own story");
    expect(serializePrintout(MAGISTER)).not.toContain("MARKER");
    for (const { id } of [otherCharacter, npc]) expect(findPrintableCharacter(table.view("ann"), id)).toBeUndefined();
  });
});
