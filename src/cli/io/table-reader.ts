import { findCurrency } from "../../engine/documents/documents.ts";
import type { MemoryTable } from "../../engine/memory-table.ts";
import { type ContentTranslator, createContentTranslator } from "../../engine/translation/content-translator.ts";
import { loadGameTexts } from "../../games/texts.ts";
import type { Translator } from "../../i18n/translator.ts";
import { language } from "./language.ts";
import { createCliTranslator } from "./translator.ts";

/** A table, with the translators of its content and of its messages into the command line's language. */
export interface TableReader {
  table: MemoryTable;
  content: ContentTranslator;
  translator: Translator;
}

export async function createTableReader(table: MemoryTable): Promise<TableReader> {
  const content = createContentTranslator(await loadGameTexts(table.game), table.personal);
  const { currency } = content.translateValue({ currency: findCurrency(table.personal) }, language);
  return { table, content, translator: createCliTranslator(table.game, currency) };
}
