import { MAGISTER } from "../../audience.ts";
import type { Game } from "../../game.ts";
import { generateSample, getCommandSchemas } from "../../testing/fuzzing.ts";
import type { Random } from "../../testing/random.ts";
import { TestTable } from "../../testing/test-table.ts";
import type { Pack } from "../pack.ts";
import { mapPictures } from "../references.ts";

/** Few, so that two binders share some. Most mean something else in YAML, or to the numbering of copies. */
const NAMES = [
  "Rope",
  "rope",
  "Rope (2)",
  "007",
  "true",
  "null",
  "1e3",
  "a: b #c",
  "- [x]",
  "Élan",
  "鍵",
  "x".repeat(60),
];
const IDS = ["rope", "rope-2", "a", "007", "x".repeat(64), undefined, undefined, undefined];
const PROSE = [
  "",
  " ",
  "Two\nlines\n",
  "  indented\n\n\n",
  "\u00a0- a:\u00a0b\n\u00a0c",
  "```\ncode\n```",
  "tab\there\r\n",
];

/** The content of each image id that a generated binder may use. */
export const PICTURES = new Map([1, 2, 3].map((number) => [`${number}`.repeat(32), Uint8Array.of(137, number)]));

/** Creates a table whose binder is filled by random commands. Its designs are random, or variants of those in `sample`. */
export function generateBinder(game: Game, sample: Pack, random: Random) {
  const table = new TestTable(game, ["ann"]);
  const schemas = getCommandSchemas(game);
  const generate = (schema) => generateSample(schema, random, NAMES);
  const generateFields = (type) => generate(schemas.get(type));
  const pickProse = () => random.pick([...PROSE, ...NAMES]);
  const vary = (design, randomDesign) =>
    design && random.isOneIn(2) ? { ...design, name: random.pick(NAMES) } : randomDesign;
  const generateCharacter = (entries) => vary(random.pick(entries)?.design, generate(game.characters.schema));
  const pickIds = (kind) =>
    [...table.personal].flatMap(([key, { id }]) => (key.startsWith(`${kind}/`) && random.isOneIn(2) ? id : []));
  const fieldGenerators = {
    fileHero: () => ({ character: generateCharacter(sample.heroes), secretAim: random.pickOptional(pickProse()) }),
    fileNpc: () => ({
      character: generateCharacter(sample.npcs),
      reward: random.pick([undefined, { text: pickProse() }, random.pick(sample.npcs)?.reward]),
    }),
    fileItem: () => ({
      item: game.tabletop.item && vary(random.pick(sample.items)?.design, generate(game.tabletop.item)),
    }),
    writeHandout: () => ({ text: pickProse() }),
    writeRollTable: () => ({ rows: [{ text: random.pick(NAMES), weight: random.pickOptional(random.die(3)) }] }),
    writeCounter: () => ({}),
    prepareScene() {
      const { type, id, reset, ...scene } = generateFields("openScene");
      return {
        scene: { ...vary(random.pick(sample.scenes)?.scene, scene), name: random.pick(NAMES), notes: pickProse() },
        clues: pickIds("handout"),
        rollTables: pickIds("rollTable"),
      };
    },
  };
  const send = (command) =>
    table.send(
      MAGISTER,
      mapPictures(command, () => random.pick([...PICTURES.keys()])),
    );

  table.sendAsMagister({ type: "configure", name: "Quay" });
  if (random.isOneIn(2)) send(generateFields("describeWorld"));
  if (random.isOneIn(2)) send({ type: "setOptions", options: generate(game.options) });
  for (let remainingCount = 40; remainingCount > 0; remainingCount--) {
    const [type, generateOwnFields] = random.pick(Object.entries(fieldGenerators));
    send({ ...generateFields(type), id: random.pick(IDS), ...generateOwnFields() });
  }
  if (random.isOneIn(2)) table.personal.set("translations/it", { texts: { [random.pick(NAMES)]: random.pick(NAMES) } });
  return table;
}
