import { findDocument } from "../../engine/documents/documents.ts";
import type { MergeItem, MergeReport } from "../../engine/packs/merge-report.ts";
import type { Pack } from "../../engine/packs/pack.ts";
import { translateDesign } from "../../engine/packs/texts.ts";
import type { FileProblem } from "../../formats/yaml/document.ts";
import type { Language } from "../../i18n/languages.ts";
import { formatNumber } from "../../i18n/message.ts";
import type { Translator } from "../../i18n/translator.ts";
import type { ConflictSummary, MergeSummary, PackProblem } from "../../protocol/packs.ts";
import { createStep } from "../../util/steps.ts";
import type { TableHost } from "../tables/table-host.ts";

export const describeProblems = (t: Translator, problems: readonly FileProblem[]): PackProblem[] =>
  problems.map(({ line, message }) => ({ line, text: t.tell(message) }));

/** Returns undefined for a value that has no short form for display, such as a table or a keyword. */
function formatOptionValue(t: Translator, value: unknown): string | undefined {
  if (typeof value === "boolean") return t("merge.flag", { isOn: value });
  if (typeof value === "string") return /^[\d.]+$/.test(value) ? value : undefined;
  const numbers = [value].flat();
  return numbers.every((number) => typeof number === "number") ? numbers.map(formatNumber).join(", ") : undefined;
}

function formatCurrency(t: Translator, currency: unknown): string {
  return typeof currency === "object"
    ? (currency as { other: string }).other
    : String(currency ?? t("merge.defaultCurrency"));
}

/** Formats `report` in the language of `t`, with the names that `pack` and the table have in that language. */
export async function summarizeMerge(
  t: Translator,
  host: TableHost,
  pack: Pack,
  report: MergeReport,
): Promise<MergeSummary> {
  const { game } = host;
  const tableTranslations = await host.readInSteps(({ personal }) =>
    createStep(() => findDocument(personal, "translations", t.language)?.texts),
  );
  const describeOwnName = (name: unknown) =>
    t("merge.tableHas", { value: translateDesign({ name: String(name) }, tableTranslations).name });
  const translateName = (name: string) => translateDesign({ name }, pack.translations[t.language]).name;

  function formatName({ kind, name, packValue }: MergeItem): string {
    if (kind === "currency") return translateName(formatCurrency(t, packValue));
    if (kind === "translations")
      return new Intl.DisplayNames(t.locale, { type: "language" }).of(name as Language) ?? name;
    const label = kind === "options" && game.optionLabels?.[name];
    return label ? t(label) : translateName(name);
  }

  function formatAddition(item: MergeItem): string {
    const value = item.kind === "options" && formatOptionValue(t, item.packValue);
    return value ? `${formatName(item)}: ${value}` : (item.newName ?? formatName(item));
  }

  function listNotes(item: MergeItem): (string | false | undefined)[] {
    const { kind, name, tableValue, packValue, differences = [], count = 0 } = item;
    if (kind === "translations") return [t("merge.translationsDiffer", { count })];
    if (kind === "currency") return [describeOwnName(formatCurrency(t, tableValue))];
    if (kind === "world") return [tableValue === name ? t("merge.worldDiffers") : describeOwnName(tableValue)];
    if (kind === "options") {
      const [own, incoming] = [formatOptionValue(t, tableValue), formatOptionValue(t, packValue)];
      return [
        own && incoming ? t("merge.values", { own, incoming }) : t("merge.optionDiffers"),
        item.reason && t.tell(item.reason),
      ];
    }
    const aspects = differences.map((difference) => t("merge.aspect", { difference }));
    return [
      t("merge.differs", { aspects: { list: aspects } }),
      tableValue !== undefined && describeOwnName(tableValue),
      item.isShown && t("merge.isShown"),
    ];
  }

  function summarizeConflict(item: MergeItem): ConflictSummary {
    const { key, kind, newName, resolutions = [], resolution = "keep" } = item;
    return {
      key,
      kind,
      name: formatName(item),
      newName,
      note: listNotes(item).filter(Boolean).join(" "),
      resolutions,
      resolution,
    };
  }

  const { added = [], identical = [], conflict = [] } = Object.groupBy(report.items, ({ status }) => status);
  return {
    name: translateName(report.name),
    added: [...Map.groupBy(added, ({ kind }) => kind)].map(([kind, items]) => ({
      kind,
      names: items.map(formatAddition),
    })),
    identicalCount: identical.length,
    conflicts: conflict.map(summarizeConflict),
    dropsDefaults: report.dropsDefaults,
    hasChanges: report.hasChanges,
    problems: report.issues.map((issue) => ({ text: t.tell(issue) })),
  };
}
