import { refuse } from "../../engine/refusal.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";
import type { LocalizedText } from "../../i18n/message.ts";
import { type ListColumn, type ListValues, textType } from "./columns.ts";

/** Returns the heading of `column` as a message parameter, in the reader's language. */
export const getColumnLabel = ({ headings: [en, it] }: ListColumn): LocalizedText => ({ en, it });

export const refuseValue = (column: ListColumn, text: string) =>
  refuse("list.badValue", {
    column: getColumnLabel(column),
    found: formatExcerpt(text),
    expected: column.type.expected,
  });

/** Collects the values of one line. Its methods throw a refusal if a value is repeated or ambiguous. */
export class LineValues {
  readonly #columns: readonly ListColumn[];
  readonly #values: ListValues = {};
  readonly #orderedTexts: string[] = [];

  constructor(columns: readonly ListColumn[]) {
    this.#columns = columns;
  }

  set(column: ListColumn, value: unknown): void {
    const { key, type } = column;
    const previous = this.#values[key];
    if (previous === undefined) this.#values[key] = value;
    else if (type.isList) previous.push(...(value as unknown[]));
    else if (type === textType) this.#values[key] = `${previous}, ${value}`;
    else refuse("list.repeated", { column: getColumnLabel(column) });
  }

  /** Adds a value whose column follows from its position, once all the labelled values are known. */
  addOrdered(text: string): void {
    this.#orderedTexts.push(text);
  }

  /** Assigns the ordered values, which must be exactly as many as the columns that could take them. */
  resolve(): ListValues {
    const orderedColumns = this.#columns.filter(({ unlabelled }) => unlabelled?.includes("ordered"));
    const findColumns = (text: string) => orderedColumns.filter(({ type }) => type.parse(text) !== undefined);
    const groups = Map.groupBy(this.#orderedTexts, (text) => findColumns(text).at(-1));
    for (const texts of groups.values()) {
      const found = texts.join(", ");
      const openColumns = findColumns(texts[0] as string).filter(
        ({ key, requires }) =>
          this.#values[key] === undefined && (requires?.some((other) => this.#values[other] !== undefined) ?? true),
      );
      if (openColumns.length < texts.length) refuse("list.tooManyValues", { found, count: texts.length });
      if (openColumns.length > texts.length)
        refuse("list.ambiguousValues", {
          found,
          count: texts.length,
          columns: { words: openColumns.map(getColumnLabel), separator: ", " },
        });
      for (const [index, column] of openColumns.entries()) {
        const text = texts[index] as string;
        this.set(column, column.type.parse(text) ?? refuseValue(column, text));
      }
    }
    return this.#values;
  }
}
