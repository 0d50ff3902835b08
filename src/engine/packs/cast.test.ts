import { expect, it } from "vitest";
import { readPack } from "../../formats/pack/read.ts";
import { loadShippedPack } from "../../server/packs/shipped.ts";
import { SHIPPED_PACK_FILES } from "../../server/packs/testing/shipped-files.ts";
import { getEncounterSchemas, isSimulatable } from "../../simulation/encounter-schemas.ts";
import { getPackCast } from "./cast.ts";

it("translates a pack's cast, and leaves out its aims, rewards and backgrounds", async () => {
  const packFile = await loadShippedPack("last-coffee");
  expect(JSON.stringify(packFile.pack)).toMatch(/"secretAim".*"reward"/);
  const cast = getPackCast(packFile, "it");
  expect(cast.npcs.map(({ name }) => name)).toContain("Guardia");
  expect(JSON.stringify(cast)).not.toMatch(/"(secretAim|reward|background)"/);
});

it("lists once each NPC that only a scene or an effect defines, after the library's", async () => {
  const scores = "corpus: 3, celeritas: 2, animus: 2";
  const text = `game: espresso
name: The Toll Bridge
npcs: [{ name: Guard, ${scores} }]
scenes:
  - name: The gate
    npcs: [{ character: { name: Brute, ${scores}, background: A secret } }, { character: Guard }]
  - name: The yard
    npcs: [{ character: { name: Brute, ${scores} } }]
    triggers: [{ on: enter, effects: [{ addNpcs: { character: { name: Dog, ${scores} } } }] }]`;
  const { npcs } = getPackCast(await readPack({ text }), "en");
  expect(npcs.map(({ name }) => name)).toEqual(["Guard", "Brute", "Dog"]);
  expect(JSON.stringify(npcs)).not.toContain("A secret");
});

it("gives valid members of an encounter, for every shipped pack whose game has fights", async () => {
  const packFiles = SHIPPED_PACK_FILES.filter(({ game }) => isSimulatable(game));
  expect(packFiles.length).toBeGreaterThan(3);
  for (const packFile of packFiles) {
    const { game, options, heroes, npcs } = getPackCast(packFile, "it");
    const sides = [heroes, npcs].map((members, index) => ({ name: `Side ${index}`, members }));
    expect(getEncounterSchemas(packFile.game).encounter.safeParse({ game, options, sides }).error).toBeUndefined();
  }
});
