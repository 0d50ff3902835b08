import type { SheetSection } from "../../engine/game.ts";
import { alignColumns } from "./output.ts";
import { t } from "./translator.ts";

export function formatSections(sections: readonly SheetSection[], translator = t): string[] {
  return sections
    .filter(({ rows }) => rows.length > 0)
    .flatMap(({ heading, rows }) => [
      "",
      translator.tell(heading),
      ...alignColumns(rows.map((row) => row.map(translator.tell))).map((line) => `  ${line}`),
    ]);
}
