import { buildJsonSchema, FILE_KINDS } from "../../formats/json-schemas.ts";
import { matchKeyword } from "../../formats/yaml/normalization.ts";
import { GAME_IDS, loadGame } from "../../games/index.ts";
import { InputError } from "../io/input-error.ts";
import { printJson } from "../io/output.ts";
import { t } from "../io/translator.ts";

export async function runSchema(gameId: string, kindName: string): Promise<void> {
  const game = await loadGame(matchKeyword(gameId, GAME_IDS) ?? gameId);
  const kind = matchKeyword(kindName, FILE_KINDS);
  if (!game) throw new InputError(t("fault.choice", { field: "game", choices: GAME_IDS.join(", "), found: gameId }));
  if (!kind)
    throw new InputError(t("fault.choice", { field: "kind", choices: FILE_KINDS.join(", "), found: kindName }));
  if (kind === "encounter" && !game.fights) throw new InputError(t("sim.fault.game", { found: game.id }));
  if (kind === "pack" && !game.tabletop) throw new InputError(t("packFile.liveGame", { game: game.title }));
  printJson(buildJsonSchema(game, kind));
}
