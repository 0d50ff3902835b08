import { MAGISTER } from "../../../../engine/audience.ts";
import type { Move } from "../../../../engine/testing/property-config.ts";
import type { Random } from "../../../../engine/testing/random.ts";
import { DOOR_STATES, getDoorId } from "../../../../map/grid.ts";
import { ATTITUDES } from "../../attitudes.ts";
import type { ArsCommand } from "../rules/schemas.ts";
import type { ArsState, Character } from "../rules/state.ts";
import { generateItem } from "./item-generator.ts";
import type { RulesetFixture } from "./ruleset-fixture.ts";

export const PLAYERS = ["ann", "bob", "cat"];

/** Generates a move for a likely actor. Players also try the ids and names of hidden entities. */
export function generateMove(fixture: RulesetFixture, state: ArsState, random: Random): Move {
  const activeCharacter = state.characters.find(({ id }) => id === state.fight?.turn);
  const livingCharacters = state.characters.filter(({ dead }) => !dead);
  const actor =
    (random.isOneIn(2) && activeCharacter) || random.pick(random.isOneIn(8) ? state.characters : livingCharacters);
  const { playerCommands, magisterCommands, disruptiveCommands } = createGenerators(fixture, state, random, actor);
  const generators = random.isOneIn(25) ? disruptiveCommands : random.isOneIn(3) ? magisterCommands : playerCommands;
  const type = random.pick(Object.keys(generators));
  const authorizedSeat = generators === playerCommands ? (actor?.seat ?? MAGISTER) : MAGISTER;
  const usesRandomSeat = type === "createCharacter" || type === "claimCharacter" || random.isOneIn(6);
  const seat = usesRandomSeat ? random.pick([MAGISTER, ...PLAYERS]) : authorizedSeat;
  return {
    seat,
    command: { type, ...generators[type](seat) },
    dice: random.pickOptional([random.pickInteger(0, fixture.ruleset.die)], 20),
  };
}

function createGenerators(fixture: RulesetFixture, state: ArsState, random: Random, actor: Character | undefined) {
  const pickRandom = random.pick.bind(random);
  const pickOptional = random.pickOptional.bind(random);
  const { ruleset, heroes, npcs, scenes } = fixture;
  const pickItemDesign = () => generateItem(fixture, random);
  const extras = fixture.createExtraGenerators(state, random, actor);
  const characterId = actor?.id;
  const pickReference = (seat: string, entities: { id: string; name: string }[]) =>
    pickRandom(entities)?.[seat !== MAGISTER && random.isOneIn(3) ? "name" : "id"];
  const pickCharacter = (seat: string) => pickReference(seat, state.characters);
  const pickThing = (seat: string) => pickReference(seat, state.things);
  const pickTarget = (seat: string) => (random.isOneIn(5) ? pickThing : pickCharacter)(seat);
  const pickItem = () => pickRandom(actor?.items ?? [])?.id;
  const pickAttitude = () => pickRandom(ATTITUDES);
  const pickNearbySpace = (radius: number, { x, y } = actor?.at ?? { x: 3, y: 3 }) => ({
    x: Math.max(0, x + random.pickInteger(-radius, radius)),
    y: Math.max(0, y + random.pickInteger(-radius, radius)),
  });
  const pickOverride = (seat: string, value: unknown) => pickOptional(value, seat === MAGISTER ? 4 : 40);
  const generateActionFields = (seat: string) => ({
    who: characterId,
    held: pickOptional(pickRandom(actor?.held ?? [])),
    waive: pickOverride(seat, true),
  });
  const generateModifier = () => ({ name: "Luck", value: random.pickInteger(-3, 3) });
  const generateRollFields = (seat: string) => ({
    ...generateActionFields(seat),
    ...extras.means,
    items: pickOptional([pickItem()], 6),
    modifiers: pickOverride(seat, [generateModifier()]),
  });
  const generateTargetedFields = (seat: string) => ({
    ...generateRollFields(seat),
    distance: pickOptional(random.die(9), 4),
    secret: pickOverride(seat, true),
  });
  const pickDoor = () => pickRandom((state.scene.grid?.doors ?? []).map(getDoorId));
  const generateDoorFields = (seat: string) => ({ ...generateActionFields(seat), door: pickDoor() });
  const generateCondition = () => ({
    name: pickRandom(["Dazed", "Blessed"]),
    modifier: pickOptional(random.pickInteger(-2, 2)),
    attitude: pickOptional(pickAttitude()),
    turns: pickOptional(random.die(2)),
  });
  const pickRequest = (kinds: string[]) => pickRandom(state.requests.filter(({ kind }) => kinds.includes(kind)));

  const playerCommands = {
    ...extras.playerCommands,
    createCharacter: () => ({
      character: { ...pickRandom(Object.values(heroes)), items: pickOptional([pickItemDesign()]) },
    }),
    claimCharacter: (seat) => ({ who: pickCharacter(seat) }),
    writeBackground: () => ({ who: characterId, background: `Chapter ${random.die(9)}` }),
    setPortrait: () => ({
      who: characterId,
      portrait: pickOptional(`${random.die(9)}`.repeat(32)) ?? null,
      icon: "wolf",
    }),
    test: (seat) => ({
      ...generateTargetedFields(seat),
      attitude: pickAttitude(),
      target: pickOptional(pickTarget(seat)),
      reason: pickOptional("Climb"),
    }),
    attack: (seat) => ({
      ...generateTargetedFields(seat),
      target: (state.scene.grid?.doors && random.isOneIn(4) && pickDoor()) || pickTarget(seat),
      kind: pickRandom(["melee", "ranged", "ranged"]),
    }),
    contest: (seat) => ({
      ...generateTargetedFields(seat),
      against: pickCharacter(seat),
      attitude: pickAttitude(),
      theirs: pickOptional(pickAttitude()),
    }),
    help: (seat) => ({
      ...generateRollFields(seat),
      ...pickRandom([{ test: pickRandom(state.tests)?.id }, { ally: pickCharacter(seat) }]),
    }),
    search: generateRollFields,
    examine() {
      const searcher = state.characters.find(({ id }) => id === pickRequest(["search"])?.who) ?? actor;
      return { who: searcher?.id, spaces: [pickNearbySpace(1, searcher?.at ?? undefined)] };
    },
    answer: () => ({
      who: pickRequest(["test", "contest"])?.who ?? characterId,
      attitude: pickOptional(pickAttitude()),
    }),
    move: (seat) => ({ ...generateActionFields(seat), to: state.scene.grid ? pickNearbySpace(2) : undefined }),
    rest: (seat) => ({ who: characterId, fully: pickOptional(true, 4), waive: pickOverride(seat, true) }),
    endTurn: () => ({ who: characterId }),
    openDoor: generateDoorFields,
    closeDoor: generateDoorFields,
    pickLock: generateDoorFields,
    use: (seat) => ({ ...generateTargetedFields(seat), item: pickItem(), target: pickOptional(pickTarget(seat)) }),
    equip: (seat) => ({ ...generateActionFields(seat), item: pickItem() }),
    unequip: (seat) => ({ ...generateActionFields(seat), item: pickItem() }),
    give: (seat) => ({ ...generateActionFields(seat), item: pickItem(), to: pickCharacter(seat) }),
    pickUp: (seat) => ({ ...generateActionFields(seat), thing: pickThing(seat) }),
    drop: (seat) => ({ ...generateActionFields(seat), item: pickItem() }),
    buy: (seat) => ({
      who: characterId,
      item: random.isOneIn(3) ? pickItemDesign().name : pickItemDesign(),
      waive: pickOverride(seat, true),
    }),
  };
  const magisterCommands = {
    ...extras.magisterCommands,
    fileItem: () => ({ item: pickItemDesign(), forSale: !random.isOneIn(3) }),
    grantPoints: () => ({ seat: pickRandom(PLAYERS), points: pickRandom([null, null, ruleset.powerLevels.expert]) }),
    addNpcs: () => ({
      character: pickRandom(Object.values(npcs)),
      count: pickOptional(2, 4),
      hidden: random.isOneIn(2),
    }),
    reveal: (seat) => ({ who: [pickCharacter(seat)] }),
    hide: () => ({ who: characterId }),
    askForTest: () => ({
      who: [characterId],
      attitude: pickAttitude(),
      reason: pickOptional("Listen"),
      ...extras.asking,
      secret: pickOptional(true),
    }),
    dismissRequest: () => ({ request: pickRandom(state.requests)?.id }),
    award: () => ({ who: [characterId], coins: random.pick([5, 40, -20]) }),
    grantModifier: () => ({ who: characterId, ...generateModifier() }),
    clearModifiers: () => ({ who: characterId }),
    startFight: () => ({}),
    playTurn: () => ({ who: state.fight?.turn ?? characterId }),
    giveTurn: (seat) => ({ who: pickCharacter(seat) }),
    moveUp: (seat) => ({ who: pickCharacter(seat) }),
    damage: (seat) => ({
      who: pickCharacter(seat),
      amount: random.die(9 * ruleset.scale),
      ignoreArmour: pickOptional(true),
    }),
    heal: (seat) => ({ who: pickCharacter(seat), amount: random.die(4) }),
    set: () => ({
      who: characterId,
      ...pickRandom([
        { [pickRandom([...ATTITUDES, "hitPoints", "mana", "coins"])]: random.pickInteger(0, 9 * ruleset.scale) },
        {
          derived: {
            [pickRandom(ruleset.derivedFields.filter((value) => value !== "coins"))]: pickRandom([null, 0, 2, 7]),
          },
        },
        ruleset.spansBySize ? {} : { span: random.die(3) },
        { side: pickRandom(["party", "foes", "wild"]) },
        {
          spent: pickOptional(random.pickInteger(0, 3)),
          held: ruleset.holdableActions.length > 0 ? pickOptional(pickRandom([[], [3], [3, 2]])) : undefined,
        },
      ]),
    }),
    recast: () => ({
      who: characterId,
      ...pickRandom([{ name: "Stranger" }, { seat: pickRandom([null, ...PLAYERS]) }]),
    }),
    grantItem: () => ({ who: characterId, item: pickItemDesign() }),
    changeItem: () => ({
      who: characterId,
      item: pickItem(),
      to: pickItemDesign(),
      armourLeft: pickOptional(random.die(6)),
    }),
    removeItem: () => ({ who: characterId, item: pickItem() }),
    addCondition: () => ({ who: characterId, ...generateCondition() }),
    setDoor: () => ({
      door: pickDoor(),
      state: pickOptional(pickRandom(DOOR_STATES)),
      secret: pickOptional(random.isOneIn(3)),
    }),
    paintFog: () => ({ areas: [{ ...pickNearbySpace(3), width: 2, height: 3 }], explored: random.isOneIn(2) }),
    endEffect() {
      const bearer = state.characters.find(({ effects }) => effects.length > 0);
      return { who: bearer?.id, effect: bearer?.effects[0].id };
    },
    place: (seat) => ({ what: pickRandom([pickCharacter, pickThing])(seat), at: pickNearbySpace(1) }),
    addThing: () => ({
      ...pickRandom([
        { name: "Clue" },
        { name: "Pit", trap: { damage: 2, condition: generateCondition() } },
        { item: pickItemDesign() },
        ...(extras.things ?? []),
      ]),
      at: pickOptional(pickNearbySpace(1)),
      hidden: pickOptional(false),
    }),
    revealThing: (seat) => ({ thing: pickThing(seat) }),
    removeThing: (seat) => ({ thing: pickThing(seat) }),
    resumeStory: () => ({}),
  };
  const disruptiveCommands = {
    remove: () => ({ who: characterId }),
    endFight: () => ({}),
    endStory: () => ({}),
    openScene: () => pickRandom(scenes),
    describeScene: () =>
      pickRandom([{ notes: "Soon" }, { grid: null }, { grid: { width: random.pickInteger(2, 9), height: 5 } }]),
    setOptions: () => ({
      options: pickRandom([
        { fewestSuccesses: 1 },
        { actionPenalties: [1, 0, -5] },
        { freeGear: true },
        { shopOnly: random.isOneIn(2) },
        ...(extras.options ?? []),
      ]),
    }),
  };
  type CommandGenerators = Partial<Record<ArsCommand["type"] | "setOptions" | "fileItem", (seat: string) => object>>;
  return { playerCommands, magisterCommands, disruptiveCommands } satisfies Record<string, CommandGenerators>;
}
