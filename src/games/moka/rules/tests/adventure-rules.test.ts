import { expect, test } from "vitest";
import { startAdventure } from "../../../ars/tabletop/testing/adventure.ts";
import { englishTranslator } from "../../../translators.ts";

const PACK = `game: moka
name: Test
heroes:
  - { name: Ada, corpus: 40, celeritas: 30, animus: 30 }
  - { name: Bo, corpus: 30, celeritas: 30, animus: 40, arts: [{ verb: Swim, attitude: corpus, value: 25 }] }
scenes:
  - name: River
    choices: [{ text: Cross, test: { attitude: corpus, art: { verb: Swim }, modifier: -10 }, success: [{ end: Dry }] }]
`;

test("a choice's test counts its Art and its modifier", async () => {
  const { table, send, getAdventure, getCharacter, getState } = await startAdventure(PACK);
  const { label, bestHeroId } = getAdventure().choices[0].test;
  expect([englishTranslator.tell(label), bestHeroId]).toEqual(["Corpus −10 · Swim", getCharacter("Bo").id]);
  const choiceTest = { attitude: "corpus", art: { verb: "Swim" }, modifier: -10 };
  expect(table.game.tabletop.adventure.rateTest(getState(), bestHeroId, choiceTest)).toBeCloseTo(0.45);
  send({ type: "choose", choice: "Cross" });
  send({ type: "answer", who: "Bo" }, [45]);
  expect(getAdventure().ending.name).toBe("Dry");
});

test.each([
  [20, 1],
  [0, 0],
])("a pupil that plays itself, with %i experience, ends its lesson with %i Arts", async (experience, artCount) => {
  const { send, getCharacter } = await startAdventure(PACK, { playsHeroes: true });
  send({ type: "award", who: experience ? ["Ada", "Bo"] : ["Bo"], experience: 20 });
  send({ type: "teach", who: "Bo", pupil: "Ada", art: { verb: "Swim" } });
  expect([getCharacter("Ada").lesson, getCharacter("Ada").arts.length]).toEqual([null, artCount]);
});
