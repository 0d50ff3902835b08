import { MAGISTER } from "../../../engine/audience.ts";
import type { Move } from "../../../engine/testing/property-config.ts";
import type { Random } from "../../../engine/testing/random.ts";
import { getDefaultContent } from "../../../server/packs/testing/default-content.ts";
import { getChallengeContext } from "../rules/challenge/challenge-context.ts";
import { listAvailableDice } from "../rules/challenge/pool.ts";
import { findPendingTask } from "../rules/challenge/tasks.ts";
import { DIE_NAMES } from "../rules/dice.ts";
import { APPROACHES, ATTRIBUTES, SIDES, type TrinityState } from "../rules/state.ts";
import { chooseCommand } from "../rules/tactics/tactics.ts";

const { heroes: HEROES, npcs: NPCS } = getDefaultContent("trinity");

export const PLAYERS = ["ann", "bob", "cat"];

export function generateMove(state: TrinityState, random: Random): Move {
  const pickRandom = (candidates) => random.pick(candidates);
  const challengeContext = getChallengeContext(state);
  const awaitedCharacters = state.characters.filter((character) => findPendingTask(state, challengeContext, character));
  const isInRound = awaitedCharacters.length > 0 && !random.isOneIn(3);
  const character = pickRandom(isInRound ? awaitedCharacters : state.characters);
  const [characterId, otherCharacter, traitId] = [
    character?.id,
    pickRandom(state.characters),
    pickRandom(character?.traits ?? [])?.id,
  ];
  const [die, approach, attribute] = [
    pickRandom(DIE_NAMES.slice(0, 7)),
    pickRandom(APPROACHES),
    pickRandom(ATTRIBUTES),
  ];
  const [situationId, waive] = [pickRandom(state.situations)?.id, random.pickOptional(true, 12)];
  const seat = random.isOneIn(8) ? pickRandom([MAGISTER, ...PLAYERS]) : (character?.seat ?? MAGISTER);

  if (isInRound) {
    if (random.isOneIn(2)) return { seat, command: chooseCommand(state, character) };
    const successes = random.die(2);
    const availableDice = challengeContext ? listAvailableDice(challengeContext, character) : [];
    const outcome = pickRandom([
      { kind: "consequence", target: otherCharacter.id, attribute, successes },
      { kind: "resource", successes },
      { kind: "lower", resource: situationId, successes },
      { kind: "remove", target: otherCharacter.id, consequence: otherCharacter.traits.at(-1)?.id },
      { kind: "progress", successes },
    ]);
    const commandsByTask = {
      declare: [{ type: "declare", aim: "Win" }],
      assign: [
        {
          type: "assign",
          [approach]: [pickRandom(availableDice)?.key, pickRandom(availableDice)?.key],
          roll: random.pickOptional(true),
          waive,
        },
      ],
      roll: [{ type: "roll" }],
      improve: [
        { type: "placeBonus", approach, waive },
        { type: "discardBonus" },
        { type: "reroll", which: [random.die(3)] },
        { type: "addDie", approach },
        { type: "spendApproach", approach },
      ],
      cancel: [
        { type: "cancel", cancels: [{ target: otherCharacter.id, with: approach }] },
        { type: "setSuccesses", force: successes },
      ],
      resolve: [{ type: "resolve", outcomes: [outcome], waive }],
      setback: [{ type: "writeSetback", text: "Oops" }],
      suffer: [
        {
          type: "suffer",
          as: pickRandom(["consequence", "stress", "avoid", "hindrance"]),
          under: random.pickOptional(attribute),
        },
      ],
    };
    return {
      seat,
      command: { who: characterId, ...pickRandom(commandsByTask[findPendingTask(state, challengeContext, character)]) },
    };
  }

  const goals = SIDES.map((side) => ({
    for: side,
    ...pickRandom([
      { kind: "consequence", die: "d12" },
      { kind: "progress", die },
      { kind: "resource", die, name: "Fog" },
    ]),
  }));
  const pool = { name: "Storm", dice: [die, "d6"] };
  const startCommand = {
    type: "startChallenge",
    goals,
    pools: random.pickOptional([pool], 4),
    rounds: random.pickOptional(2),
    skipDeclare: random.isOneIn(2),
  };
  if (!challengeContext && random.isOneIn(3)) return { seat: MAGISTER, command: startCommand };
  if (random.isOneIn(3)) {
    const hindrance = pickRandom(state.suggested) ?? traitId;
    return pickRandom([
      { seat, command: { type: "invoke", who: characterId, hindrance, to: random.pickOptional(otherCharacter?.id) } },
      { seat, command: { type: "decline", who: characterId, hindrance } },
      { seat, command: { type: pickRandom(["feat", "narrate"]), who: characterId, text: "Lo" } },
      { seat, command: { type: "give", who: characterId, resource: traitId, to: otherCharacter?.id } },
      { seat, command: { type: "lose", who: characterId, trait: traitId } },
      { seat, command: { type: "writeBackground", who: characterId, background: "Long ago" } },
      { seat, command: { type: "setPortrait", who: characterId, portrait: pickRandom(["1".repeat(32), null]) } },
      { seat: pickRandom(PLAYERS), command: { type: "claimCharacter", who: characterId } },
      { seat, command: { type: "createCharacter", character: pickRandom(Object.values(HEROES)) } },
    ]);
  }
  const command = pickRandom([
    { type: "addNpcs", character: pickRandom(Object.values(NPCS)), hidden: random.isOneIn(2) },
    { type: pickRandom(["hide", "remove", "withdraw", "award"]), who: characterId },
    { type: "enter", who: characterId },
    { type: "reveal", who: [characterId] },
    { type: "recast", who: characterId, seat: pickRandom([null, ...PLAYERS]) },
    { type: pickRandom(["openScene", "describeScene"]), name: `Scene ${random.die(9)}` },
    { type: pickRandom(["newSession", "endChallenge"]) },
    {
      type: "laySituation",
      name: "Fog",
      die,
      uses: random.pickOptional(2),
      nextActionOnly: random.pickOptional(true, 4),
      replaces: random.pickOptional(situationId),
    },
    { type: "clearSituation", resource: situationId },
    { type: "setGoals", goals },
    { type: "addPool", ...pool },
    { type: "autoplay" },
    { type: "moveOn" },
    { type: "suggest", who: characterId, hindrance: character?.traits.at(-1)?.id },
    {
      type: "grant",
      who: characterId,
      resource: { name: "Rope", kind: "material", die, uses: 1 },
      replaces: random.pickOptional(traitId),
    },
    { type: "inflict", who: characterId, die, attribute },
    { type: "ease", who: characterId, consequence: character?.traits.at(-1)?.id },
    {
      type: "set",
      who: characterId,
      ...pickRandom([
        { scores: { [approach]: 0 } },
        { side: pickRandom(SIDES) },
        { out: random.isOneIn(2) },
        { retired: random.isOneIn(2) },
      ]),
    },
    {
      type: "setOptions",
      options: pickRandom([{ oddConsequences: "below" }, { bonusDice: "needRoom" }, { spending: "successes" }]),
    },
  ]);
  return { seat: MAGISTER, command };
}
