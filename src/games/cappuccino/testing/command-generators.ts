import { MAGISTER } from "../../../engine/audience.ts";
import { getById } from "../../../engine/lookup.ts";
import type { Move } from "../../../engine/testing/property-config.ts";
import type { Random } from "../../../engine/testing/random.ts";
import { getDefaultContent } from "../../../server/packs/testing/default-content.ts";
import { type CappuccinoState, getTurnOwner, HEALTH_LEVELS } from "../rules/state.ts";

const { heroes: HEROES, items: OBJECTS, npcs: EXTRAS, scenes: SCENES } = getDefaultContent("cappuccino");

export const PLAYERS = ["ann", "bob", "cat"];

export const toMagisterMove = (command) => ({ seat: MAGISTER, command });

export function generateMove(state: CappuccinoState, random: Random): Move {
  const { characters, turn, question } = state;
  const randomCharacter = random.pick(characters);
  const actor =
    (!random.isOneIn(8) && random.pick(characters.filter((character) => getTurnOwner(character) === turn.who))) ||
    randomCharacter;
  const [actorId, otherId] = [actor?.id, randomCharacter?.id];
  const phrase = random.pick(actor?.phrases ?? [])?.id;
  const object = random.pick(actor?.objects ?? [])?.id;
  const factors = { for: random.pickInteger(0, 6), against: random.pickInteger(0, 6) };
  const hero = random.pick(Object.values(HEROES));
  const toPlayerMove = (command) => ({
    seat: (random.isOneIn(10) ? random.pick(PLAYERS) : actor?.seat) ?? MAGISTER,
    command,
  });

  if (state.ending === "happy" && random.isOneIn(2)) return toMagisterMove({ type: "resumeStory" });
  if (question && !random.isOneIn(3)) {
    if (random.isOneIn(5)) return toPlayerMove({ type: "dropFate" });
    const { phrases } = getById(state.characters, question.who);
    const cards = random.pickOptional(phrases.slice(0, 2).map(({ picture }) => picture));
    if (!question.factors) return toMagisterMove({ type: "weighFate", ...factors, cards });
    if (phrases.length > 0 && random.isOneIn(3))
      return toPlayerMove({ type: "usePhrase", who: question.who, phrase: random.pick(phrases).id });
    return toPlayerMove({ type: "rollFate" });
  }
  if (!random.isOneIn(3)) {
    const actionCommand = random.pick([
      { type: "usePhrase", who: actorId, phrase },
      { type: "usePhrase", who: actorId, phrase, outcome: "It works." },
      { type: "move", who: actorId, to: random.pickOptional("the door") },
      { type: "take", who: actorId, object: random.pick(state.objects)?.id },
      { type: random.pick(["putOn", "takeOff", "drop"]), who: actorId, object },
      { type: "give", who: actorId, object, to: otherId },
      { type: "askFate", who: actorId, question: random.pickOptional("Can I?") },
      { type: "endTurn", who: random.pickOptional(actorId) },
      random.pick([
        { type: "createCharacter", character: hero },
        { type: "writeBackground", who: actorId, background: "Lost" },
        { type: "setPortrait", who: actorId, portrait: random.pick(["1".repeat(32), null]) },
      ]),
    ]);
    if (random.isOneIn(30)) return { seat: random.pick(PLAYERS), command: { type: "claimCharacter", who: otherId } };
    return random.isOneIn(15) ? toMagisterMove({ ...actionCommand, waive: true }) : toPlayerMove(actionCommand);
  }
  return toMagisterMove(
    random.pick([
      { type: "veto" },
      { type: "veto", who: otherId },
      { type: "endTurn" },
      { type: "testFate", who: random.pickOptional(actorId), ...factors, secret: random.isOneIn(3) },
      { type: random.pick(["harm", "treat"]), who: otherId },
      { type: "bringBack", who: otherId },
      {
        type: "set",
        who: otherId,
        health: random.pickOptional(random.pick(HEALTH_LEVELS)),
        actions: random.pickOptional(random.pickInteger(0, 4)),
      },
      { type: "setSeating", order: state.seating.toReversed() },
      { type: "giveTurn", who: random.pickOptional(otherId) },
      { type: "setRest", who: actorId, phrase, turns: random.pickInteger(0, 5) },
      {
        type: "setPhrases",
        who: otherId,
        phrases: hero.phrases.slice(random.pickInteger(0, 1)),
        waive: random.isOneIn(2),
      },
      { type: "addObject", who: random.pickOptional(otherId), object: random.pick(Object.values(OBJECTS)) },
      { type: "removeObject", who: actorId, object },
      {
        type: "addNpcs",
        character: random.pick(Object.values(EXTRAS)),
        count: random.die(2),
        hidden: random.isOneIn(2),
      },
      { type: "reveal", who: [otherId] },
      { type: random.pick(["hide", "remove"]), who: otherId },
      { type: "recast", who: otherId, seat: random.pick([null, ...PLAYERS]) },
      random.pick([
        { type: "openScene", ...random.pick(SCENES), keepExtras: random.isOneIn(2) },
        { type: "describeScene", description: `Day ${random.die(9)}` },
        { type: "endStory" },
        { type: "setOptions", options: { restTurns: random.pickInteger(0, 4) } },
      ]),
    ]),
  );
}
