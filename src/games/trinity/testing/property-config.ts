import { ok } from "node:assert";
import { MAGISTER } from "../../../engine/audience.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import type { PropertyTestConfig } from "../../../engine/testing/property-config.ts";
import { getDefaultContent } from "../../../server/packs/testing/default-content.ts";
import { listAvailableCancels } from "../rules/challenge/cancelling.ts";
import { canAct, getChallengeContext } from "../rules/challenge/challenge-context.ts";
import { findPendingTask } from "../rules/challenge/tasks.ts";
import { CONSEQUENCE_SLOTS, listConsequences } from "../rules/character/consequences.ts";
import { trinity } from "../rules/index.ts";
import type { TrinityState } from "../rules/state.ts";
import { generateMove, PLAYERS } from "./command-generators.ts";

const { heroes: HEROES, npcs: NPCS } = getDefaultContent("trinity");

const createGuideMove = (command) => ({ seat: MAGISTER, command });
const createEventMatcher =
  (...types) =>
  (_move, entry) =>
    entry.events.some((event) => types.includes(event.type));
const createPairHiddenFromPlayers = (firstCommands, secondCommands) => ({
  hiddenFrom: PLAYERS,
  firstMoves: firstCommands.map(createGuideMove),
  secondMoves: secondCommands.map(createGuideMove),
  isDisclosedBy: createEventMatcher("characterRevealed", "rewardGranted"),
});

export const propertyConfig: PropertyTestConfig<TrinityState> = {
  game: trinity,
  players: PLAYERS,
  generateMove,

  setUp(table, random) {
    for (const seat of ["ann", "bob", undefined])
      table.sendAsMagister({ type: "createCharacter", character: random.pick(Object.values(HEROES)), seat });
    table.sendAsMagister({ type: "addNpcs", character: random.pick(Object.values(NPCS)), count: 2, hidden: false });
  },

  getSituation({ challenge, blows, session }, { command: { type, who } }) {
    if (type === "newSession") return session;
    if (type === "suffer") return blows.find((blow) => blow.who === who)?.id;
    if (/^(setGoals|addPool|enter|withdraw|\w+Challenge)$/.test(type)) return challenge !== null;
    if (/^(invoke|suggest|feat)$/.test(type)) return challenge?.round;
    const entrant = challenge?.entrants.find((candidate) => candidate.who === who);
    const step = [challenge?.round, challenge?.step];
    if (/^(reroll|keep|addDie|spendApproach|\w+Bonus)$/.test(type)) return [step, entrant?.dice];
    if (/^(declare|assign|roll|resolve)$/.test(type))
      return [step, entrant?.aim, entrant?.pool, entrant?.outcomes?.length];
    return /^(cancel|leaveSetbacks|setSuccesses|autoplay|moveOn)$/.test(type) && step;
  },

  getProgressMove({ challenge, blows, characters }) {
    if (challenge || blows.length > 0) return createGuideMove({ type: "moveOn" });
    if (characters.some((character) => canAct(character) && !character.hidden))
      return createGuideMove({ type: "startChallenge" });
    return createGuideMove({ type: "createCharacter", character: HEROES.Tam });
  },

  clearOnSceneChange({ characters }) {
    for (const character of characters) if (!character.npc) Object.assign(character, { stress: null, out: false });
  },

  checkInvariants(state) {
    for (const character of state.characters) {
      const slots = listConsequences(character).map(({ attribute, level }) =>
        CONSEQUENCE_SLOTS.includes(level) ? attribute + level : ok(false),
      );
      ok(new Set(slots).size === slots.length, "a slot holds one consequence");
      ok(
        Math.min(character.determination, ...Object.values(character.scores)) >= 0,
        "Determination and scores are not negative",
      );
    }
    ok(
      state.situations.every(({ level, uses = 1 }) => level > 0 && uses > 0),
      "exhausted situations are removed",
    );
    for (const { character, entrant } of getChallengeContext(state)?.participants ?? [])
      ok(
        !character.hidden && Math.min(...Object.values(entrant.successes)) >= 0,
        "entrants are visible, and their successes are not negative",
      );
  },

  secrets: {
    "whether hidden NPCs exist": () =>
      createPairHiddenFromPlayers([{ type: "addNpcs", character: NPCS.Thug, count: 2 }], []),
    "a hidden NPC's sheet": () =>
      createPairHiddenFromPlayers(
        [{ type: "addNpcs", character: NPCS["Mother Eel"] }],
        [{ type: "addNpcs", character: NPCS.Hound }],
      ),
    "the scene's notes": () =>
      createPairHiddenFromPlayers([{ type: "describeScene", notes: "The ferryman did it" }], []),

    "whether an NPC hid or left": ({ state }, random) => {
      const characterId = random.pick(
        state.characters.filter(({ npc, seat, hidden, isPool }) => npc && !seat && !hidden && !isPool),
      )?.id;
      return (
        characterId &&
        createPairHiddenFromPlayers([{ type: "hide", who: characterId }], [{ type: "remove", who: characterId }])
      );
    },

    "the sheet of an NPC who has yet to act": () => {
      const buildAddCommands = (character) => [
        { type: "addNpcs", character: { ...character, name: "Stranger" }, hidden: false },
      ];
      const involvesStranger = (move, { events }, { characters }) => {
        const ids = characters.filter(({ name }) => name.startsWith("Stranger")).map(({ id }) => id);
        return ids.some((id) => JSON.stringify([move.command, events]).includes(`"${id}"`));
      };
      return {
        ...createPairHiddenFromPlayers(buildAddCommands(NPCS.Thug), buildAddCommands(NPCS["Toll clerk"])),
        isDisclosedBy: involvesStranger,
      };
    },

    "another player's background": ({ state }, random) => {
      const hero = random.pick(state.characters.filter(({ seat }) => seat !== null));
      if (!hero) return undefined;
      const moves = [{ seat: hero.seat, command: { type: "writeBackground", who: hero.id, background: "A spy" } }];
      return {
        hiddenFrom: PLAYERS.filter((seat) => !isPlayedBy(hero, seat)),
        firstMoves: moves,
        secondMoves: [],
        isDisclosedBy: createEventMatcher("characterSeated"),
      };
    },

    "a sealed choice of what to cancel": (table, random) => {
      for (let step = 0; step < 40; step++) {
        const challengeContext = getChallengeContext(table.state);
        const choosers =
          challengeContext?.activeParticipants.filter(
            ({ character }) => findPendingTask(table.state, challengeContext, character) === "cancel",
          ) ?? [];
        if (choosers.length > 1) {
          const participant = random.pick(choosers);
          const seat = participant.character.seat ?? MAGISTER;
          const buildSealMoves = (cancels) => [
            { seat, command: { type: "cancel", who: participant.character.id, cancels } },
          ];
          return {
            hiddenFrom: [MAGISTER, ...PLAYERS].filter(
              (otherSeat) => otherSeat !== seat && !isPlayedBy(participant.character, otherSeat),
            ),
            firstMoves: buildSealMoves(listAvailableCancels(challengeContext, participant).slice(0, 1)),
            secondMoves: buildSealMoves([]),
            isDisclosedBy: createEventMatcher("cancelsRevealed"),
          };
        }
        table.sendAsMagister(propertyConfig.getProgressMove(table.state).command);
      }
      return undefined;
    },
  },
};
