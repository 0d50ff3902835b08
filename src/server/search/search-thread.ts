import { getAdventureRules } from "../../engine/adventure/run.ts";
import { loadGame } from "../../games/index.ts";
import type { SearchTask } from "./search-pool.ts";

/** Returns the command that the tactic of `task` chooses. */
export default async function runSearchTask({ gameId, stateJson, actorId, tactic }: SearchTask): Promise<object> {
  const game = await loadGame(gameId);
  if (!game) throw new Error(`No game has the id ${gameId}`);
  return getAdventureRules(game).chooseCommand(JSON.parse(stateJson), actorId, tactic);
}
