import { MAGISTER, type SeatId } from "../../../engine/audience.ts";
import { findCurrency } from "../../../engine/documents/documents.ts";
import type { Game } from "../../../engine/game.ts";
import type { LogItem } from "../../../engine/log/entry.ts";
import { refuse } from "../../../engine/refusal.ts";
import { createContentTranslator } from "../../../engine/translation/content-translator.ts";
import { generateRecapMarkdown } from "../../../formats/recap.ts";
import { translatorFor } from "../../../games/translators.ts";
import type { Language } from "../../../i18n/languages.ts";
import type { Translator } from "../../../i18n/translator.ts";
import type { LogSearchResult } from "../../../protocol/campaigns.ts";
import { END_OF_LOG, type SequenceRange, type Store, type TableRecord } from "../../../storage/store.ts";
import { createSearchMatcher, normalizeSearchText } from "../../../util/search-text.ts";
import { addDefaultDocuments } from "../../packs/shipped.ts";
import { waitForTimeSlice } from "../../time-slice.ts";
import { loadHostedGameTexts } from "../translation/view-translator.ts";
import { readLogItems } from "./log-items.ts";

const MAX_RESULT_COUNT = 50;
const MAX_RESULT_BYTES = 1024 * 1024;
/** Formatting an entry costs several times as much as reading it. */
const ENTRIES_PER_BATCH = 100;
const WHOLE_LOG = { after: 0, before: END_OF_LOG };

export interface LogReader {
  /** The requesting seat. */
  seat: SeatId;
  /** The seat whose log the Magister requests. Entries hidden from the Magister remain hidden. */
  as?: SeatId | undefined;
  language: Language;
}

/** `endSequence` is read first: a later entry may hold a typed text that `translator` does not yet leave as typed. */
async function loadContent(store: Store, { id }: TableRecord, game: Game) {
  const endSequence = ((await store.getRevisions([id])).get(id)?.sequence ?? 0) + 1;
  const personal = await addDefaultDocuments(game.id, await store.getPersonalData(id));
  const translator = createContentTranslator(await loadHostedGameTexts(game), personal);
  return { endSequence, translator, currency: findCurrency(personal) };
}

/** Search and recap over a table's whole log, filtered for one seat. */
export class LogQuery {
  readonly #store: Store;
  readonly #record: TableRecord;
  readonly #game: Game;
  readonly #reader: LogReader;
  #content: ReturnType<typeof loadContent> | undefined;

  constructor(store: Store, record: TableRecord, game: Game, reader: LogReader) {
    if (reader.seat !== MAGISTER && (reader.as ?? reader.seat) !== reader.seat) refuse("refusal.magisterOnly");
    this.#store = store;
    this.#record = record;
    this.#game = game;
    this.#reader = reader;
  }

  /** Returns the newest items that match every term of `query`. `beforeId` is an item id from the previous page. */
  async search(query: string, beforeId?: string, signal?: AbortSignal): Promise<LogSearchResult> {
    const t = await this.createTranslator();
    const matches = createSearchMatcher(query);
    const before = beforeId
      ? ((await this.#store.getSequences(this.#record.id, [beforeId])).get(beforeId) ?? 0)
      : END_OF_LOG;
    const results: LogSearchResult["found"] = [];
    let resultBytes = 0;
    for await (const items of this.#readItems({ after: 0, before, newestFirst: true })) {
      if (signal?.aborted) break;
      for (const item of items) {
        const texts = item.lines.map(({ text, working }) => `${t.tell(text)} ${working ? t.tell(working) : ""}`);
        if (!matches(normalizeSearchText(texts.join(" ")))) continue;
        if (results.length === MAX_RESULT_COUNT || resultBytes > MAX_RESULT_BYTES)
          return { found: results, hasMore: true };
        results.push(item);
        resultBytes += JSON.stringify(item).length;
      }
    }
    return { found: results, hasMore: false };
  }

  /** Streams the recap as Markdown. Any refusal is thrown before the first chunk. */
  async streamRecap({ since = 0, timeZone }: { since?: number; timeZone?: string }): Promise<AsyncIterable<string>> {
    const t = await this.createTranslator();
    const { seat, as = seat } = this.#reader;
    const batches = this.#readItems(WHOLE_LOG);
    async function* filterBatches() {
      for await (const items of batches)
        yield items.filter(({ at, undoes, isUndone }) => at >= since && !undoes && !isUndone);
    }
    return generateRecapMarkdown({ title: this.#record.name, seat: as, timeZone }, filterBatches(), t);
  }

  async createTranslator(): Promise<Translator> {
    const { seat, as = seat, language } = this.#reader;
    const people = new Map(Object.entries(await this.#store.getPeople(this.#record.id)));
    if (as !== MAGISTER && !people.has(as)) refuse("refusal.noSuchSeat");
    const content = await this.#getContent();
    const { currency } = content.translator.translateValue({ currency: content.currency }, language);
    return translatorFor(language, this.#game, (seatId) => people.get(seatId) ?? "?", currency);
  }

  #getContent() {
    this.#content ??= loadContent(this.#store, this.#record, this.#game);
    return this.#content;
  }

  async *#readItems(range: SequenceRange): AsyncGenerator<(LogItem & { isUndone: boolean })[]> {
    const { seat, as = seat, language } = this.#reader;
    const { endSequence, translator } = await this.#getContent();
    const query = {
      tableId: this.#record.id,
      game: this.#game,
      viewer: [as, seat],
      range: { ...range, before: Math.min(range.before, endSequence), batch: ENTRIES_PER_BATCH },
    };
    for await (const batch of readLogItems(this.#store, query)) {
      await waitForTimeSlice();
      yield batch.map(({ item, isUndone }) => ({ ...translator.translateValue(item, language), isUndone }));
    }
  }
}
