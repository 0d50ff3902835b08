import { expect, it, vi } from "vitest";
import { parseTime } from "../../../ars/live/testing/test-event.ts";
import { BRUNO, createRunningEvent, GLASS } from "../../testing/test-event.ts";
import { espressoLiveRuleset } from "../ruleset.ts";

const createGlassDeclaration = (time) => ({
  type: "declare",
  who: "Ludvig",
  attitude: "animus",
  items: ["Glass"],
  required: 7,
  at: parseTime(time),
});

it("counts a wound of 13:50 that arrives at 14:10 as if it had been entered at 13:50", () => {
  const onTimeEvent = createRunningEvent()
    .advanceTo("13:50")
    .recordDeed("wound", "Ludvig", { amount: 5 })
    .advanceTo("14:10");
  const lateEvent = createRunningEvent()
    .advanceTo("14:10")
    .recordDeed("wound", "Ludvig", { amount: 5, at: parseTime("13:50") });
  expect(lateEvent.getPools("Ludvig")).toEqual([4, 15]);
  expect(lateEvent.getCharacter("Ludvig").condition).toEqual(onTimeEvent.getCharacter("Ludvig").condition);
  expect(lateEvent.getLogText().at(-1)).toBe("At 13:50: Ludvig loses 5 hit points.");
});

it.each([
  ["13:50", "13:52"],
  ["13:52", "13:50"],
])(
  "uses a single-use card once when entries for %s and then %s arrive, and marks the later time as the clash",
  (firstTime, secondTime) => {
    const event = createRunningEvent().advanceTo("14:10");
    event.sendAs("rita", createGlassDeclaration(firstTime));
    event.sendAs("ugo", createGlassDeclaration(secondTime));
    expect(event.clashes).toMatchObject([{ at: parseTime("13:52") }]);
    expect(Object.keys(event.view("magister")).filter((key) => key.startsWith("clash/"))).toHaveLength(1);
    expect(event.getLogText().at(-1)).toMatch(/A clash for the desk.*13:52.*Glass, of Ludvig, is already torn/);
  },
);

it("propagates a correction to every affected character", () => {
  const event = createRunningEvent()
    .advanceTo("13:55")
    .recordDeed("contest", "Ludvig", { against: "Bruno", attitude: "animus" });
  expect(event.getPools("Bruno")[0]).toBe(7);
  event.recordDeed("wound", "Ludvig", { amount: 6, at: parseTime("13:45") });
  expect(event.getPools("Bruno")[0]).toBe(10);
  expect(event.clashes).toMatchObject([{ deed: { type: "contest" } }]);
});

it("re-judges no entry after the recovery that heals a late wound", () => {
  const event = createRunningEvent().advanceTo("14:10");
  for (let index = 0; index < 5; index++)
    event.recordDeed("contest", "Ludvig", { against: "Bruno", attitude: "animus", fight: false });
  using judgeSpy = vi.spyOn(espressoLiveRuleset, "judgeDeed");
  event.recordDeed("wound", "Ludvig", { amount: 1, at: parseTime("13:50") });
  expect(judgeSpy).toHaveBeenCalledTimes(1);
});

it("resolves a clash automatically when an earlier entry makes it valid", () => {
  const event = createRunningEvent({ items: [] }).advanceTo("14:10");
  event.sendAs("rita", createGlassDeclaration("13:55"));
  expect(event.clashes).toHaveLength(1);
  event.sendAsMagister({ type: "giveItem", who: "Ludvig", item: GLASS, at: parseTime("13:45") });
  expect([event.clashes, event.listWhereabouts("Ludvig")]).toEqual([[], ["Glass torn"]]);
});

it("names the clash that a clash depends on, along a chain", () => {
  const event = createRunningEvent().advanceTo("13:59");
  event.sendAsMagister({ type: "createCharacter", character: { ...BRUNO, name: "Cleo" } });
  event.recordDeed("steal", "Ludvig", { item: "Glass", at: parseTime("13:45") });
  event.recordDeed("receiveItem", "Bruno", { item: "Glass", from: "Ludvig", at: parseTime("13:46") });
  event.recordDeed("wound", "Bruno", { amount: 1, at: parseTime("13:47") });
  event.recordDeed("receiveItem", "Cleo", { item: "Glass", from: "Bruno", at: parseTime("13:48") });
  event.recordDeed("drop", "Cleo", { item: "Glass", at: parseTime("13:49") });
  event.recordDeed("drop", "Cleo", { item: "Crown", at: parseTime("13:50") });
  const listCauses = () =>
    event.clashes
      .map(({ id }) => event.view("magister")[`clash/${id}`].conflict)
      .map((conflict) => conflict && [conflict.at, "clash" in conflict]);
  expect(listCauses()).toEqual([
    [parseTime("13:45"), false],
    [parseTime("13:46"), true],
    [parseTime("13:48"), true],
    undefined,
  ]);
  event.sendAsMagister({ type: "strike", entry: event.clashes[0].id });
  expect(listCauses()).toEqual([undefined, undefined, undefined]);
});

it("lets only the Magister strike out a clash or let it count", () => {
  const event = createRunningEvent().advanceTo("14:10");
  for (const time of ["13:50", "13:51", "13:52"]) event.sendAs("rita", createGlassDeclaration(time));
  const [firstClashId, secondClashId] = event.clashes.map(({ id }) => id);
  expect(event.expectRefusal("rita", { type: "strike", entry: firstClashId })).toMatch("never a clash");
  event.sendAsMagister({ type: "strike", entry: firstClashId });
  event.sendAsMagister({ type: "letCount", entry: secondClashId });
  expect(event.clashes).toEqual([]);
  expect(event.getLogText().join("\n")).toMatch("Corrected, at 13:52: Ludvig declares Animus 7 against 7, and passes.");
});

it("stores an entry for a removed character, or from outside play, as a clash", () => {
  const event = createRunningEvent().advanceTo("14:10");
  const { id } = event.getCharacter("Bruno");
  event.sendAsMagister({ type: "remove", who: "Bruno" });
  event
    .recordDeed("wound", id, { amount: 1, at: parseTime("13:50") })
    .recordDeed("wound", "Ludvig", { amount: 1, at: parseTime("13:10") });
  expect(event.clashes).toHaveLength(2);
  expect(event.expectRefusal("magister", { type: "letCount", entry: event.clashes[0].id })).toMatch(
    "No waiver can make it count",
  );
});

it("clamps a future device time, and requires a full ISO 8601 timestamp", () => {
  const event = createRunningEvent()
    .recordDeed("wound", "Ludvig", { amount: 5, at: "2027-06-05T20:00+02:00", isDeviceTime: true })
    .advanceTo("14:00");
  expect(event.getPools("Ludvig")[0]).toBe(4);
  expect(event.getRefusal("wound", "Ludvig", { amount: 1, at: "13:50" })).toMatch("2027-06-05T13:50+02:00");
});
