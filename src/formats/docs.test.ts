import { expect, test } from "vitest";
import { readCharacter } from "./character/character-file.ts";
import { readEncounter } from "./encounter/encounter-file.ts";
import { readPack } from "./pack/read.ts";
import { playScript } from "./script/script-file.ts";

const pages = import.meta.glob("../../docs/{*,commands/*}.md", { eager: true, query: "?raw", import: "default" });
const samples = Object.entries(pages).flatMap(([path, page]) =>
  [...page.matchAll(/```yaml\n(game: .*?)```/gs)].map(([, text]) => ({ page: path.replace("../../", ""), text })),
);

const buildCharacterFile = (name) => `{ game: espresso, name: ${name}, corpus: 5, celeritas: 3, animus: 2 }`;

test.each(samples)("a sample file in $page parses and runs", async ({ text }) => {
  if (/^steps:/m.test(text)) expect((await playScript(text)).entries).not.toEqual([]);
  else if (/^sides:/m.test(text))
    expect((await readEncounter(text, buildCharacterFile)).encounter.sides).not.toEqual([]);
  else if (/^scenes:/m.test(text)) expect((await readPack({ text })).pack.scenes).not.toEqual([]);
  else expect(text).toContain((await readCharacter(text)).character.name);
});
