import { MAGISTER } from "../../../../engine/audience.ts";
import { isPlayedBy } from "../../../../engine/characters/players.ts";
import type { Move, SecretGenerator, StatePair } from "../../../../engine/testing/property-config.ts";
import { listRuns } from "../../../../map/space-set.ts";
import type { ArsState } from "../rules/state.ts";
import { PLAYERS } from "./command-generators.ts";
import { createDungeon, VAULT_X } from "./dungeon.ts";
import type { RulesetFixture } from "./ruleset-fixture.ts";

type DisclosurePredicate = StatePair<ArsState>["isDisclosedBy"];

const toMagisterMoves = (...commands): Move[] => commands.map((command) => ({ seat: MAGISTER, command }));
const createHiddenPair = (firstCommands, secondCommands, isDisclosedBy?: DisclosurePredicate) => ({
  hiddenFrom: PLAYERS,
  firstMoves: toMagisterMoves(...firstCommands),
  secondMoves: toMagisterMoves(...secondCommands),
  isDisclosedBy,
});
const isReferencedBy = ({ command }: Move, { id }) => Object.values(command).includes(id);

/** True if something is revealed, or the Magister makes a hidden entity interact with a visible one or a door. */
const isDisclosure: DisclosurePredicate = (move, { events }, { characters, things }) => {
  if (events.some(({ type }) => /^(character(Revealed|Sighted)|rewardGranted|thingRevealed|trapSprung)$/.test(type)))
    return true;
  const involvedEntities = [...characters, ...things].filter((entity) => isReferencedBy(move, entity));
  if (events.some(({ type }) => type === "doorChanged")) return involvedEntities.some(({ hidden }) => hidden);
  if (!["attack", "use", "cast", "give", "pickUp"].includes(move.command.type)) return false;
  return involvedEntities.some(({ hidden }) => hidden) && involvedEntities.some(({ hidden }) => !hidden);
};

function pickRandomSpace({ scene: { grid } }: ArsState, random) {
  return grid ? { x: random.die(grid.width) - 1, y: random.die(grid.height) - 1 } : undefined;
}

const listVisibleCharacters = (state: ArsState) => state.characters.filter(({ hidden, dead }) => !hidden && !dead);
const listVisibleNpcs = (state: ArsState) =>
  listVisibleCharacters(state).filter(({ npc, seat }) => npc && seat === null);

export const createSecrets = ({
  ruleset,
  gear,
  npcs,
  buildSheetVariation,
}: RulesetFixture): Record<string, SecretGenerator<ArsState>> => ({
  "whether hidden NPCs exist": ({ state }, random) => {
    const hiddenNpcs = Object.values(npcs).filter(() => random.isOneIn(2));
    const addCommands = hiddenNpcs.map((character) => ({
      type: "addNpcs",
      character,
      at: pickRandomSpace(state, random),
    }));
    return createHiddenPair(addCommands, [], isDisclosure);
  },

  "a hidden NPC's name, values and position": ({ state }, random) => {
    const buildAddCommands = (character) => [{ type: "addNpcs", character, at: pickRandomSpace(state, random) }];
    return createHiddenPair(
      buildAddCommands(Object.values(npcs)[0]),
      buildAddCommands(Object.values(npcs).at(-1)),
      isDisclosure,
    );
  },

  "whether an NPC hid or left": ({ state }, random) => {
    const characterId = random.pick(listVisibleNpcs(state))?.id;
    return (
      characterId &&
      createHiddenPair([{ type: "hide", who: characterId }], [{ type: "remove", who: characterId }], isDisclosure)
    );
  },

  "an NPC's sheet": ({ state }, random) => {
    const npc = random.pick(listVisibleNpcs(state));
    if (!npc) return undefined;
    const buildSheetCommands = (size, item) => [
      { type: "set", who: npc.id, corpus: size, animus: size, coins: size, mana: size, hitPoints: 600 + size },
      { type: "set", who: npc.id, derived: { hitPoints: 1000, ...(ruleset.getLoad && { load: size - 1 }) } },
      { type: "grantItem", who: npc.id, item },
      ...(buildSheetVariation?.(npc.id, size === 1 ? 1 : 2) ?? []),
    ];
    const isNpcInvolved: DisclosurePredicate = (move, { events }) =>
      (move.seat === MAGISTER && isReferencedBy(move, npc)) ||
      events.some(({ type, who }) => type === "tested" && who === npc.id);
    return createHiddenPair(buildSheetCommands(1, gear.Sword), buildSheetCommands(9, gear.Mend), isNpcInvolved);
  },

  "a secret roll": ({ state }, random) => {
    const [who, against] = [
      random.pick(listVisibleCharacters(state))?.id,
      random.pick(listVisibleCharacters(state))?.id,
    ];
    const roll = { who, attitude: "animus", secret: true };
    return (
      who && createHiddenPair([{ ...roll, ...(who === against ? { type: "test" } : { type: "contest", against }) }], [])
    );
  },

  "hidden things": ({ state }, random) => {
    const buildAddThing = () => ({ type: "addThing", item: gear.Dagger, at: pickRandomSpace(state, random) });
    return createHiddenPair([buildAddThing(), buildAddThing()], [], isDisclosure);
  },

  "what lies in unexplored spaces": (_table, random) => {
    const buildCommands = (picture: string) => {
      const pickPoint = () => ({ x: VAULT_X + random.pickInteger(0, 6) / 2, y: random.pickInteger(0, 12) / 2 });
      const pickSpace = () => ({ x: VAULT_X + random.pickInteger(0, 2), y: random.pickInteger(0, 5) });
      const innerWalls = [0, 1, 2].map(() => ({ from: pickPoint(), to: pickPoint() }));
      const innerDoor = { from: { x: VAULT_X + 2, y: 1 }, to: { x: VAULT_X + 2, y: random.pickInteger(2, 4) } };
      const grid = createDungeon(random.isOneIn(2));
      grid.walls.push(...innerWalls);
      grid.doors.unshift(innerDoor);
      const map = { picture: picture.repeat(32), x: 0, y: 0, width: grid.width, height: grid.height };
      const character = random.pick(Object.values(npcs));
      return [
        { type: "openScene", grid: { ...grid, map, props: [{ kind: "chest", at: pickSpace() }] } },
        { type: "addNpcs", character, hidden: false, at: pickSpace() },
        { type: "addThing", item: gear.Dagger, hidden: false, at: pickSpace() },
        { type: "addNpcs", character: Object.values(npcs)[0], hidden: false, at: { x: 6, y: 2 } },
      ];
    };
    const isVaultInvolved: DisclosurePredicate = (move, entry, state) =>
      !state.scene.grid?.fog ||
      entry.events.some(
        ({ type, spaces }) => type === "spacesExplored" && listRuns(spaces).some(({ x, width }) => x + width > VAULT_X),
      ) ||
      // The Magister may act on what differs, and a search may find the secret door.
      (move.seat === MAGISTER &&
        (move.command.door !== undefined || (move.command.to ?? move.command.at)?.x >= VAULT_X)) ||
      [...state.characters, ...state.things].some(
        (entity) => entity.hidden && move.seat === MAGISTER && JSON.stringify(move.command).includes(entity.id),
      ) ||
      entry.events.some(({ wasSecret, type }) => wasSecret || type === "gridSet" || type === "sceneSuspended");
    return createHiddenPair(buildCommands("a"), buildCommands("b"), isVaultInvolved);
  },

  "the scene's notes": () => createHiddenPair([{ type: "describeScene", notes: "The butler did it" }], []),

  "another player's background": ({ state }, random) => {
    const hero = random.pick(state.characters.filter(({ seat }) => seat !== null));
    if (!hero) return undefined;
    return {
      hiddenFrom: PLAYERS.filter((seat) => !isPlayedBy(hero, seat)),
      firstMoves: [{ seat: hero.seat, command: { type: "writeBackground", who: hero.id, background: "A spy" } }],
      secondMoves: [],
      isDisclosedBy: (_move, { events }) => events.some(({ type }) => type === "characterSeated"),
    };
  },
});
