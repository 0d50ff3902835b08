import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { englishTranslator } from "../../games/translators.ts";
import { readClassList } from "./read-class-list.ts";
import { listShortNames, resolveNamesakes, splitByGroup, splitIntoTeams } from "./teams.ts";

const NAMES = ["Anna Rossi", "Marco Bianchi", "Sara Khan", "Niccolò D’Amico"];
const PAIRS = NAMES.map((name) => name.split(" "));

const listChildren = (lines) => lines.flatMap((line) => (line.kind === "entry" ? line.entry : []));
const listIssues = (lines) =>
  lines.flatMap((line) => (line.kind === "issue" ? englishTranslator.tell(line.issue) : []));
const readNames = (text: string, isSurnameFirst = false) =>
  listChildren(readClassList(text, isSurnameFirst)).map(({ name }) => name);
const formatRows = (formatRow) => PAIRS.map(([first, last], index) => formatRow(first, last, index + 1)).join("\n");

describe("a pasted class list", () => {
  it.each([
    ["one name to a line", NAMES.join("\n")],
    ["Windows line ends and blank rows", `\ufeff${NAMES.join(" \r\n\r\n")}\r\n`],
    ["a blank row after the first name", NAMES.join("\n").replace("\n", "\n\n")],
    ["commas", NAMES.join(", ")],
    ["a sentence", `${NAMES.slice(0, 3).join(", ")} and ${NAMES[3]}.`],
    ["two to a line", `${NAMES[0]}, ${NAMES[1]},\n${NAMES[2]}, ${NAMES[3]}`],
    ["semicolons and addresses", NAMES.map((name, index) => `${name} <p${index}@school.example>`).join("; ")],
    ["one row of a spreadsheet", NAMES.join("\t")],
    ["numbering", formatRows((first, last, number) => `${number}. ${first} ${last}`)],
    ["numbering with no space", formatRows((first, last, number) => `${number})${first} ${last}`)],
    ["bullets under a title", `Dragons\n${formatRows((first, last) => `- ${first} ${last}`)}`],
    ["a title and a total", `Class 5B\n${NAMES.join("\n")}\nTotal: 4`],
    ["a heading", `Pupils\n${NAMES.join("\n")}`],
    ["Surname, Name", formatRows((first, last) => `${last}, ${first}`)],
    ["numbered Surname, Name", formatRows((first, last, number) => `${number}. ${last}, ${first}`)],
    ["numbered and quoted Surname, Name", formatRows((first, last, number) => `${number}. "${last}, ${first}"`)],
    ["Surname, Name with semicolons", formatRows((first, last) => `${last}, ${first}`).replaceAll("\n", "; ")],
    ["untitled columns", formatRows((first, last, number) => `${number}\t${first}\t${last}\t12/0${number}/2016\tF`)],
    ["untitled CSV", formatRows((first, last, number) => `${number},${first},${last}`)],
    [
      "a register",
      `Registro 2027\n\nN.;Cognome;Nome;Nato il\n${formatRows((first, last, number) => `${number};${last};${first};1/1/16`)}`,
    ],
    [
      "a quoted CSV column",
      `Student,Email\n${formatRows((first, last) => `"${last}, ${first}",${first}@school.example`)}`,
    ],
    ["a heading that puts the surname first", `Cognome e nome\n${formatRows((first, last) => `${last} ${first}`)}`],
    [
      "a Markdown table",
      `| Last name | First name |\n|---|---|\n${formatRows((first, last) => `| ${last} | ${first} |`)}`,
    ],
  ])("is read from %s", (_title, text) => {
    const lines = readClassList(text);
    expect(listIssues(lines)).toEqual([]);
    expect(listChildren(lines).map(({ name, firstName }) => [name, firstName])).toEqual(
      NAMES.map((name) => [name, name.split(" ")[0]]),
    );
    expect(splitByGroup(listChildren(lines))).toHaveLength(1);
  });

  it.each([" ", "\t"])("puts the surname last on request, if %j separates it", (separator) => {
    expect(
      readNames(
        formatRows((first, last) => last + separator + first),
        true,
      ),
    ).toEqual(NAMES);
  });

  it("keeps a surname's particle with it", () => {
    expect(readNames("De Luca Maria Chiara\nRossi Gian Marco\nAnna R.", true)).toEqual([
      "Maria Chiara De Luca",
      "Gian Marco Rossi",
      "Anna R.",
    ]);
  });

  it.each([
    ["titles", "Class 5B\nRed team\nAnna\nMarco\n\nBlue team\nSara\nLuca"],
    ["titles with a colon", "Red team:\n- Anna\n- Marco\nBlue team:\n- Sara\n- Luca"],
    ["one line each", "Red team: Anna, Marco\nBlue team: Sara e Luca"],
    ["a column", "Name\tTeam\nAnna\tRed team\nSara\tBlue team\nMarco\tred team\nLuca\tBlue team"],
    ["an untitled column", "Anna,Red team\nSara,Blue team\nMarco,Red team\nLuca,Blue team"],
    ["a column for each", "Red team\tBlue team\nAnna\tSara\nMarco\tLuca"],
  ])("has teams as %s", (_title, text) => {
    const teams = splitByGroup(listChildren(readClassList(text)));
    expect(teams.map((team) => [team[0].group, ...team.map(({ name }) => name)])).toEqual([
      ["Red team", "Anna", "Marco"],
      ["Blue team", "Sara", "Luca"],
    ]);
  });

  it.each([
    ["Anna\n#REF! 4711", "does not look like a name"],
    [NAMES.concat(NAMES).join(" "), "at most 56 characters"],
    ["Name\tTeam\nAnna\tRed\n\tBlue", "no name"],
    ["Anna\tMaria\tRossi\nLuca\tPaolo\tNeri", "which column"],
  ])("says why %j cannot be read", (text, reason) => {
    expect(listIssues(readClassList(text))[0]).toMatch(reason);
  });

  it("converts names in capitals, and retains mixed case and initials", () => {
    const children = listChildren(readClassList("D'ANGELO, MARIA CHIARA\nDE LUCA, Niccolò\nMcKay, LI\nJJ"));
    expect(children.map(({ name }) => name)).toEqual(["Maria Chiara D'Angelo", "Niccolò De Luca", "Li McKay", "JJ"]);
  });

  it.each([" ", "\t"])("reads a surname in capitals before a first name, separated by %j", (separator) => {
    const rows = ["ROSSI/Anna", "DE LUCA/Maria Chiara", "D'ANGELO/Émile", "JJ/Smith", "Sara/KHAN"];
    const children = listChildren(readClassList(rows.join("\n").replaceAll("/", separator)));
    expect(children.map(({ firstName }) => firstName)).toEqual([
      "Anna",
      "Maria Chiara",
      "Émile",
      expect.stringMatching(/^jj$/i),
      "Sara",
    ]);
  });

  it("numbers a second child of one name, and rejects one who is listed already", () => {
    const lines = resolveNamesakes(readClassList("Anna\nMarco\nanna"), ["MARCO"]);
    expect(listChildren(lines).map(({ name }) => name)).toEqual(["Anna", "anna 2"]);
    expect(listIssues(lines)).toEqual([expect.stringContaining("Marco is already listed")]);
  });

  it("shortens each name as far as it stays unique", () => {
    const children = listChildren(readClassList("Anna Rossi\nAnna Bianchi\nAnna Russo\nMarco Neri"));
    expect(listShortNames(children)).toEqual(["Anna Rossi", "Anna B", "Anna Russo", "Marco"]);
  });

  it("never throws, whatever is pasted", async () => {
    const piece = fc.constantFrom("Anna", "Name", "Team", " ", "\n", "\t", ",", ";", ":", '"', "|", "1.", "@", "-");
    await fc.assert(fc.property(fc.array(piece), (pieces) => Array.isArray(readClassList(pieces.join("")))));
  });

  it("is split into teams that keep every child, and differ in size by at most one", async () => {
    const property = fc.property(fc.integer({ min: 1, max: 250 }), fc.integer({ min: 1, max: 250 }), (size, count) => {
      const members = [...new Array(size).keys()];
      const teams = splitIntoTeams(members, count);
      const sizes = teams.map((team) => team.length);
      expect([teams.flat(), teams.length]).toEqual([members, Math.min(size, count)]);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    });
    await fc.assert(property);
  });
});
