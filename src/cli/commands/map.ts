import { LIMITS } from "../../engine/limits.ts";
import { catchRefusal, isRefusal } from "../../engine/refusal.ts";
import { readUniversalVtt } from "../../formats/universal-vtt/read.ts";
import { type Door, formatSpaceName, getDoorId, getMiddleSpace } from "../../map/grid.ts";
import { InputError } from "../io/input-error.ts";
import { alignColumns, type OutputOptions, printJson, printLines } from "../io/output.ts";
import { readBytes } from "../io/read-bytes.ts";
import { t } from "../io/translator.ts";

/** Names each door after its space, so that a script can refer to it. Further doors on one space are numbered. */
function nameDoors(doors: readonly Door[]) {
  const countsBySpace = new Map<string, number>();
  return doors.map((door) => {
    const space = formatSpaceName(getMiddleSpace(door));
    const ordinal = (countsBySpace.get(space) ?? 0) + 1;
    countsBySpace.set(space, ordinal);
    return { id: getDoorId(door), name: t("cli.map.door", { space, ordinal }), ...door };
  });
}

export async function runMap(file: string, options: OutputOptions): Promise<void> {
  const bytes = await readBytes(file, LIMITS.mapFileBytes);
  const result = catchRefusal(() => readUniversalVtt(bytes));
  if (isRefusal(result)) throw new InputError(`${file}: ${t.tell(result.refused)}`);
  const { grid, image } = result;
  const doors = nameDoors(grid.doors);
  if (options.json) return printJson({ ...grid, doors });
  const { width, height, walls } = grid;
  const doorRows = doors.map(({ name, state, from, to }) => [
    `  ${name}`,
    t("cli.map.state", { state }),
    `(${from.x}, ${from.y}) – (${to.x}, ${to.y})`,
  ]);
  printLines([
    t("mapFile.summary", { width, height, walls: walls.length, doors: doors.length }),
    image
      ? t("cli.map.image", { type: image.mediaType, kilobytes: Math.ceil(image.bytes.length / 1024) })
      : t("mapFile.noImage"),
    ...alignColumns(doorRows),
  ]);
}
