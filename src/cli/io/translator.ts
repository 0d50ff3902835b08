import type { Game } from "../../engine/game.ts";
import { loadAllCatalogues } from "../../games/catalogues.ts";
import type { Currency } from "../../i18n/currency.ts";
import { createMergedTranslator } from "../../i18n/translator.ts";
import { language } from "./language.ts";

const catalogues = await loadAllCatalogues(language);

export const createCliTranslator = (game?: Game, currency?: Currency) =>
  createMergedTranslator(language, catalogues, game, undefined, currency);

export const t = createCliTranslator();
