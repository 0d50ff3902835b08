import { expect, it } from "vitest";
import { englishTranslator } from "../../games/translators.ts";
import { readEncounter } from "./encounter-file.ts";

const FILES = {
  "rogar.yaml": "game: espresso\nname: Rogar\ncorpus: 30\nceleritas: 3\nanimus: 2",
  "typo.yaml": "game: espresso\nname: Typo\ncorpse: 5\nceleritas: 3\nanimus: 2",
  "elf.yaml": "game: moka\nname: Elf\ncorpus: 20\nceleritas: 40\nanimus: 40",
};
const BRUTE = "{ name: Brute, corpus: 6, celeritas: 2, animus: 2 }";
const buildEncounterFile = (member, extraLines = "") =>
  `game: espresso\nsides:\n  - { name: A, members: [${BRUTE}] }\n  - name: B\n    members:\n      - ${member}\n${extraLines}`;

const readWithFixtures = (text) => readEncounter(text, (path) => FILES[path]);
const formatProblems = (text) =>
  readWithFixtures(text).then(
    () => "",
    ({ problems }) => problems.map(({ line, message }) => `${line}: ${englishTranslator.tell(message)}`).join("\n"),
  );

it("accepts members inline, by path, or by path with overrides, with any values and in any letter case", async () => {
  const { scenario } = await readWithFixtures(
    buildEncounterFile("rogar.yaml\n      - { File: rogar.yaml, Count: '2' }", "    TACTIC: Keep at range"),
  );
  expect(scenario.state.characters.map(({ name, corpus, side }) => [name, corpus, side])).toEqual([
    ["Brute", 6, "A"],
    ["Rogar", 30, "B"],
    ["Rogar 1", 30, "B"],
    ["Rogar 2", 30, "B"],
  ]);
  expect([...scenario.tactics.values()]).toEqual(["melee", "keep-at-range", "keep-at-range", "keep-at-range"]);
});

it.each([
  [buildEncounterFile("{ name: X, corpse: 1, celeritas: 1, animus: 1 }"), /^6: .*corpse.*corpus/],
  [buildEncounterFile("{ name: X, celeritas: 1, animus: 1 }"), /^6: .*corpus/],
  [buildEncounterFile("{ name: X, corpus: lots, celeritas: 1, animus: 1 }"), /^6: .*corpus.*lots/],
  [buildEncounterFile(BRUTE, "    tactic: flee"), /^7: .*melee.*flee/],
  [buildEncounterFile("7"), /^6: /],
  [buildEncounterFile("[]"), /^6: /],
  [buildEncounterFile(""), /^6: /],
  [buildEncounterFile("typo.yaml"), /^6: typo.yaml, line 3: .*corpse/],
  [buildEncounterFile("elf.yaml"), /^6: elf.yaml, line 1: .*moka.*espresso/],
  [buildEncounterFile(BRUTE).replace("name: B\n", "name: a\n"), /same name/],
  [buildEncounterFile(BRUTE.replace(" }", ", count: 300 }")), /^6: .*300/],
  [buildEncounterFile(BRUTE.replace(" }", ", at: { x: 9, y: 0 } }"), "grid: { width: 4, height: 4 }"), /^6: /],
  [
    buildEncounterFile(
      BRUTE,
      "grid:\n  width: 4\n  height: 4\n  walls:\n    - { from: { x: 1, y: 0 }, to: { x: .nan, y: 4 } }",
    ),
    /^11: /,
  ],
  [`game: espresso\nsides:\n  - { name: A, members: [${BRUTE}] }\n  - { name: B }`, /^4: .*nobody/],
  [`game: espresso\nsides:\n  - { name: A, members: [${BRUTE}] }`, /^2: .*sides.*2/],
  ["game: arc\nsides: []", /^1: .*espresso, moka and trinity/],
])("reports the problem and its line (%#)", async (text, problem) => {
  expect(await formatProblems(text)).toMatch(problem);
});
