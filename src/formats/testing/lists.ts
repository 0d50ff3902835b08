import { games } from "../../games/all.ts";
import { englishFor } from "../../games/translators.ts";
import { createLibraryFormat } from "../list/library-formats.ts";
import { readEntries } from "../list/read-entries.ts";
import type { ListLine } from "../list/structure.ts";

const formatFactories = import.meta.glob("../../games/*/ui/list-formats.ts", {
  import: "createListFormats",
  eager: true,
});

/** Returns the format of a game's lists of `kind` under the standard rules, or undefined if it has none. */
export function createTestFormat(gameId: string, kind: "item" | "npc", { items = [], iconLabels = {} } = {}) {
  const game = games[gameId];
  const options = game.options.parse({});
  const context = { options, items, currencyNames: ["crown", "crowns"] };
  const format = formatFactories[`../../games/${gameId}/ui/list-formats.ts`](context)[kind];
  return format && createLibraryFormat(kind, format, { game, options }, iconLabels);
}

/** Returns each entry, and each issue in English. Titles and headers are omitted. */
export const summariseLines = <Entry>(lines: ListLine<Entry>[], gameId = "espresso") =>
  lines.flatMap((line) => {
    if (line.kind === "issue") return englishFor(games[gameId]).tell(line.issue);
    return line.kind === "entry" ? [line.entry] : [];
  });

/** Returns the design or the issue of each line of `text`. */
export const readDesigns = (gameId: string, kind: "item" | "npc", text: string, context?: object) =>
  summariseLines(readEntries(text, createTestFormat(gameId, kind, context)), gameId).map(
    (entry) => entry.design ?? entry,
  );
