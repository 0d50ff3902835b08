import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SCREEN } from "../../engine/audience.ts";
import { getDueTime } from "../../engine/commands/due.ts";
import { createStep } from "../../util/steps.ts";
import { createHostedAdventure } from "../testing/hosted-adventure.ts";
import { LogQuery } from "./log/log-query.ts";

const repeatLine = (length: number, buildLine: (index: number) => string) =>
  Array.from({ length }, (_, index) => buildLine(index)).join("\n");

/** Everything that depends on `secret` is unreachable, closed or a flag. `extraCount` adds scenes and choices. */
const buildAdventure = (secret: string, extraCount: number) => `game: espresso
name: The Toll Bridge
heroes:
  - { name: Ada, corpus: 5, celeritas: 3, animus: 2 }
  - { name: Bo, corpus: 4, celeritas: 4, animus: 2 }
npcs: [{ name: ${secret}, corpus: ${2 + extraCount}, celeritas: 2, animus: 2 }]
handouts: [{ name: The notice, text: Toll is due }, { name: ${secret} map, text: ${secret} }]
counters: [{ name: ${secret} count, isPublic: false }]
translations: { it: { The gate: Il cancello, ${secret} crypt: Cripta ${secret} } }
scenes:
  - id: gate
    name: The gate
    hints: [{ text: Beware of ${secret}, control: scene, when: { flag: never } }]
    choices:
      - { text: Find ${secret}, when: { flag: never }, effects: [{ goTo: crypt }] }
${repeatLine(extraCount, (index) => `      - { text: Open ${index}, when: { flag: never }, effects: [{ goTo: cell${index} }] }`)}
      - { text: Read, once: true, effects: [{ setFlag: ${secret} }, { showHandout: The notice }] }
      - { text: Climb, test: { attitude: celeritas }, success: [{ goTo: yard }], failure: [{ changeCounter: ${secret} count }] }
      - { text: Fight, when: { flag: ${secret} }, effects: [{ goTo: yard }] }
      - { text: Leave, effects: [{ end: The toll stands, outcome: bad }] }
  - id: yard
    name: The yard
    npcs: [{ character: { name: Brute, corpus: 2, celeritas: 6, animus: 2 }, hidden: false }]
    triggers:
      - { on: enter, effects: [{ startFight: true }] }
      - { on: victory, when: { flag: never }, effects: [{ end: ${secret} wins }] }
      - { on: victory, effects: [{ goTo: gate }] }
  - { id: crypt, name: ${secret} crypt, npcs: [{ character: ${secret} }], handouts: [${secret} map] }
${repeatLine(extraCount, (index) => `  - { id: cell${index}, name: ${secret} cell ${index} }`)}
`;

const TWINS = [buildAdventure("Wyrm", 0), buildAdventure("Lich", 3)];

/** These name the first twin's secrets, so their refusals must not differ between the twins. */
const PROBES = [
  { type: "choose", choice: "Find Wyrm" },
  { type: "startAdventure", scene: "Wyrm crypt" },
  { type: "openPrepared", scene: "Wyrm crypt" },
  { type: "showHandout", handout: "Wyrm map", to: "everyone" },
  { type: "attack", who: "Ada", target: "Wyrm" },
  { type: "autoplayHero", who: "Wyrm" },
  { type: "releaseHero", who: "Wyrm" },
];
const COMMANDS = [
  ...["Read", "Climb", "Fight", "Leave"].map((choice) => ({ type: "choose", choice })),
  ...["Ada", "Bo"].flatMap((who) => ["answer", "autoplayHero", "claimCharacter"].map((type) => ({ type, who }))),
  ...["undo", "goBack", "restartAdventure", "startAdventure"].map((type) => ({ type })),
];

/** Plays `commands` as both players. Returns all that they and the shared screen received, with ids numbered. */
async function recordMessages(text: string, commands: readonly object[]): Promise<string> {
  // Fragments are sorted by id, so the twins need the same ones.
  let idCount = 0;
  const overrides = { paceMs: 0, generateId: () => `generated${idCount++}` };
  const { dependencies, host, anna, luca, connect, send } = await createHostedAdventure(text, overrides);
  idCount = 1000;
  const screen = { seat: SCREEN, ...(await host.keys.shareScreen(anna.seat, { action: "renew" })) };
  const devices = [await connect(anna), await connect(luca, "it"), await connect(screen)];
  const isStepDue = () => host.readInSteps((source) => createStep(() => getDueTime(source) === 0));
  const responses = [];
  const opening = [{ type: "createCharacter", preset: "Ada" }, { type: "startAdventure" }];
  for (const [index, command] of [...opening, ...commands].entries())
    for (const grant of [anna, luca]) {
      responses.push(await send(grant, command), await host.previewCommands(grant.seat, PROBES));
      if (index === opening.length) for (const probe of PROBES) responses.push(await send(grant, probe));
      while (await isStepDue()) await sleep(1);
    }
  for (const [index, grant] of [anna, luca].entries()) {
    const query = new LogQuery(dependencies.store, host.record, host.game, { seat: grant.seat, language: "en" });
    responses.push(await query.search("Wyrm"), await Array.fromAsync(await query.streamRecap({})));
    const reconnected = await connect(grant, index === 0 ? undefined : "it");
    // Retraction gives a connected device the log that a new one reads from the store.
    expect(devices[index].log.slice(-reconnected.log.length)).toEqual(reconnected.log);
    responses.push(reconnected.received);
  }
  const received = devices.flatMap((device) => device.received);
  expect(received.join()).not.toMatch(/Wyrm|Lich/);
  expect(dependencies.errors).toEqual([]);

  const entries = (await Array.fromAsync(dependencies.store.readLog(anna.table, { after: 0, before: 1e9 }))).flat();
  const entryIds = new Set(entries.map(({ id }) => id));
  const numbersById = new Map<string, number>();
  return JSON.stringify([received, responses], undefined, 1).replace(/[\w-]{12,14}/g, (word) =>
    entryIds.has(word) || /^[0-9a-f]{12}$/.test(word) ? `id${numbersById.getOrInsert(word, numbersById.size)}` : word,
  );
}

test("twin adventures that differ in unreached scenes, closed choices and flags send the same messages", async () => {
  const fightAndGoBack = [COMMANDS[0], COMMANDS[2], { type: "autoplayHero", who: "Ada" }, { type: "goBack" }];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...COMMANDS), { minLength: 4, maxLength: 12 }), async (commands) => {
      expect(await recordMessages(TWINS[0], commands)).toBe(await recordMessages(TWINS[1], commands));
    }),
    { numRuns: 8 * Number(process.env.PROPERTY_EFFORT ?? 1), examples: [[fightAndGoBack]] },
  );
}, 120_000);
