import { parse } from "node:path";
import { MAGISTER } from "../../engine/audience.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { MemoryTable } from "../../engine/memory-table.ts";
import type { PackFile } from "../../formats/pack/read.ts";
import { exportMemoryTable } from "../../server/campaigns/export.ts";
import { sanitizePack } from "../../server/packs/pack-images.ts";
import { writeText } from "../io/write-text.ts";

/** A stored table needs a name, so an unnamed one takes the base name of `scriptPath`, or else the game's title. */
export async function saveCampaign(
  table: MemoryTable,
  scriptPath: string,
  campaignPath: string,
  packFile?: PackFile,
): Promise<void> {
  for (const name of [parse(scriptPath).name.replace(/^-$/, "").slice(0, LIMITS.nameLength), table.game.title])
    if (!table.table.settings.name) table.send(MAGISTER, { type: "configure", name });
  const images = packFile ? (await sanitizePack(packFile)).images : [];
  const pictures = [...images].map(([id, { bytes }]) => ({ id, seat: MAGISTER, bytes }));
  return writeText(exportMemoryTable(table, pictures), campaignPath);
}
