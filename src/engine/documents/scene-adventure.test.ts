import { expect, test } from "vitest";
import { englishTranslator } from "../../games/translators.ts";
import { MAGISTER } from "../audience.ts";
import { createAdventureTable } from "../testing/adventure-table.ts";
import { listDocuments } from "./documents.ts";

const PACK = `game: espresso
name: Test
heroes: [{ name: Ada, corpus: 5, celeritas: 3, animus: 2 }]
handouts: [{ id: map, name: Old map }]
counters: [{ id: doom, name: Doom clock }]
`;
const createChoices = (...effects) => [{ text: "Go", effects }];

async function createBinder() {
  const context = await createAdventureTable(PACK);
  const buildCommand = (name, fields) => ({ type: "prepareScene", scene: { name }, ...fields });
  return {
    ...context,
    prepareScene: (name, fields) => context.send(buildCommand(name, fields)),
    getRefusal: (fields) => englishTranslator.tell(context.table.send(MAGISTER, buildCommand("Gate", fields)).refused),
    getScene: (name) => listDocuments(context.table.personal, "prepared").find((scene) => scene.name === name),
  };
}

test("scenes that refer to each other by name are linked by id, and play starts in the first", async () => {
  const { table, send, prepareScene, getScene } = await createBinder();
  prepareScene("Yard", { choices: createChoices({ goTo: "cellar" }, { goTo: "Attic" }) });
  prepareScene("Cellar", { choices: createChoices({ goTo: "Yard" }) });
  prepareScene("Attic", { choices: createChoices({ goTo: "Attic" }) });
  const [yardId, cellarId, atticId] = ["Yard", "Cellar", "Attic"].map((name) => getScene(name).id);
  expect(["Yard", "Cellar", "Attic"].map((name) => getScene(name).adventure.choices)).toEqual([
    createChoices({ goTo: cellarId }, { goTo: atticId }),
    createChoices({ goTo: yardId }),
    createChoices({ goTo: atticId }),
  ]);
  send({ type: "startAdventure" });
  send({ type: "choose", choice: "Go" });
  expect(table.table.adventure.visitedIds).toEqual([yardId, cellarId, atticId]);
});

test("a scene that is named as another's id does not take over its references", async () => {
  const { prepareScene, getScene } = await createBinder();
  prepareScene("Gate", { choices: createChoices({ goTo: "yard" }) });
  prepareScene("Courtyard", { id: "yard" });
  prepareScene("Yard", {});
  expect(getScene("Gate").adventure.choices).toEqual(createChoices({ goTo: "yard" }));
});

test("an omitted list is kept, and an empty one is removed", async () => {
  const { prepareScene, getScene } = await createBinder();
  const hints = [{ text: "Pick one", control: "choices", when: { not: { counter: "doom clock" } } }];
  prepareScene("Gate", { id: "gate", choices: createChoices({ showHandout: "Old map" }), hints });
  prepareScene("Gate", { id: "gate" });
  expect(getScene("Gate").adventure.choices).toEqual(createChoices({ showHandout: "map" }));
  prepareScene("Gate", { id: "gate", choices: [] });
  expect(getScene("Gate").adventure).toEqual({ hints: [{ ...hints[0], when: { not: { counter: "doom" } } }] });
  prepareScene("Gate", { id: "gate", hints: [] });
  expect(getScene("Gate").adventure).toBeUndefined();
});

test("a scene can be saved again after its handout is deleted", async () => {
  const { send, prepareScene, getScene } = await createBinder();
  const choices = createChoices({ showHandout: "map" });
  prepareScene("Gate", { id: "gate", choices });
  send({ type: "throwAway", kind: "handout", paper: "map" });
  prepareScene("Old gate", { id: "gate", choices });
  expect(getScene("Old gate").adventure).toEqual({ choices });
});

test.each([
  [{ choices: createChoices({ showHandout: "Letter" }) }, /Letter/],
  [{ choices: createChoices({ changeCounter: "Alarm" }) }, /Alarm/],
  [{ choices: createChoices({ goTo: "Gate", narrate: "Two" }) }, /Each effect does one thing/],
  [{ choices: [{ text: "Climb", test: { attitude: "luck" } }] }, /attitude/],
  [{ triggers: [{ on: "condition" }] }, /condition needs when/],
])("refuses %j, and stores nothing", async (fields, expectedMessage) => {
  const { getRefusal, getScene } = await createBinder();
  expect(getRefusal(fields)).toMatch(expectedMessage);
  expect(getScene("Gate")).toBeUndefined();
});
