import { createMessage, formatNumber, formatSigned } from "../../../i18n/message.ts";
import { joinInline, type PrintLayout } from "../../../web/features/print/print-layout.ts";
import { SUIT_SYMBOLS } from "../rules/cards.ts";
import { formatRank } from "../rules/characteristics.ts";
import { listAttributes, listSortedBases, type Options, type Term } from "../rules/options.ts";
import type { SheetView, TokenView } from "../rules/view.ts";

const formatTerms = (terms: Term[]) =>
  joinInline(
    terms.map(({ name, value }) => `${name}\u00a0${formatSigned(value)}`),
    ", ",
  );

export const printLayout: PrintLayout<SheetView, Options, TokenView> = {
  buildSheet: (character, options) => [
    {
      kind: "table",
      heading: createMessage("arc.characteristics"),
      columns: [[createMessage("app.name")], [createMessage("form.rank"), 40]],
      rows: character
        ? character.sheet.characteristics.map(({ name, rank }) => [
            name,
            rank === undefined ? createMessage("arc.unranked") : formatRank(rank),
          ])
        : options.attributes.map(({ name }) => [name]),
      minRowCount: 16,
    },
    {
      kind: "table",
      heading: createMessage("form.conditions"),
      isHalf: true,
      columns: [[createMessage("app.name")]],
      rows: (character?.token.conditions ?? []).map(({ name }) => [name]),
      minRowCount: 5,
    },
    {
      kind: "table",
      heading: createMessage("form.openings"),
      isHalf: true,
      columns: [[createMessage("app.name")], [createMessage("form.value"), 20]],
      rows: (character?.token.openings ?? []).map(({ name, value }) => [name, formatSigned(value)]),
      minRowCount: 5,
    },
  ],
  buildSummary(options) {
    const { results, aims, importances, opening, randomiser } = options;
    const suits = joinInline(
      listAttributes(options).map(({ name, suit }) => `${name}\u00a0${SUIT_SYMBOLS[suit]}`),
      ", ",
    );
    return [
      [createMessage("summary.arc.panels")],
      [createMessage("summary.arc.declaring")],
      [createMessage("summary.arc.ruling", { bases: formatTerms(listSortedBases(options)) })],
      [
        createMessage("summary.arc.results", {
          worst: formatNumber(results.criticalFailure),
          good: formatNumber(results.success),
          best: formatNumber(results.criticalSuccess),
        }),
      ],
      [
        createMessage("summary.arc.aims", {
          aims: formatTerms(aims),
          importances: formatTerms(importances),
          opening: formatSigned(opening),
        }),
      ],
      [createMessage("summary.arc.randomiser", { randomiser, suits })],
    ];
  },
};
