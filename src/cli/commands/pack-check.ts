import { listUnsetFlags } from "../../engine/adventure/unset-flags.ts";
import { isAdventure, PACK_LIST_NAMES } from "../../engine/packs/pack.ts";
import { listShippedPacks } from "../../server/packs/shipped.ts";
import { alignColumns, type OutputOptions, printJson, printLines } from "../io/output.ts";
import { readPackArgument } from "../io/pack-input.ts";
import { t } from "../io/translator.ts";

export async function runPackCheck(file: string, options: OutputOptions): Promise<void> {
  const { game, pack, pictures } = await readPackArgument(file);
  const { name } = pack.world;
  const listCounts = PACK_LIST_NAMES.map((listName) => [listName, pack[listName].length] as const);
  const counts = { ...Object.fromEntries(listCounts), pictures: pictures.size };
  const notices = listUnsetFlags(pack.scenes.flatMap(({ adventure }) => adventure ?? [])).map((flag) =>
    t("cli.pack.unsetFlag", { flag }),
  );
  if (options.json)
    return printJson({
      name,
      game: game.id,
      isAdventure: isAdventure(pack),
      ...counts,
      ...(notices.length > 0 && { notices }),
    });
  const countRows = Object.entries(counts).filter(([, count]) => count > 0);
  printLines([
    t("cli.pack.valid", { name, game: game.title }),
    ...alignColumns(countRows.map(([list, count]) => [`  ${t("cli.pack.listName", { list })}`, String(count)])),
    ...notices,
  ]);
}

export async function runPackList(options: OutputOptions): Promise<void> {
  const rows = (await listShippedPacks()).map(({ id, path, pack }) => ({
    name: pack.world.name,
    game: pack.game,
    path,
    isAdventure: isAdventure(pack),
    id,
  }));
  if (options.json) return printJson(rows);
  printLines(alignColumns(rows.map(({ id, game, name, path }) => [id, game, name, path])));
}
