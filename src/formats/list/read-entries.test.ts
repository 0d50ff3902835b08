import * as fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { englishTranslator } from "../../games/translators.ts";
import { createTestFormat, readDesigns, summariseLines } from "../testing/lists.ts";
import { resolveDuplicates } from "./duplicates.ts";
import { readEntries } from "./read-entries.ts";
import { formatUnreadLines } from "./structure.ts";

const itemFormat = createTestFormat("espresso", "item", {
  iconLabels: { bow: "Arco", crossbow: "Balestra", key: "Chiave" },
});
const readLines = (text: string) => readEntries(text, itemFormat);
const readItems = (text: string) => readDesigns("espresso", "item", text);
const readNpcs = (text: string, context?) => readDesigns("espresso", "npc", text, context);

const LONGBOW = { name: "Longbow", attitude: "celeritas", bonus: 3, price: 3 };
const MAIL = { name: "Mail shirt", armour: 2, price: 4 };

describe("a list of items", () => {
  it.each(
    Object.entries({
      "spreadsheet cells":
        "Name\tAttitude\tBonus\tArmour\tPrice\r\nLongbow\tceleritas\t3\t\t3\r\nMail shirt\t\t\t2\t4\r\n",
      "cells with no header": "Longbow\tceleritas\t3\t3\nMail shirt\tarmour 2\t\t4",
      "cells with an empty first column and row numbers":
        "\t#\tItem\tBonus\tArmour\tCost\n\t1\tLongbow\tCeleritas +3\t\t3\n\t2\tMail shirt\t-\t2\t4",
      "CSV with a title, blank rows and units":
        "\ufeffArms, and the like,,,\n,,,,\nNAME,ATTITUDE,BONUS,ARMOR,PRICE (GP)\n\nLongbow,CELERITAS,+3,,3 gp\n,,,,\nMail shirt,,,2.0,4 crowns",
      "Italian CSV": "sep=;\nprezzo;nome;attitudine;bonus;armatura\n3,00;Longbow;celeritas;3;\n4 denari;Mail shirt;;;2",
      "quoted CSV with no header": '"Longbow","celeritas","+3","3"\n"Mail shirt","armour 2","4"',
      "two Markdown tables":
        "## Weapons\n\n| Weapon | Stats | Price |\n|:--|---|--:|\n| **Longbow** | celeritas +3 | 3 |\n\nArmour\n\n| Kind | Armour | Price |\n|-|-|-|\n| Mail shirt | 2 | 4 |",
      "a Markdown table of unknown headings":
        "| What | How | How much |\n|---|---|---|\n| Longbow | celeritas +3 | 3 |\n| Mail shirt | armour 2 | 4 |",
      "plain lines": "Longbow, celeritas +3, 3\nMail shirt, armour 2, 4",
      "bullets under a title":
        "The smith’s stock\n- Longbow (celeritas +3), 3 coins\n- **Mail shirt**: 2 armour; price: 4",
      "a word processor’s bullets": "For sale:\n•\tLongbow – +3 Celeritas – 3 crowns\n•\tMail shirt - armatura 2 - 4",
      "a numbered list": "Items\n1. Longbow celeritas+3 3\n2) Mail shirt: armour=2, cost 4",
    }),
  )("is read from %s", (_form, text) => {
    expect(readItems(text)).toEqual([LONGBOW, MAIL]);
  });

  it.each([
    ["Rope", { name: "Rope" }],
    ["Rope, 2, long, sturdy and light", { name: "Rope", price: 2, effect: "long, sturdy and light" }],
    ["Rope (silk, 20 m), 2", { name: "Rope (silk, 20 m)", price: 2 }],
    ["Spear, corpus or celeritas +1", { name: "Spear", attitude: ["corpus", "celeritas"], bonus: 1 }],
    ["Cursed ring, animus −2", { name: "Cursed ring", attitude: "animus", bonus: -2 }],
    ["Tonic, healing 3, single use", { name: "Tonic", healing: 3, singleUse: true }],
    [
      "Hook, corpus +1, purpose: climbing",
      { name: "Hook", attitude: "corpus", bonus: 1, purpose: "climbing", tool: true },
    ],
    ["Potion no. 9, 5", { name: "Potion no. 9", price: 5 }],
    ["Habeas corpus, 5", { name: "Habeas corpus", price: 5 }],
    ['"Leather armour 2", 5', { name: "Leather armour 2", price: 5 }],
    ['6" nail, 1', { name: '6" nail', price: 1 }],
    ["Bomb, stuns for 2d6 turns", { name: "Bomb", effect: "stuns for 2d6 turns" }],
  ])("reads %j", (text, design) => {
    expect(readItems(text)).toEqual([design]);
  });

  it.each([
    ["Longbow, celeritas, 3", /^3 could be any of these: Bonus, Price/],
    ["Mail, 2, 6", /not clear what 2, 6 are/],
    ["Longbow, celertas +3, 3", /“celertas \+3” is not understood/],
    ["Longbow, +3", /bonus needs an attitude/],
    ["Leather armour 2", /“armour 2” could be part of the name/],
    ["Rope 2", /“2” could be part of the name/],
    ["Sword +1, corpus +2", /Bonus is given twice/],
    ["Crown, 1,000", /“1,000” is not understood/],
    ["Crown, price: a lot", /Price is “a lot”, but must be a whole number/],
    ["Name;Price\nCrown;1.000", /Price is “1.000”, but must be a whole number/],
    ["Name;Price\nCrown;3 sp", /Price is “3 sp”/],
    ["Name,Price\nRope,2,silk", /“silk” is under no heading/],
    ["3, celeritas +3, Longbow", /name comes first/],
    ['"Longbow, 3', /quote is not closed/],
    ["Name,Price\n,2", /no name/],
    [`${"x".repeat(61)}, 2`, /name .*60/],
  ])("says why %j cannot be read", (text, reason) => {
    expect(readItems(text)).toEqual([expect.stringMatching(reason)]);
  });

  it("reports a column that it does not read, and the heading that may be meant", () => {
    const [header] = readLines("Name,Prise,Weight\nRope,2,5");
    expect(englishTranslator.tell(header.notice)).toBe(
      "These columns are not read: Prise and Weight. Did you mean Price?",
    );
  });

  it("does not take a first line of labels, or of a name alone, for a header or a title", () => {
    expect(readItems("Flask, single use, tool\nRope, 2")).toHaveLength(2);
    expect(readItems("Rope\nLongbow, celeritas +3, 3")).toEqual([{ name: "Rope" }, LONGBOW]);
  });

  it("does not take a row of units for a header, or a row of totals for an item", () => {
    expect(readItems("Name,Armour,Price\n,-,$\nMail shirt,2,4\nTOTAL,2,4")).toEqual([expect.any(String), MAIL]);
  });

  it("reads whether an item is secret, and infers its icon from its name", () => {
    const entries = summariseLines(
      readLines("Longbow\nHeavy crossbow, secret\nMonkey, for sale\nArco corto\nPass, icon: key"),
    );
    expect(entries.map(({ icon, forSale }) => [icon, forSale])).toEqual([
      ["bow", undefined],
      ["crossbow", false],
      [undefined, true],
      ["bow", undefined],
      ["key", undefined],
    ]);
  });

  it("keeps the lines that have an issue, with their header, so that they read the same again", () => {
    const lines = readLines('Stock\nName,Price,Notes\nRope,2\nCrown,dear,"Gold,\nand heavy"\nTorch,1\nAxe,?');
    const unreadText = formatUnreadLines(lines);
    expect(unreadText).toBe('Name,Price,Notes\nCrown,dear,"Gold,\nand heavy"\nAxe,?');
    expect(lines.map(({ lineNumber }) => lineNumber)).toEqual([1, 2, 3, 4, 6, 7]);
    expect(readItems(unreadText)).toEqual(summariseLines(lines).filter((entry) => typeof entry === "string"));
  });

  it("adds no name twice, and replaces the binder's entry only on request", () => {
    const existing = { id: "a", name: "ROPE" };
    const resolve = (shouldReplace) =>
      summariseLines(resolveDuplicates(readLines("Rope\nAxe\naxe"), [existing], shouldReplace));
    expect(resolve(false)).toMatchObject(["The binder already has “Rope”.", {}, "“axe” is already on line 2."]);
    expect(resolve(true)[0].existing).toBe(existing);
  });

  it("reads back any table that a spreadsheet writes", async () => {
    const text = fc.stringMatching(/^[A-Z][a-zè ,;"|]{0,12}[xz]$/).map((value) => value.replace(/ +/g, " "));
    const item = fc.record({ name: text, price: fc.nat(999), effect: text }, { noNullPrototype: true });
    await fc.assert(
      fc.property(
        fc.array(item, { minLength: 1 }),
        fc.constantFrom("\t", ",", ";"),
        fc.boolean(),
        (items, delimiter, quotes) => {
          expect(readItems(Papa.unparse(items, { delimiter, quotes }))).toEqual(items);
        },
      ),
    );
  });

  it("accounts for every line that has a letter or a digit, whatever the text", async () => {
    const fragments = [
      "Rope",
      "Name",
      "Price",
      "corpus",
      "+3",
      "2",
      " ",
      ", ",
      ";",
      "\t",
      "|",
      '"',
      "(",
      ")",
      ":",
      "- ",
      "**",
      "\n",
      "\n",
    ];
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...fragments), { maxLength: 40, size: "max" }), (parts) => {
        const text = parts.join("");
        const keepWords = (value: string) => value.replace(/[^\p{L}\d]/gu, "");
        expect(
          keepWords(
            readLines(text)
              .map(({ source }) => source)
              .join(""),
          ),
        ).toBe(keepWords(text));
      }),
      { numRuns: 500 },
    );
  });
});

describe("a list of NPCs", () => {
  const brute = { name: "Brute", corpus: 6, celeritas: 2, animus: 1 };

  it.each([
    "Brute 6/2/1",
    "* Brute (6 / 2 / 1)",
    "Brute: 6, 2, 1",
    "Brute 6 2 1",
    "Brute\t6\t2\t1",
    "Brute animus 1 corpus 6 celeritas 2",
    "Brute, 6 Corpus, 2 Celeritas, 1 Animus",
    "PNG;Animus;Corpus;Celeritas\nBrute;1;6;2",
    "Nome | Valori\nBrute | 6/2/1",
  ])("reads %j", (text) => {
    expect(readNpcs(text)).toEqual([brute]);
  });

  it("equips an NPC from the binder, and keeps other text as its background", () => {
    expect(readNpcs("Brute 6/2/1, longbow, owes money, reward: a key", { items: [LONGBOW] })).toEqual([
      { ...brute, items: [LONGBOW], background: "owes money" },
    ]);
    expect(readNpcs("Brute 6/2/1, items: Axe")).toEqual([
      expect.stringMatching(/Items is “Axe”, but must be the names/),
    ]);
  });

  it("does not guess a missing value", () => {
    expect(readNpcs("Brute 6/2")).toEqual([
      expect.stringMatching(/^6, 2 are too few values for Corpus, Celeritas, Animus/),
    ]);
    expect(readNpcs("Brute")).toEqual([expect.stringMatching(/corpus is missing/)]);
  });
});
