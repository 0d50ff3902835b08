import { ok } from "node:assert";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { getDefaultContent } from "../../../server/packs/testing/default-content.ts";
import { PLAYERS } from "../../ars/tabletop/testing/command-generators.ts";
import { createTabletopPropertyConfig } from "../../ars/tabletop/testing/property-config.ts";
import { toArtName } from "../rules/arts.ts";
import { moka } from "../rules/index.ts";
import { mokaRuleset } from "../rules/ruleset.ts";

const { heroes: HEROES, items: GEAR, npcs: NPCS, scenes: SCENES } = getDefaultContent("moka");

const ARTS = Object.values(HEROES).flatMap(({ arts }) => arts);

function createMokaGenerators({ characters, things, scene }, random, actor) {
  const characterId = actor?.id;
  const pickWaiver = (seat) => (seat === "magister" ? random.pickOptional(true) : undefined);
  const ownArt = toArtName(random.pick(actor?.arts.length ? actor.arts : ARTS));
  const generateBody = () => ({
    size: random.pickOptional(random.die(10)),
    material: random.pickOptional(random.pick(["glass", "iron", "brass"])),
  });
  const pupil = characters.find(({ lesson }) => lesson)?.id ?? characterId;
  return {
    playerCommands: {
      run: (seat) => ({
        who: characterId,
        to: scene.grid ? { x: random.die(8) - 1, y: random.die(5) - 1 } : undefined,
        waive: pickWaiver(seat),
      }),
      teach: (seat) => ({ who: characterId, pupil: random.pick(characters)?.id, art: ownArt, waive: pickWaiver(seat) }),
      learn: (seat) => ({ who: pupil, waive: pickWaiver(seat) }),
      endLesson: () => ({ who: characterId }),
    },
    magisterCommands: {
      award: () => ({
        who: random.pick([[characterId], characters.filter(({ npc }) => !npc).map(({ id }) => id)]),
        experience: random.pick([20, 45, -10]),
        coins: random.pickOptional(15),
      }),
      setArt: () => ({ who: characterId, art: { ...random.pick(ARTS), value: random.pick([0, 15, 60]) } }),
      reshape: () => ({
        who: characterId,
        ...generateBody(),
        race: random.pickOptional("Elf"),
        traits: random.pickOptional([{ name: "Wings" }]),
      }),
      remeasure: () => ({}),
      // Lessons are often interrupted, so the Magister also sends these commands, with limits waived.
      learn: () => ({ who: pupil, waive: true }),
      teach: () => ({ who: characterId, pupil: random.pick(characters)?.id, art: ownArt, waive: true }),
      setObject: () => ({
        thing: random.pick(things)?.id,
        ...generateBody(),
        hitPoints: random.pickOptional(random.pickInteger(0, 3)),
      }),
    },
    means: { art: random.pickOptional(random.pick([ownArt, null]), 5), hands: random.pickOptional(2, 5) },
    asking: { art: random.pickOptional(toArtName(random.pick(ARTS))) },
    things: [{ name: "Vase", size: 2, material: "glass", hollow: true }],
    options: [
      { hitPoints: "corpus" },
      { restMana: "pool" },
      { materials: { organic: 3, brass: 30 } },
      { materials: {} },
    ],
  };
}

export const propertyConfig = createTabletopPropertyConfig({
  game: moka,
  ruleset: mokaRuleset,
  scenes: SCENES,
  gear: GEAR,
  heroes: HEROES,
  npcs: NPCS,
  createExtraGenerators: createMokaGenerators,
  getOfferCommands: ({ at }) => ({ run: { type: "run", to: at ?? undefined }, learn: { type: "learn" } }),
  getMaxima: ({ size, multiplier, corpus, animus }) => ({
    hitPoints: multiplier === null ? corpus * 2 : size * multiplier,
    mana: Math.floor(animus * 0.3 + 1e-9),
  }),
  buildSheetVariation: (characterId, variant) => [
    {
      type: "reshape",
      who: characterId,
      material: ["glass", "stone"][variant - 1],
      race: `Kind ${variant}`,
      traits: [],
    },
    { type: "setArt", who: characterId, art: { ...ARTS[variant], value: 30 * variant } },
    { type: "award", who: [characterId], experience: variant === 1 ? -9999 : 40 },
  ],
  secrets: {
    "another player's Arts and experience": ({ state }, random) => {
      const hero = random.pick(state.characters.filter(({ seat }) => seat !== null));
      const toMagisterMove = (command) => ({ seat: "magister", command });
      const buildSheetMoves = (value) => [
        toMagisterMove({ type: "award", who: [hero.id], experience: value || -9999 }),
        toMagisterMove({ type: "setArt", who: hero.id, art: { ...ARTS[0], value } }),
      ];
      return (
        hero && {
          hiddenFrom: PLAYERS.filter((seat) => !isPlayedBy(hero, seat)),
          firstMoves: buildSheetMoves(40),
          secondMoves: buildSheetMoves(0),
          isDisclosedBy: ({ command }, { events }) =>
            (command.type === "teach" && command.who === hero.id) ||
            events.some(({ type, who }) => type === "characterSeated" || (type === "tested" && who === hero.id)),
        }
      );
    },
  },
  checkInvariants({ characters, things, fight }) {
    for (const { experience, arts, lesson, held, dead, hidden } of characters) {
      ok(experience >= 0 && arts.every(({ value }) => value > 0), "experience and Arts are never negative");
      ok(held.length === 0, "no actions are held");
      const teacher = characters.find(({ id }) => id === lesson?.teacher);
      ok(
        !lesson || (!fight && !dead && !hidden && teacher && !teacher.dead && !teacher.hidden),
        "a lesson has an active teacher and pupil",
      );
    }
    ok(
      things.every(({ broken, item }) => !broken || !item),
      "a broken thing has no item",
    );
  },
});
