import { MAGISTER, SCREEN } from "../audience.ts";
import type { GameState } from "../game.ts";
import { isRefusal } from "../refusal.ts";
import type { Move, SecretGenerator } from "./property-config.ts";
import type { Random } from "./random.ts";
import type { TestTable } from "./test-table.ts";

const toMagisterMove = (command): Move => ({ seat: MAGISTER, command });

function pickDesign({ game, state }: TestTable<GameState>, random: Random, name: string) {
  const heroes = state.characters.filter(({ npc }) => !npc);
  return heroes.length > 0 ? { ...game.tabletop.getDesign(state, random.pick(heroes).id), name } : undefined;
}

/** Generates the largest reward that the game accepts, with the first item of `design`. */
function createReward({ game }: TestTable<GameState>, design) {
  const items = (design?.items ?? design?.objects ?? design?.resources)?.slice(0, 1);
  const fields = Object.entries({ text: "A map", coins: 5, experience: 3, items });
  return Object.fromEntries(fields.filter(([key]) => key in game.tabletop.rewards.schema.shape));
}

/** Generates a move that concerns a ready-made hero, a shared hero, a class list, a secret aim or a reward. */
export function generateCastMove(table: TestTable<GameState>, random: Random): Move {
  const { characters } = table.state;
  const pickId = (members) => (members.length > 0 ? random.pick(members).id : "nobody");
  const character = pickDesign(table, random, "Stranger");
  const preset = random.pick(["first", "second"]);
  const team = {
    preset,
    children: [`Child ${table.entries.length}`],
    seats: table.table.players.slice(random.die(3) - 1),
  };
  return random.pick<Move>([
    toMagisterMove({ type: "fileHero", id: preset, character, icon: "wolf", secretAim: "Flee", waive: true }),
    { seat: random.pick([MAGISTER, ...table.table.players]), command: { type: "createCharacter", preset } },
    toMagisterMove({ type: "setSecretAim", who: pickId(characters), secretAim: random.pick(["Betray them", ""]) }),
    toMagisterMove({
      type: "recast",
      who: pickId(characters.filter(({ npc }) => !npc)),
      [random.isOneIn(3) ? "removePlayers" : "addPlayers"]: [random.pick(table.table.players)],
    }),
    toMagisterMove(random.isOneIn(4) ? { type: "forgetClassLists" } : { type: "addClassList", heroes: [team] }),
    toMagisterMove({ type: "addNpcs", character, hidden: random.isOneIn(2), reward: createReward(table, character) }),
    toMagisterMove({
      type: "grantReward",
      from: pickId(characters.filter(({ reward }) => reward)),
      to: [pickId(characters), { who: pickId(characters), coins: random.pickOptional(1) }].slice(0, random.die(2)),
    }),
  ]);
}

/** Returns `moves` if a copy of `table` accepts them all. */
function keepIfAccepted(table, moves: Move[]): Move[] | undefined {
  const copy = table.fork();
  return moves.every(({ seat, command }) => !isRefusal(copy.send(seat, command))) ? moves : undefined;
}

export const castSecrets: Record<string, SecretGenerator<GameState>> = {
  "a secret aim, or whether a hero has one": (table, random) => {
    const owner = random.pick(table.table.players);
    const name = `Spy ${table.entries.length}`;
    const character = pickDesign(table, random, name);
    const createMoves = (secretAim?: string) =>
      [
        { type: "fileHero", id: "spy", character, secretAim, waive: true },
        { type: "createCharacter", preset: "spy", seat: owner },
      ].map(toMagisterMove);
    const change = toMagisterMove({ type: "setSecretAim", who: name, secretAim: "Poison the well" });
    const firstMoves = keepIfAccepted(table, [...createMoves("Open the gate"), ...(random.isOneIn(2) ? [change] : [])]);
    return (
      firstMoves && {
        hiddenFrom: [...table.table.players.filter((seat) => seat !== owner), SCREEN],
        firstMoves,
        secondMoves: createMoves(),
        isDisclosedBy: (_move, { events }) => events.some(({ type }) => type === "characterSeated"),
      }
    );
  },

  "a shared hero's background, after one of its players is removed": (table, random) => {
    const [first, second, ...others] = table.table.players;
    const who = `Twin ${table.entries.length}`;
    const character = pickDesign(table, random, who);
    const createMoves = (background: string): Move[] => [
      toMagisterMove({ type: "fileHero", id: "twin", character, waive: true }),
      toMagisterMove({ type: "createCharacter", preset: "twin", seat: first }),
      toMagisterMove({ type: "recast", who, addPlayers: [second] }),
      toMagisterMove({ type: "recast", who, removePlayers: [first] }),
      { seat: second, command: { type: "writeBackground", who, background } },
    ];
    const firstMoves = keepIfAccepted(table, createMoves("A spy"));
    return (
      firstMoves && {
        hiddenFrom: [first, ...others, SCREEN],
        firstMoves,
        secondMoves: createMoves("A baker"),
        isDisclosedBy: (_move, { events }) => events.some(({ type }) => type === "characterSeated"),
      }
    );
  },

  "a reward, even on an NPC that a player has": (table, random) => {
    const name = `Miser ${table.entries.length}`;
    const character = pickDesign(table, random, name);
    const seat = random.pick(table.table.players);
    const createMoves = (reward?: object) =>
      [
        { type: "fileNpc", id: "miser", character, reward },
        { type: "addNpcs", character, hidden: false, reward },
        { type: "recast", who: name, seat },
      ].map(toMagisterMove);
    const firstMoves = keepIfAccepted(table, createMoves(createReward(table, character)));
    return (
      firstMoves && {
        hiddenFrom: [...table.table.players, SCREEN],
        firstMoves,
        secondMoves: createMoves(),
        isDisclosedBy: ({ command }) => command.type === "grantReward",
      }
    );
  },
};
