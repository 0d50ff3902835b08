import type { Game } from "../../engine/game.ts";
import { keepTableOptions } from "../../engine/packs/merge-settings.ts";
import { isAdventure } from "../../engine/packs/pack.ts";
import { mapLists } from "../../engine/packs/references.ts";
import { translateDesign } from "../../engine/packs/texts.ts";
import { createRefusal, isRefusal, refuse } from "../../engine/refusal.ts";
import { translatorFor } from "../../games/translators.ts";
import type { NewTable } from "../../protocol/requests.ts";
import type { CommandEnvelope } from "../tables/command-envelope.ts";
import type { TableRegistry } from "../tables/table-registry.ts";
import { PackImport } from "./import.ts";
import type { SanitizedPack } from "./pack-images.ts";
import { requireShippedPack } from "./upload.ts";

function createEmptyPack(game: Game, name: string, { language }: NewTable): SanitizedPack {
  const pack = { game: game.id, world: { name, language }, options: {}, translations: {}, ...mapLists(() => []) };
  return { game, pack, images: new Map() };
}

/** Creates a table whose world is `upload`, or else the one that `request.pack` selects. May also reject with a refusal. */
export async function createTableWithWorld(registry: TableRegistry, request: NewTable, upload?: SanitizedPack) {
  const defaults = request.owner && (await readAdventureDefaults(request, upload));
  const { game = defaults?.game ?? refuse("fault.missing", { field: "game" }), name = defaults?.name } = request;
  return registry.create({ ...request, game, name }, (rules, tableName) =>
    prepareWorld(rules, tableName, request, upload),
  );
}

/** Returns the game and the name of the request's pack. Rejects with a refusal unless that is an adventure. */
async function readAdventureDefaults({ pack: id, language = "en" }: NewTable, upload: SanitizedPack | undefined) {
  const { game, pack } = upload ?? (await requireShippedPack(id ?? refuse("fault.missing", { field: "pack" })));
  const { name } = translateDesign(pack.world, pack.translations[language]);
  if (isAdventure(pack) && game.tabletop?.adventure) return { game: game.id, name };
  // The home page has no catalogue for adventures.
  return refuse("plain", { text: translatorFor(language, game)("adventure.notAnAdventure", { name }) });
}

async function prepareWorld(game: Game, name: string, request: NewTable, upload: SanitizedPack | undefined) {
  if (!game.tabletop) refuse("refusal.tabletopOnly");
  if (request.demo) refuse("pack.withDemo");
  const file = upload ?? (request.pack ? await requireShippedPack(request.pack) : createEmptyPack(game, name, request));
  const packImport = new PackImport(game, file, keepTableOptions(file.pack));
  const envelope = packImport.createEnvelope();
  const { decide } = envelope;
  envelope.decide = function* (...parameters) {
    const result = yield* decide(...parameters);
    if (!isRefusal(result)) return result;
    // The home page has none of the game's catalogues.
    const issues = { words: packImport.report?.issues ?? [], separator: "\n" };
    return createRefusal("plain", { text: translatorFor(request.language ?? "en", game).tell(issues) });
  } satisfies CommandEnvelope["decide"];
  return { options: file.pack.options, envelope };
}
