import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { getDemoCommands } from "../../server/packs/testing/default-content.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import { TestTable } from "../testing/test-table.ts";

const THING_DISCLOSURES = [
  [{ type: "addThing", name: "Mole", hidden: false }],
  [
    { type: "addThing", name: "Mole" },
    { type: "revealThing", thing: "Mole" },
  ],
];

/** Each list of commands discloses the name "Mole" to the players. */
const GAME_DISCLOSURES = {
  espresso: THING_DISCLOSURES,
  moka: THING_DISCLOSURES,
  cappuccino: [[{ type: "addObject", object: { name: "Mole" } }]],
  trinity: [[{ type: "laySituation", name: "Mole", die: "d6" }]],
};

describe.each(Object.values(games).filter((game) => game.tabletop))("$title", (game) => {
  const character = {
    ...getDemoCommands(game.id).find(({ type }) => type === "createCharacter").character,
    name: "Mole",
  };
  const addMole = { type: "addNpcs", character };
  const disclosures = [
    [addMole, { type: "reveal", who: ["Mole"] }],
    [addMole, { type: "reveal", who: ["Mole"] }, { type: "hide", who: "Mole" }],
    [{ ...addMole, hidden: false }],
    [{ type: "openScene", name: "Mole" }],
    [
      { type: "createCharacter", character: { ...character, name: "Stranger" } },
      { type: "recast", who: "Stranger", name: "Mole" },
    ],
    ...(GAME_DISCLOSURES[game.id] ?? []),
  ];

  it.each(disclosures.map((commands) => [commands.map(({ type }) => type).join(", "), commands]))(
    "undoing %s removes the lines from every log but the Magister's",
    (_title, commands) => {
      const table = new TestTable(game, ["Luca"]);
      for (const command of commands) table.sendAsMagister(command);
      table.sendAs("Luca", { type: "say", text: "Who?" });
      expect(table.getLogText("Luca").join()).toContain("Mole");
      const magisterLog = table.log(MAGISTER);
      for (const _ of commands) table.sendAsMagister({ type: "undo" });
      for (const viewer of ["Luca", SCREEN, ["Luca", MAGISTER]]) {
        expect(JSON.stringify(table.log(viewer))).not.toContain("Mole");
        expect(table.getLogText(viewer)).toContain("Luca: Who?");
      }
      expect(table.log(MAGISTER).slice(0, magisterLog.length)).toEqual(magisterLog);
    },
  );
});

it("keeps an undone entry in the players' log if it disclosed nothing", () => {
  const table = new TestTable(games.espresso, ["Luca"]);
  table.sendAsMagister({ type: "createCharacter", character: { name: "Ada", corpus: 5, celeritas: 3, animus: 2 } });
  const rollEntry = table.sendAsMagister({ type: "test", who: "Ada", attitude: "corpus" });
  table.sendAsMagister({ type: "undo" });
  table.sendAsMagister({ type: "openScene", name: "Mole" });
  table.sendAsMagister({ type: "undo" });
  expect(table.log("Luca").map(({ id }) => id)).toContain(rollEntry.id);
});
