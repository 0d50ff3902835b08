import { expect, test } from "vitest";
import { getCliError, getCliJson, getCliOutput, writeTempFile } from "../support/command-line.ts";

const TOLL_BRIDGE = `game: espresso
name: The Toll Bridge
heroes:
  - { name: Rogar, corpus: 5, celeritas: 3, animus: 2, items: [{ name: Sword, attitude: corpus, bonus: 2 }] }
scenes:
  - name: The gate
    choices:
      - text: Climb the wall
        when: { not: { flag: alarm } }
        test: { attitude: celeritas }
        success: [{ goTo: The yard }]
        failure: [{ setFlag: alarm }]
      - { text: Go home, effects: [{ end: The toll stands, outcome: bad }] }
  - name: The yard
    npcs: [{ character: { name: Brute, corpus: 6, celeritas: 2, animus: 2, items: [{ name: Hide, armour: 3 }] }, hidden: false }]
    triggers:
      - { on: enter, effects: [{ startFight: true }] }
      - { on: victory, effects: [{ end: The bridge is free }] }
translations:
  it: { The gate: Il cancello, The toll stands: Il pedaggio resta }
`;
/** The exact chance that Rogar wins the duel, from `sim --exact`. */
const DUEL_CHANCE = 0.597953505711566;

test("playtest returns the same result for any worker count, and agrees with the exact chances", () => {
  const file = writeTempFile(TOLL_BRIDGE);
  const runs = 20_000;
  const [singleWorker, threeWorkers] = ["1", "3"].map((workers) =>
    getCliJson("playtest", file, "--runs", `${runs}`, "--workers", workers),
  );
  expect({ ...threeWorkers, seconds: 0 }).toEqual({ ...singleWorker, seconds: 0 });
  const { endings, defeats, stuck } = singleWorker;
  expect(endings.map(({ name }) => name)).toEqual(["The toll stands", "The bridge is free"]);
  expect([endings[0].count + endings[1].count + defeats, stuck]).toEqual([runs, 0]);
  expect(Math.abs(endings[0].count / runs - 0.85)).toBeLessThan(0.01);
  expect(Math.abs(endings[1].count / runs - 0.15 * DUEL_CHANCE)).toBeLessThan(0.008);
});

test("playtest prints its report and a run in the reader's language", () => {
  const args = ["playtest", writeTempFile(TOLL_BRIDGE), "--language", "it"];
  expect(getCliOutput(...args, "--runs", "50")).toMatch(/Il pedaggio resta +\d+,\d+% +\d+ +brutta fine/);
  expect(getCliOutput(...args, "--replay", "2")).toMatch(/^Partita 2, con seme 1\n\n— Il cancello —\n➤ /);
});

test("playtest names the cause of bad input", () => {
  const file = writeTempFile(TOLL_BRIDGE);
  expect(getCliError("playtest", file, "--tactic", "bravely")).toMatch(/“bravely” is not a tactic.*nearest/);
  expect(getCliError("playtest", file, "--difficulty", "brutal")).toMatch(/--difficulty.*easy, normal, hard/);
  expect(getCliError("playtest", writeTempFile("game: espresso\nname: Empty\n"))).toContain("no scene");
});
