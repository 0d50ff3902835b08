import type { Translator } from "../../../../../../i18n/translator.ts";
import type { Grid } from "../../../../../../map/grid.ts";

export const formatGridSummary = (t: Translator, { width, height, walls = [], doors = [] }: Grid) =>
  t("mapFile.summary", { width, height, walls: walls.length, doors: doors.length });
