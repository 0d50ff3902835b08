import { getDefaultContent } from "../../server/packs/testing/default-content.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import type { GameState } from "../game.ts";
import { isRefusal } from "../refusal.ts";
import type { SecretGenerator } from "./property-config.ts";

const toMagisterMoves = (...commands: { type: string }[]) => commands.map((command) => ({ seat: MAGISTER, command }));

/** The secrets that every tabletop game must protect. */
export const documentSecrets: Record<string, SecretGenerator<GameState>> = {
  "the binder, private notes and another's handouts": ({ table, state }, random) => {
    const reader = random.pick(table.players);
    const characterId = state.characters.length > 0 && random.pick(state.characters).id;
    // Both branches show a handout to one reader, who must not learn who else can read it.
    const otherSeats = table.players.filter((seat) => seat !== reader);
    const handoutCommands = [
      { type: "writeHandout", id: "letter", name: "Letter", text: "Come alone" },
      { type: "showHandout", handout: "letter", to: [reader] },
    ];
    const binderCommands = [
      { type: "writeHandout", id: "map", name: "Map" },
      { type: "prepareScene", scene: { name: "Crypt", notes: "A trap" }, clues: ["map"] },
      ...(characterId ? [{ type: "writePrivateNote", who: characterId, text: "A traitor" }] : []),
    ];
    return random.pick([
      { hiddenFrom: [...table.players, SCREEN], firstMoves: toMagisterMoves(...binderCommands), secondMoves: [] },
      { hiddenFrom: [...otherSeats, SCREEN], firstMoves: toMagisterMoves(...handoutCommands), secondMoves: [] },
      {
        hiddenFrom: [reader, SCREEN],
        firstMoves: toMagisterMoves(...handoutCommands, { type: "showHandout", handout: "letter", to: table.players }),
        secondMoves: toMagisterMoves(...handoutCommands),
      },
    ]);
  },

  "a library NPC, a ready-made hero's aim, or the order of scenes": (randomGame, random) => {
    const { game, table } = randomGame;
    const { heroes, npcs } = getDefaultContent(game.id);
    const hero = { id: "agent", character: { ...random.pick(Object.values(heroes)), name: "Agent" }, waive: true };
    const createMoves = (secrets: object, sceneIds: string[]) =>
      toMagisterMoves(
        { type: "fileEntries", heroes: [{ ...hero, secretAim: secrets.secretAim }], npcs: secrets.npcs },
        ...sceneIds.map((id) => ({ type: "prepareScene", id, scene: { name: id } })),
        { type: "moveScene", scene: sceneIds[1], before: sceneIds[0] },
      );
    const npc = { id: "boss", character: random.pick(Object.values(npcs)), reward: { text: "A key" } };
    const firstMoves = createMoves({ secretAim: "Burn the archive", npcs: [npc] }, ["attic", "cellar"]);
    const copy = randomGame.fork();
    // A house rule may rule out the default pack's designs.
    if (firstMoves.some(({ seat, command }) => isRefusal(copy.send(seat, command)))) return undefined;
    return {
      hiddenFrom: [...table.players, SCREEN],
      firstMoves,
      secondMoves: createMoves({}, ["cellar", "attic"]),
      // Whoever plays the ready-made hero is told its aim.
      isDisclosedBy: (_step, { events }) => events.some((event) => event.character?.preset === hero.id),
    };
  },

  "a journal, or who asked for a pause": ({ table }, random) => {
    const [seat, otherPauser] = [random.pick(table.players), random.pick([MAGISTER, ...table.players])];
    const createPauseMoves = (sender: string) => [
      { seat: sender, command: { type: "pauseTable" } },
      ...toMagisterMoves({ type: "resumeTable" }),
    ];
    return {
      hiddenFrom: [MAGISTER, SCREEN, [seat, MAGISTER], ...table.players.filter((player) => player !== seat)],
      firstMoves: [...createPauseMoves(seat), { seat, command: { type: "writeJournal", text: "I took the ring" } }],
      secondMoves: createPauseMoves(otherPauser),
    };
  },
};

/** The secrets of a tabletop game that has items. */
export const itemSecrets: Record<string, SecretGenerator<GameState>> = {
  "a secret item, even if one for sale has its name": ({ game, table }, random) => {
    const item = { ...random.pick(Object.values(getDefaultContent(game.id).items)), name: "Relic" };
    const secretCommand = { type: "fileItem", id: "secret", item };
    const shopCommand = { type: "fileEntries", items: ["a", "b"].map((id) => ({ id, item, forSale: true })) };
    const [secretMove, shopMove] = toMagisterMoves(secretCommand, shopCommand);
    return {
      hiddenFrom: [...table.players, SCREEN],
      firstMoves: [secretMove, shopMove, secretMove],
      secondMoves: [undefined, shopMove],
    };
  },
};
