import { expect, it } from "vitest";
import { parseTime } from "../../../ars/live/testing/test-event.ts";
import { createRunningEvent, NEAR_DEATH_ZONES } from "../../testing/test-event.ts";

const MAIL = { name: "Mail", kind: "protection", covers: ["trunk", "arms"] };

it("disables an unprotected arm with a ranged hit, and damages no other zone", () => {
  const event = createRunningEvent().recordDeed("hit", "Lois", { zone: "leftArm", ranged: true });
  expect(event.listZoneHitPoints("Lois")).toEqual([2, 1, 1, 0, 1]);
  expect(event.getLogText().at(-2)).toBe("Lois, left arm: 1 hit point lost, unusable.");
});

it("deals 1 in melee, 2 at range, and whatever is called", () => {
  const event = createRunningEvent(Array(4).fill("Health (trunk)"));
  expect(
    [{}, { ranged: true }, { amount: 4 }].map(
      (hitFields) => event.recordDeed("hit", "Lois", { zone: "trunk", ...hitFields }).listZoneHitPoints("Lois")[0],
    ),
  ).toEqual([9, 7, 3]);
});

it("adds Combat for that kind of weapon only", () => {
  const event = createRunningEvent(["Combat (swords)", "Combat (Swords)"], {
    tam: { arts: Array(4).fill("Health (trunk)") },
  });
  expect(
    ["swords", "bows"].map(
      (weapon) => event.recordDeed("hit", "Tam", { zone: "trunk", doer: "Lois", weapon }).listZoneHitPoints("Tam")[0],
    ),
  ).toEqual([7, 6]);
});

it("wears protection first, zone by zone, and not while it is stolen", () => {
  const event = createRunningEvent([], { lois: { items: [MAIL] } });
  for (const zone of ["leftArm", "rightArm", "leftArm", "leftLeg"]) event.recordDeed("hit", "Lois", { zone });
  expect(event.listZoneHitPoints("Lois")).toEqual([2, 0, 1, 0, 1]);
  expect(
    event
      .recordDeed("steal", "Lois", { item: "Mail" })
      .recordDeed("hit", "Lois", { zone: "trunk" })
      .listZoneHitPoints("Lois")[0],
  ).toBe(1);
});

it("kills at a trunk of 0", () => {
  expect(
    createRunningEvent().recordDeed("hit", "Lois", { zone: "trunk", ranged: true }).getCharacter("Lois").condition.dead,
  ).toBe(true);
});

it("can leave a trunk of 0 down until it is healed, and a change of option kills nobody", () => {
  const event = createRunningEvent(["Magic"], { trunkAtZero: "down", tam: { arts: ["Heal"] } }).recordDeed(
    "hit",
    "Lois",
    {
      zone: "trunk",
      amount: 5,
    },
  );
  expect(event.getRefusal("call", "Lois", { call: { kind: "cure" } })).toMatch("is down");
  event.sendAsMagister({ type: "setOptions", options: { trunkAtZero: "dead" } });
  event
    .recordDeed("hit", "Lois", { zone: "leftLeg", at: parseTime("13:40") })
    .recordDeed("heal", "Lois", { doer: "Tam", zone: "trunk" });
  expect([event.getCharacter("Lois").condition.dead, event.listZoneHitPoints("Lois")[0]]).toEqual([false, 1]);
});

it("heals 1 for each Heal and each 10 seconds", () => {
  const event = createRunningEvent(["Heal", "Heal"], {
    tam: { arts: Array(4).fill("Health (trunk)") },
  }).adjustCharacter("Tam", {
    zones: { trunk: 1 },
  });
  expect(event.recordDeed("heal", "Tam", { doer: "Lois", zone: "trunk", times: 3 }).listZoneHitPoints("Tam")[0]).toBe(
    7,
  );
  expect(event.getRefusal("heal", "Tam", { doer: "Tam", zone: "trunk" })).toBe("Tam does not have the Art Heal.");
  expect(event.getRefusal("heal", "Tam", { doer: "Lois", zone: "leftArm" })).toMatch("no such wound");
});

it("repairs a protection or an object by 1 for each Repair", () => {
  const event = createRunningEvent(["Repair"], { lois: { items: [{ ...MAIL, points: 2 }, { name: "Bell" }] } });
  event.recordDeed("hit", "Lois", { zone: "trunk", ranged: true }).recordDeed("damageItem", "Lois", { item: "Bell" });
  expect(event.getRefusal("repair", "Lois", { doer: "Tam", item: "Mail" })).toMatch("does not have the Art Repair");
  for (const item of ["Mail", "Bell"]) event.recordDeed("repair", "Lois", { doer: "Lois", item });
  expect(event.getCharacter("Lois").condition.items.map(({ wear }) => wear)).toEqual([{ trunk: 1 }, { whole: 0 }]);
  expect(event.getRefusal("repair", "Lois", { doer: "Lois", item: "Bell" })).toMatch("needs no repair");
});

it("recovers up to 3 hit points, the trunk first, then legs, then arms", () => {
  expect(
    createRunningEvent()
      .adjustCharacter("Lois", { zones: NEAR_DEATH_ZONES })
      .advanceTo("14:00")
      .listZoneHitPoints("Lois"),
  ).toEqual([2, 1, 1, 0, 0]);
});

it("recovers up to 6 with Regeneration, 2 Mana with Magic, and half the blanks", () => {
  const event = createRunningEvent(["Regeneration", "Magic", "Master Cards"], { trunkAtZero: "down" });
  event.adjustCharacter("Lois", { zones: { ...NEAR_DEATH_ZONES, trunk: 0 }, mana: 0, blanks: 0 }).advanceTo("14:00");
  expect([event.listZoneHitPoints("Lois"), event.getMana("Lois"), event.getBlankCount("Lois")]).toEqual([
    [2, 1, 1, 1, 1],
    2,
    2,
  ]);
});

it("lets the player share a recovery among the zones, dead limbs included, until the next wound", () => {
  const event = createRunningEvent().adjustCharacter("Lois", { zones: NEAR_DEATH_ZONES }).advanceTo("14:00");
  expect(event.getRefusal("share", "Lois", { zones: { leftArm: 1 } })).toMatch("3 points to share out, not 1");
  expect(event.getRefusal("share", "Lois", { zones: { leftArm: 3 } })).toMatch("no such wound");
  expect(
    event.recordDeed("share", "Lois", { zones: { leftArm: 1, rightArm: 1, leftLeg: 1 } }).listZoneHitPoints("Lois"),
  ).toEqual([1, 1, 0, 1, 1]);
  expect(
    event.recordDeed("hit", "Lois", { zone: "leftArm" }).getRefusal("share", "Lois", { zones: { trunk: 1 } }),
  ).toMatch("no recovery to share");
});

it.each([true, false])("leaves the death of one who is out of the game to the Magister: %s", (dies) => {
  const event = createRunningEvent().recordDeed("outOfGame", "Lois");
  expect(event.getCharacter("Lois").condition).toMatchObject({ presence: "out", dead: false, awaitsFate: true });
  expect(event.getRefusal("ruleOnFate", "Lois", { dies })).toMatch("Only the person who runs");
  event.sendAsMagister({ type: "ruleOnFate", who: "Lois", dies });
  expect(event.getCharacter("Lois").condition).toMatchObject({ dead: dies, awaitsFate: false });
});

it("refuses a return to the game before the Magister has ruled on the death", () => {
  const event = createRunningEvent().recordDeed("outOfGame", "Lois");
  expect(event.getRefusal("comeBack", "Lois")).toMatch("must first confirm or waive");
  event.sendAsMagister({ type: "ruleOnFate", who: "Lois", dies: false });
  expect(event.recordDeed("outOfGame", "Lois").getCharacter("Lois").condition.awaitsFate).toBe(false);
  expect(event.recordDeed("comeBack", "Lois").getCharacter("Lois").condition.presence).toBe("present");
});

it("does not allow that ruling to be bypassed by checking out and in again", () => {
  const event = createRunningEvent().recordDeed("outOfGame", "Lois").recordDeed("checkOut", "Lois");
  expect(event.getRefusal("checkIn", "Lois")).toMatch("must first confirm or waive");
  event.sendAsMagister({ type: "ruleOnFate", who: "Lois", dies: false });
  expect(event.recordDeed("checkIn", "Lois").getCharacter("Lois").condition.presence).toBe("present");
});

it.each([
  ["read", "Lois", { card: "Note" }],
  ["heal", "Lois", { doer: "Lois", zone: "trunk" }],
  ["repair", "Tam", { doer: "Lois", item: "Bell" }],
  ["makeCard", "Lois", { title: "Trap", effect: "damage" }],
  ["pickUp", "Lois", { item: "Rope", from: "Tam" }],
  ["receiveItem", "Lois", { item: "Bell", from: "Tam" }],
  ["steal", "Tam", { item: "Bell", doer: "Lois" }],
  ["hit", "Tam", { zone: "trunk", doer: "Lois" }],
])("refuses %s by a character that is down", (type, characterName, fields) => {
  const tam = { arts: ["Heal", "Heal"], items: [{ name: "Rope" }, { name: "Bell" }] };
  const event = createRunningEvent([], { trunkAtZero: "down", tam }).recordDeed("drop", "Tam", { item: "Rope" });
  event.sendAsMagister({ type: "writeCard", design: { title: "Note" } });
  expect(event.adjustCharacter("Lois", { zones: { trunk: 0 } }).getRefusal(type, characterName, fields)).toMatch(
    "Lois is down",
  );
});

it("adds no Combat to an amount that is called", () => {
  const event = createRunningEvent(["Combat (swords)"]).recordDeed("hit", "Tam", {
    zone: "trunk",
    amount: 1,
    doer: "Lois",
    weapon: "swords",
  });
  expect(event.listZoneHitPoints("Tam")[0]).toBe(1);
});

it("stacks Repair and Regeneration", () => {
  const arts = ["Repair", "Repair", "Regeneration", "Regeneration", ...Array(8).fill("Health (trunk)")];
  const event = createRunningEvent(arts, { lois: { items: [{ ...MAIL, points: 5 }] } });
  event.recordDeed("hit", "Lois", { zone: "trunk", amount: 20 });
  event.recordDeed("repair", "Lois", { doer: "Lois", item: "Mail", times: 2 });
  expect(event.getCharacter("Lois").condition.items[0].wear).toEqual({ trunk: 1 });
  expect(
    event.adjustCharacter("Lois", { zones: NEAR_DEATH_ZONES }).advanceTo("14:00").listZoneHitPoints("Lois"),
  ).toEqual([1 + 11 + 6, 0, 0, 0, 0]);
});

it("defaults a protection to 1 point on the trunk", () => {
  const event = createRunningEvent([], { lois: { items: [{ name: "Coat", kind: "protection" }] } });
  for (const zone of ["leftArm", "trunk", "trunk"]) event.recordDeed("hit", "Lois", { zone });
  expect(event.listZoneHitPoints("Lois")).toEqual([1, 1, 1, 0, 1]);
  expect(event.getRefusal("damageItem", "Lois", { item: "Coat" })).toMatch("Record a hit");
  expect(event.getRefusal("hit", "Lois", { zone: "trunk", doer: "Lois" })).toMatch("someone else");
});

it("re-judges an entry with the options in force when it arrived", () => {
  const event = createRunningEvent([], { trunkAtZero: "down" })
    .advanceTo("13:50")
    .recordDeed("hit", "Lois", { zone: "trunk", amount: 2 });
  event.sendAsMagister({ type: "setOptions", options: { trunkAtZero: "dead" } });
  expect(
    event.recordDeed("hit", "Lois", { zone: "leftArm", at: parseTime("13:45") }).getCharacter("Lois").condition.dead,
  ).toBe(false);
});

it("lets the Magister bring back the dead by giving the trunk a hit point", () => {
  const event = createRunningEvent().recordDeed("hit", "Lois", { zone: "trunk", ranged: true });
  expect(event.adjustCharacter("Lois", { zones: { leftArm: 1 } }).getCharacter("Lois").condition.dead).toBe(true);
  expect(event.adjustCharacter("Lois", { zones: { trunk: 1 } }).getCharacter("Lois").condition.dead).toBe(false);
});

it("refuses a redistribution of a recovery that would kill the character", () => {
  const event = createRunningEvent([], { trunkAtZero: "down" })
    .adjustCharacter("Lois", { zones: { ...NEAR_DEATH_ZONES, trunk: 0 } })
    .advanceTo("14:00");
  event.sendAsMagister({ type: "setOptions", options: { trunkAtZero: "dead" } });
  expect(event.getRefusal("share", "Lois", { zones: { leftArm: 1, rightArm: 1, leftLeg: 1 } })).toMatch("is down");
});
