import { describe, expect, it } from "vitest";
import { TestTable } from "../../engine/testing/test-table.ts";
import { games } from "../../games/all.ts";
import { createTestFormat, readDesigns } from "../testing/lists.ts";
import { foldKeyword } from "./columns.ts";

describe.each(Object.values(games).filter((game) => game.tabletop))("$title", (game) => {
  describe.each(game.tabletop.item ? ["npc", "item"] : ["npc"])("a list of %ss", (kind) => {
    const { examples, columns } = createTestFormat(game.id, kind);

    it.each(Object.entries(examples))("has an example in %s that the table accepts", (_language, text) => {
      const designs = readDesigns(game.id, kind, text);
      expect(designs.map(({ name }) => text.includes(name))).toEqual(text.split("\n").map(() => true));
      const table = new TestTable(game);
      const entries = designs.map((design) => (kind === "item" ? { item: design } : { character: design }));
      table.sendAsMagister({ type: "fileEntries", [`${kind}s`]: entries });
      expect(table.personal.size).toBe(designs.length);
    });

    it("gives no heading to two columns", () => {
      const headings = columns.flatMap((column) => [...new Set(column.headings.map(foldKeyword))]);
      expect(headings).toEqual([...new Set(headings)]);
    });
  });
});

it.each([
  [
    "moka",
    "item",
    "Sciabola, spade +10, ferro, taglia 4, 20",
    {
      name: "Sciabola",
      art: { verb: "Melee attack", subject: "swords" },
      bonus: 10,
      material: "iron",
      size: 4,
      price: 20,
    },
  ],
  [
    "moka",
    "npc",
    "Name\tCorpus\tCeleritas\tAnimus\tArts\nScout\t20\t35\t25\tbows 15, Hide 20",
    {
      ...{ name: "Scout", corpus: 20, celeritas: 35, animus: 25 },
      arts: [
        { verb: "Ranged attack", subject: "bows", attitude: "celeritas", value: 15 },
        { verb: "Hide", attitude: "celeritas", value: 20 },
      ],
    },
  ],
  [
    "trinity",
    "item",
    "Cudgel, force d6, to wound",
    { name: "Cudgel", kind: "material", force: "d6", purpose: "to wound" },
  ],
  ["trinity", "item", "Cudgel", expect.stringMatching(/die/)],
  [
    "trinity",
    "npc",
    "Thug 3/2/1 d8/d6/d4, Leg-breaker d6",
    {
      ...{ name: "Thug", force: 3, grace: 2, speed: 1, physicality: "d8", intellect: "d6", sociality: "d4" },
      resources: [{ name: "Leg-breaker", kind: "experience", die: "d6" }],
    },
  ],
  [
    "arc",
    "npc",
    "Nome,Fisico,Importanza,Tratti\nSgherro,++,comparsa,Randello (+); Annoiato",
    {
      name: "Sgherro",
      importance: "Goon",
      characteristics: [{ name: "Physique", rank: 2 }, { name: "Randello", rank: 1 }, { name: "Annoiato" }],
    },
  ],
  ["cappuccino", "item", "Magic lantern, lamp", { name: "Magic lantern", picture: "lamp" }],
  [
    "cappuccino",
    "npc",
    "Name\tPhrase 1\tPhrase 2\nGoblin\tMine, all mine!\tRun!",
    { name: "Goblin", phrases: [{ name: "Mine, all mine!" }, { name: "Run!" }] },
  ],
  ["cappuccino", "npc", "Owl: Whoo, whoo goes there?", { name: "Owl", phrases: [{ name: "Whoo, whoo goes there?" }] }],
])("%s reads the %s %j", (gameId, kind, text, design) => {
  expect(readDesigns(gameId, kind, text)).toEqual([design]);
});
