import { expect, it } from "vitest";
import writeXlsx from "write-excel-file/node";
import { games } from "../../games/all.ts";
import { writeCsv } from "../spreadsheet/csv.ts";
import { readRosterFixture } from "../testing/roster.ts";
import { buildRows, buildWorkbook } from "../testing/workbook.ts";
import { writeRoster } from "./write.ts";

const HEADER = "Player,Character,Corpus,Celeritas,Animus";
const createRow = (player, name, corpus, celeritas, animus, notes = []) => ({
  player,
  character: { name, corpus, celeritas, animus },
  notes,
});
const CAST = [createRow("Ines", "Nicolò; the Elder", 3, 2, 5), createRow("李明", "Владимир, Jr", 5, 3, 2)];

it.each([
  ["commas", `${HEADER}\nInes,Nicolò; the Elder,3,2,5\n李明,"Владимир, Jr",5,3,2\n`],
  [
    "semicolons, a mark, a title and empty rows",
    `\ufeffSummer, 2027, final;;\r\n;;\r\n player ;CHARACTER;corpus;Celeritas:;animus\r\nInes;"Nicolò; the Elder";3;2;5\r\n;;;;\r\n李明;Владимир, Jr; 5,0 ;3;2\r\n\r\n`,
  ],
  [
    "tabs, another order and other headings",
    "Animus\tName\tCorpus\tCeleritas\tPlayer name\r5\tNicolò;  the Elder\t3\t2\tInes\r2\tВладимир, Jr\t5\t3\t李明",
  ],
  ["exponents and full-width digits", `${HEADER}\nInes,Nicolò; the Elder,3E+00,２,5.00E+00\n李明,"Владимир, Jr",5,3,2`],
  ["the headings again halfway", `${HEADER}\nInes,Nicolò; the Elder,3,2,5\n${HEADER}\n李明,"Владимир, Jr",5,3,2,,\n`],
])("reads the same roster from %s", async (_title, text) => {
  expect(await readRosterFixture(text)).toEqual({ rows: CAST, problems: [] });
});

it("reads the sheet of a workbook that has the headings, and reports its row numbers", async () => {
  const rows = [
    [],
    ["Summer"],
    HEADER.split(","),
    ["Ines", "Nicolò; the Elder", 3, 2, 5],
    [],
    ["李明", "Владимир, Jr", 5, 3, 2],
    ["Bo", "Bad", 9, 1, 0],
  ];
  const workbook = await writeXlsx([
    { sheet: "Notes", data: [["Bring tape"]] },
    { sheet: "Cast", data: rows },
  ]).toBuffer();
  expect(await readRosterFixture(workbook)).toEqual({
    rows: CAST,
    problems: [expect.stringMatching("^7: Corpus is 9"), expect.stringMatching("^7: Animus is 0")],
  });
});

it("lists each invalid row with its cause, and keeps the valid ones", async () => {
  const rows = [
    "Ines,Good,3,2,5",
    "Bo,Strong,8,3,2",
    "Cy,Blank,4,,3",
    ",Nameless,3,2,5",
    "Di,Wordy,three,2,5",
    "INES,good,3,2,5",
    "Ed,Grey, the,3,2,5",
    "Ines,Second,3,2,5",
    "Flo,,3,2,5",
  ];
  const { rows: validRows, problems } = await readRosterFixture([HEADER, ...rows].join("\n"));
  expect(validRows.map(({ character }) => character.name)).toEqual(["Good", "Second"]);
  expect(problems).toEqual([
    expect.stringMatching("^3: .*13 of 10"),
    "4: Celeritas is missing.",
    "5: Player is missing.",
    expect.stringMatching("^6: Corpus must be a .*not three"),
    "7: This player and character are already on row 2.",
    expect.stringMatching("^8: .*6 cells under 5 headings"),
    "10: Character is missing.",
  ]);
});

it.each([
  ["", "empty"],
  ["Name,Corpus,Celeritas,Animus\n", "No column is headed Player"],
  [`${HEADER},Corpus\n`, "could be Corpus .C: Corpus; F: Corpus"],
  [`${HEADER}\nInes,"Open,3,2,5\nBo,Lost,3,2,5\n`, "^2: A quotation mark"],
  [`${HEADER}\n${"x\n".repeat(10_001)}`, "limit of 10,000 rows"],
])("reports why file %# cannot be read", async (text, reason) => {
  expect(await readRosterFixture(text)).toEqual({ rows: [], problems: [expect.stringMatching(reason)] });
});

it("rejects a non-UTF-8 encoding, a truncated workbook and an .xls file", async () => {
  expect((await readRosterFixture(Buffer.from(`${HEADER}\nInes,Nicolò,3,2,5`, "latin1"))).refused).toMatch(
    /Windows-1252.*CSV UTF-8/,
  );
  expect((await readRosterFixture(Buffer.from("PK\x03\x04 cut short"))).refused).toMatch("not an .xlsx workbook");
  expect((await readRosterFixture(Buffer.from("d0cf11e0a1b11ae1", "hex"))).refused).toMatch("old .xls");
});

it("counts on this event's experience in Moka Live, and splits Arts at commas and semicolons", async () => {
  const text =
    'Player,Name,Experience,Arts,Background\nInes,Lois,+2,"magic; Use\u00a0(locks, chests)",From afar\nBo,Pip,0,,\nCy,Greedy,1,"Magic, Heal",';
  const { rows, problems } = await readRosterFixture(text, games["moka-live"]);
  expect(rows.map(({ character }) => character)).toEqual([
    { name: "Lois", experience: 3, arts: ["magic", "Use (locks, chests)"], background: "From afar" },
    { name: "Pip", experience: 1, arts: [] },
  ]);
  expect(problems).toEqual([expect.stringMatching("^4: 2 Arts need 3 experience. With 2")]);
});

it("escapes formulas on export, and round-trips the rows and their notes", async () => {
  const rows = [
    createRow("@me", "=1+1", 3, 2, 5, [["__proto__", "+39 555"]]),
    createRow("Bo", "<b>Bo</b>", 3, 2, 5, [["Diet", "no\nnuts"]]),
  ];
  const csv = writeCsv(writeRoster(games["espresso-live"].roster, rows));
  expect(csv).toContain(`"'@me","'=1+1"`);
  expect(await readRosterFixture(csv)).toEqual({ rows, problems: [] });
});

it("writes Italian headings with semicolons, as an Italian Excel expects, and reads them back", async () => {
  const rows = [createRow("Anna", "Gerda; la Rossa", 3, 2, 5, [["Dieta", "latte, uova"]])];
  const csv = writeCsv(writeRoster(games["espresso-live"].roster, rows, "it"), "it-IT");
  expect(csv).toContain("Giocatore;Personaggio;Corpus;Celeritas;Animus;Punti Creazione;Storia;Dieta");
  expect(await readRosterFixture(csv)).toEqual({ rows, problems: [] });
});

it("reads a newcomer's empty or negative answers as no experience and no Arts", async () => {
  const text = "Player,Character,Experience,Arts\nInes,Lois,,none\nBo,Pip,0,–\nCy,Tam,N/A,Nessuna";
  const { rows, problems } = await readRosterFixture(text, games["moka-live"]);
  expect([rows.map(({ character: { experience, arts } }) => [experience, arts]), problems]).toEqual([
    Array(3).fill([1, []]),
    [],
  ]);
});

it("keeps the notes under a long heading, a repeated one and none, also through an export", async () => {
  const question = "Do you accept the code of conduct? ".repeat(12).trim();
  const { rows } = await readRosterFixture(
    `${HEADER},Other,${question},Other,,Other (2)\nInes,2.0,3,2,5,Vegan,Yes,Late,Paid,Tent`,
  );
  const notes = [
    ["Other", "Vegan"],
    [question, "Yes"],
    ["Other (2)", "Late"],
    ["9", "Paid"],
    ["Other (2) (2)", "Tent"],
  ];
  expect(rows).toEqual([createRow("Ines", "2.0", 3, 2, 5, notes)]);
  expect((await readRosterFixture(writeCsv(writeRoster(games["espresso-live"].roster, rows)))).rows).toEqual(rows);
});

it("keeps a form's own Status and Health columns as notes", async () => {
  const { rows } = await readRosterFixture(`${HEADER},Status,Health\nInes,Orsola,3,2,5,Paid,Asthma`);
  expect(rows[0].notes).toEqual([
    ["Status", "Paid"],
    ["Health", "Asthma"],
  ]);
});

it("skips rows that hold only unticked boxes, running numbers or filled-down formulas", async () => {
  const empty = Array(5).fill(undefined);
  const rows = [
    [...HEADER.split(","), "Paid", "No."],
    ["Ines", "Orsola", 3, 2, 5, true, 1],
    [...empty, false],
    [...empty, false, 3],
    [undefined, "#N/A", undefined, undefined, 0, false],
    [...empty, true],
  ];
  const roster = await readRosterFixture(buildWorkbook([{ name: "Cast", rows }]));
  expect(roster.rows.map(({ character }) => character.name)).toEqual(["Orsola"]);
  expect(new Set(roster.problems.map((problem) => problem.split(":")[0]))).toEqual(new Set(["6"]));
});

it("reports a formula error and a stray cell, and keeps the other rows", async () => {
  const rows = buildRows([HEADER.split(","), ["Ines", "Orsola", 3, 2, 5], ["Bo", "#REF!", 3, 2, 5]]);
  const strayRow = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  expect(await readRosterFixture(buildWorkbook([{ name: "Cast", rows: rows + strayRow }]))).toEqual({
    rows: [createRow("Ines", "Orsola", 3, 2, 5)],
    problems: [
      expect.stringMatching("^3: Column B: Character holds #REF!"),
      expect.stringMatching("^1048576: .*column XFD"),
    ],
  });
});

it("names the column of a note that is too long", async () => {
  const { problems } = await readRosterFixture(`${HEADER},Diet\nInes,Orsola,3,2,5,${"x".repeat(60_000)}`);
  expect(problems).toEqual(["2: Diet can have at most 10,000 characters."]);
});

it("reads factions and secret goals, and reports a faction's text that is missing its faction or differs", async () => {
  const { rows, problems } = await readRosterFixture(
    [
      `${HEADER},Fazione,Faction text,Secret goal`,
      "Ines,Orsola,3,2,5,Owls,Meet at dusk,Ring the bell",
      "Bo,Brand,3,2,5,owls,,",
      "Cy,Ulf,3,2,5,OWLS,Meet at dawn,",
      "Di,Vesna,3,2,5,,Meet at noon,",
      `Ed,Grey,3,2,5,,,${"x".repeat(2001)}`,
    ].join("\n"),
  );
  expect(rows.map(({ secrets, notes }) => [secrets, notes])).toEqual([
    [{ faction: "Owls", factionText: "Meet at dusk", goal: "Ring the bell" }, []],
    [{ faction: "owls", factionText: "", goal: "" }, []],
  ]);
  expect(problems).toEqual([
    expect.stringMatching("^4: OWLS has another Faction text on row 2"),
    "5: This row has a Faction text, but no Faction.",
    "6: Secret goal can have at most 2,000 characters.",
  ]);
  expect((await readRosterFixture(writeCsv(writeRoster(games["espresso-live"].roster, rows, "it")))).rows).toEqual(
    rows,
  );
});
