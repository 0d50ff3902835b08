import { describe, expect, it } from "vitest";
import { parseTime } from "../../../ars/live/testing/test-event.ts";
import { BRUNO, createRunningEvent } from "../../testing/test-event.ts";

const character = { ...BRUNO, corpus: 2, animus: 5 };

describe.each([
  { source: "an edit", listCommands: (who) => [{ type: "revise", who, character }] },
  { source: "a roster", listCommands: (who) => [{ type: "importRoster", rows: [{ who, player: "Ada", character }] }] },
  {
    source: "a sign-up",
    listCommands: (who) => [
      { type: "configureSignUp", open: true },
      { type: "submitSignUp", id: "ada", player: "Ada", character },
      { type: "approve", signUps: [{ id: "ada", who }] },
    ],
  },
])("a build that $source replaces during play", ({ listCommands }) => {
  function reviseBruno(event) {
    for (const command of listCommands(event.getCharacter("Bruno").id)) event.sendAsMagister(command);
    expect(event.getCharacter("Bruno").build.corpus).toBe(2);
  }

  it("still decides an earlier contest that a late entry judges again", () => {
    const event = createRunningEvent().advanceTo("13:50");
    event.recordDeed("contest", "Bruno", { against: "Ludvig", attitude: "corpus" });
    expect(event.getPools("Ludvig")[0]).toBe(4);
    reviseBruno(event);
    event.recordDeed("wound", "Ludvig", { amount: 1, at: parseTime("13:45") });
    expect([event.getPools("Ludvig")[0], event.getPools("Bruno")[0]]).toEqual([3, 4]);
  });

  it("still decides an earlier recovery", () => {
    const event = createRunningEvent()
      .advanceTo("13:50")
      .recordDeed("wound", "Bruno", { amount: 5 })
      .advanceTo("14:10");
    reviseBruno(event);
    event.recordDeed("wound", "Bruno", { amount: 1, at: parseTime("13:45") });
    // The recovery restores 5 of the 6 lost, which is half of the former maximum.
    expect(event.getPools("Bruno")[0]).toBe(3);
  });

  it("does not decide an entry that is recorded after the change, whatever its time", () => {
    const event = createRunningEvent().advanceTo("13:50").recordDeed("checkIn", "Bruno");
    reviseBruno(event);
    event.recordDeed("contest", "Bruno", { against: "Ludvig", attitude: "corpus", at: parseTime("13:45") });
    expect([event.getPools("Ludvig")[0], event.getPools("Bruno")[0]]).toEqual([6, 3]);
  });
});

it("leaves a dead character at 0 hit points when an edit raises its Corpus", () => {
  const event = createRunningEvent().recordDeed("die", "Bruno");
  event.sendAsMagister({ type: "revise", who: "Bruno", character: { ...BRUNO, corpus: 7, celeritas: 1 } });
  expect(event.getPools("Bruno")[0]).toBe(0);
});
