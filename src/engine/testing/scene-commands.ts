import { getDemoCommands } from "../../server/packs/testing/default-content.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import type { GameState } from "../game.ts";
import { isRefusal } from "../refusal.ts";
import type { Move, SecretGenerator } from "./property-config.ts";
import type { Random } from "./random.ts";
import type { TestTable } from "./test-table.ts";

const toMagisterMove = (command): Move => ({ seat: MAGISTER, command });

/** Generates a move that prepares, opens, resumes, resets or discards a scene. */
export function generateSceneMove({ game, table }: TestTable<GameState>, random: Random): Move {
  const { type, id, ...design } = getDemoCommands(game.id).find((command) => command.type === "openScene");
  const preparedId = random.pick(["east", "west"]);
  const playedId = random.pick([preparedId, ...table.scenes.suspended.map((scene) => scene.id)]);
  return toMagisterMove(
    random.pick([
      { type: "prepareScene", id: preparedId, scene: design },
      { type: "openPrepared", scene: preparedId, reset: random.isOneIn(3) },
      { type: "openPrepared", scene: playedId },
      { type: "openPrepared", scene: playedId },
      random.isOneIn(4) ? { type: "throwAway", kind: "scene", paper: playedId } : { type: "openScene", name: "Road" },
    ]),
  );
}

export const sceneSecrets: Record<string, SecretGenerator<GameState>> = {
  "the notes and hidden NPCs of a suspended scene": (table) => {
    const { game, state } = table;
    const [member] = state.characters;
    if (!member || isRefusal(table.preview(MAGISTER, { type: "openScene" }))) return undefined;
    const createOpenMove = (id) => toMagisterMove({ type: "openScene", id, name: id, reset: false });
    const createVisitMoves = (...secrets) => [
      createOpenMove("hall"),
      createOpenMove("vault"),
      ...secrets,
      createOpenMove("hall"),
      createOpenMove("vault"),
      createOpenMove("hall"),
    ];
    const character = { ...game.tabletop.getDesign(state, member.id), name: "Lurker" };
    if (isRefusal(table.preview(MAGISTER, { type: "addNpcs", character }))) return undefined;
    return {
      hiddenFrom: [...table.table.players, SCREEN],
      firstMoves: createVisitMoves(
        toMagisterMove({ type: "addNpcs", character }),
        toMagisterMove({ type: "describeScene", notes: "A trap" }),
      ),
      secondMoves: createVisitMoves(undefined, undefined),
      // Once the scene is current again, the game's own secret generators cover it.
      isDisclosedBy: (_move, { events }) => events.some((event) => event.scene?.id === "vault"),
    };
  },
};
