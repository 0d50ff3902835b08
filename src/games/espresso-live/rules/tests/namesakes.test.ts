import { expect, it } from "vitest";
import { getDisplayName } from "../../../ars/live/rules/namesakes.ts";
import { BRUNO, createRunningEvent } from "../../testing/test-event.ts";

function createNamesakes() {
  const event = createRunningEvent();
  const rows = ["Bruno", "bruno"].map((name, index) => ({ player: `Player ${index}`, character: { ...BRUNO, name } }));
  event.sendAsMagister({ type: "importRoster", rows: rows.map((row) => ({ ...row, who: null })) });
  const [, ...ids] = Object.keys(event.state.characters);
  return { event, ids, listNames: () => ids.map((id) => getDisplayName(event.view("rita")[`character/${id}`])) };
}

it("numbers each later character of one name, in the view and in the log", () => {
  const { event, ids, listNames } = createNamesakes();
  expect(listNames()).toEqual(["Bruno", "Bruno (2)", "bruno (3)"]);
  event.recordDeed("wound", ids[1], { amount: 2 });
  expect(event.getLogText().at(-1)).toBe("Bruno (2) loses 2 hit points.");
  expect(event.state.characters[ids[1]].build.name).toBe("Bruno");
});

it("retains a number through an edit, and reassigns it on a rename", () => {
  const { event, ids, listNames } = createNamesakes();
  const revise = (who, fields) => event.sendAsMagister({ type: "revise", who, character: { ...BRUNO, ...fields } });
  revise(ids[1], { background: "A cook" });
  revise(ids[2], { name: "Ludvig" });
  expect(listNames()).toEqual(["Bruno", "Bruno (2)", "Ludvig (2)"]);
  revise(ids[1], { name: "Cleo" });
  expect(listNames()).toEqual(["Bruno", "Cleo", "Ludvig (2)"]);
});
