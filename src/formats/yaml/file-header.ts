import type { Game } from "../../engine/game.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";
import { GAME_IDS, loadGame } from "../../games/index.ts";
import { createMessage } from "../../i18n/message.ts";
import type { ParsedDocument } from "./document.ts";
import { isRecord, matchKeyword } from "./normalization.ts";

const resolveKey = (record: object, key: string) => matchKeyword(key, Object.keys(record)) ?? key;

/** Returns the value of `key`, ignoring case and separators. */
export const getValueByLooseKey = (record: Record<string, unknown>, key: string) => record[resolveKey(record, key)];

/** Returns those of the parsed `options` that `body` states, without the defaults that parsing added. */
export function pickStatedOptions(body: Record<string, unknown>, options: object): Record<string, unknown> {
  const rawOptions = Object(getValueByLooseKey(body, "options"));
  return Object.fromEntries(Object.entries(options).filter(([key]) => getValueByLooseKey(rawOptions, key) != null));
}

/** Any of these keys identifies its kind of file. Order matters, since a campaign and a pack also have a `name`. */
const IDENTIFYING_KEYS = {
  campaign: ["records"],
  script: ["steps"],
  encounter: ["sides"],
  pack: ["heroes", "npcs", "scenes", "handouts", "rollTables", "counters"],
  character: ["name"],
};

type FileKind = Exclude<keyof typeof IDENTIFYING_KEYS, "campaign">;

/**
 * Loads the game that the file names, and returns it with the remaining keys. Throws a `BadFile` if the game is unknown
 * or the file is not of `expectedKind`.
 */
export async function readFileHeader(
  { value, createError }: ParsedDocument,
  expectedKind: FileKind,
): Promise<{ game: Game; body: Record<string, unknown> }> {
  if (!isRecord(value))
    throw createError({ path: [], message: createMessage(value === null ? "file.empty" : "file.notKeys") });
  const [actualKind = expectedKind] =
    Object.entries(IDENTIFYING_KEYS).find(([, keys]) =>
      keys.some((key) => getValueByLooseKey(value, key) !== undefined),
    ) ?? [];
  // A pack may have only a name and items, as a character does.
  if (actualKind !== expectedKind && !(expectedKind === "pack" && actualKind === "character"))
    throw createError({
      path: [],
      message: createMessage("file.otherKind", { found: actualKind, wanted: expectedKind }),
    });
  const { [resolveKey(value, "game")]: gameValue, $schema: _schema, ...body } = value;
  const id = matchKeyword(gameValue, GAME_IDS);
  if (id) return { game: await loadGame(id), body };
  const params = { field: "game", choices: GAME_IDS.join(", "), found: formatExcerpt(gameValue) };
  throw createError({
    path: ["game"],
    message: createMessage(gameValue == null ? "file.noGame" : "fault.choice", params),
  });
}
