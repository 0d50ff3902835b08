import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import { TestTable } from "../testing/test-table.ts";

const PICTURE_ID = "a".repeat(32);
const GATE = { name: "Gate", description: "Shut.", picture: PICTURE_ID, icon: "guard" };

describe.each(Object.values(games).filter((game) => game.tabletop))("$title", (game) => {
  function openGate() {
    const table = new TestTable(game, ["Luca"]);
    table.sendAsMagister({ type: "openScene", id: "gate", ...GATE });
    return table;
  }

  it("shows a scene's picture and icon to every seat, and does not carry them into the next scene", () => {
    const table = openGate();
    for (const seat of [MAGISTER, "Luca", SCREEN]) expect(table.view(seat).setting).toEqual(GATE);
    table.sendAsMagister({ type: "openScene", name: "Yard" });
    expect(table.view("Luca").setting).toEqual({ name: "Yard", description: "" });
    expect(JSON.stringify(table.view("Luca"))).not.toContain(PICTURE_ID);
    table.sendAsMagister({ type: "openPrepared", scene: "gate" });
    expect(table.view("Luca").setting).toEqual(GATE);
  });

  it("keeps a picture that describeScene omits, removes one that is null, and restores it on undo", () => {
    const table = openGate();
    table.sendAsMagister({ type: "describeScene", notes: "A trap" });
    expect(table.view("Luca").setting).toEqual(GATE);
    table.sendAsMagister({ type: "describeScene", picture: null, icon: null });
    expect(table.view("Luca").setting).toEqual({ name: "Gate", description: "Shut." });
    table.sendAsMagister({ type: "undo" });
    expect(table.view("Luca").setting).toEqual(GATE);
  });

  it("records nothing if the picture is unchanged", () => {
    expect(openGate().sendAsMagister({ type: "describeScene", picture: PICTURE_ID }).events).toEqual([]);
  });

  it("includes a prepared scene's picture only in the Magister's view", () => {
    const table = new TestTable(game, ["Luca"]);
    table.sendAsMagister({ type: "prepareScene", scene: GATE });
    expect(JSON.stringify(table.view(MAGISTER))).toContain(PICTURE_ID);
    for (const seat of ["Luca", SCREEN]) expect(JSON.stringify(table.view(seat))).not.toContain(PICTURE_ID);
  });

  it("refuses a picture that is not an image id, and an unknown icon", () => {
    const table = openGate();
    expect(table.expectRefusal(MAGISTER, { type: "describeScene", picture: "gate.jpg" })).toContain("picture");
    expect(table.expectRefusal(MAGISTER, { type: "describeScene", icon: "teapot?" })).toContain("icon");
  });
});
