import { expect, test } from "vitest";
import { buildUniversalVtt } from "../../src/formats/testing/universal-vtt.ts";
import { getCliError, getCliJson, writeTempFile } from "../support/command-line.ts";

const createDoor = (x: number) => ({ from: { x, y: 2 }, to: { x, y: 3 }, state: "closed", secret: false }) as const;
const FILE_TEXT = JSON.stringify(buildUniversalVtt({ width: 8, height: 6, doors: [createDoor(4), createDoor(3.9)] }));

test("the JSON of a map is a grid whose doors a script opens by name", () => {
  const grid = getCliJson("map", writeTempFile(FILE_TEXT));
  const steps = [
    { do: "openScene", grid },
    { do: "createCharacter", character: { name: "Alba", corpus: 5, celeritas: 3, animus: 2 }, at: { x: 3, y: 2 } },
    { do: "openDoor", who: "Alba", door: "Door D3 (2)" },
  ];
  const { state } = getCliJson("play", writeTempFile(JSON.stringify({ game: "espresso", steps })));
  expect(state.scene.grid.doors).toMatchObject([
    { id: "4,2:4,3", name: "Door D3", state: "closed" },
    { id: "3.9,2:3.9,3", name: "Door D3 (2)", state: "open" },
  ]);
});

test("a cut map file is refused with its name and the location", () => {
  expect(getCliError("map", writeTempFile(FILE_TEXT.slice(0, 14)))).toMatch(
    /file\.yaml: .*cut short.*line 1, column 15/,
  );
});
