import type { MergeChoices, Resolution } from "../../engine/packs/merge-report.ts";
import type { MergeSummary } from "../../protocol/packs.ts";
import { PackImport } from "../../server/packs/import.ts";
import { sanitizePack } from "../../server/packs/pack-images.ts";
import { summarizeMerge } from "../../server/packs/summary.ts";
import { InputError } from "../io/input-error.ts";
import { alignColumns, type OutputOptions, printJson, printLines } from "../io/output.ts";
import { readPackArgument } from "../io/pack-input.ts";
import type { DataOptions } from "../io/store-location.ts";
import { createCliDependencies, withHost } from "../io/table-host.ts";
import { createCliTranslator, t } from "../io/translator.ts";

interface PackImportOptions extends OutputOptions, DataOptions {
  dryRun?: boolean;
  onConflict?: string;
  keep?: string[];
  replace?: string[];
  keepBoth?: string[];
}

const RESOLUTIONS_BY_FLAG = new Map<string, Resolution>([
  ["keep", "keep"],
  ["replace", "replace"],
  ["keep-both", "both"],
]);

function parseChoices({
  onConflict = "keep",
  keep = [],
  replace = [],
  keepBoth = [],
}: PackImportOptions): MergeChoices {
  const fallback = RESOLUTIONS_BY_FLAG.get(onConflict);
  const choices = [...RESOLUTIONS_BY_FLAG.keys()].join(", ");
  if (!fallback) throw new InputError(t("fault.choice", { field: "--on-conflict", found: onConflict, choices }));
  const byKey = new Map<string, Resolution>();
  for (const [resolution, keys] of Object.entries({ keep, replace, both: keepBoth }) as [Resolution, string[]][])
    for (const key of keys)
      if (byKey.getOrInsert(key, resolution) !== resolution) throw new InputError(t("cli.pack.contradictory", { key }));
  return { fallback, byKey: Object.fromEntries(byKey) };
}

/** Throws an `InputError` for a choice that would be ignored. `knownKeys` may include a conflict that is resolved. */
function assertChoicesApply({ byKey = {} }: MergeChoices, knownKeys: Set<string>, { conflicts }: MergeSummary): void {
  const unknownKey = Object.keys(byKey).find((key) => !knownKeys.has(key));
  if (unknownKey !== undefined) throw new InputError(t("cli.pack.unknownKey", { key: unknownKey }));
  const ignored = conflicts.find(({ key, resolution }) => (byKey[key] ?? resolution) !== resolution);
  if (ignored) throw new InputError(t("cli.pack.notOffered", { key: ignored.key, note: ignored.note }));
}

function formatSummary({ added, identicalCount, conflicts, dropsDefaults }: MergeSummary): string[] {
  const formatSection = (heading: string, rows: string[][]) =>
    rows.length > 0 ? ["", heading, ...alignColumns(rows).map((row) => `  ${row}`)] : [];
  const addedRows = added.map(({ kind, names }) => [
    t("pack.kinds", { kind }),
    names.length > 5
      ? t("pack.import.more", { names: names.slice(0, 4).join(", "), count: names.length - 4 })
      : names.join(", "),
  ]);
  const conflictRows = conflicts.map(({ key, name, newName, resolution, note }) => [
    key,
    newName ?? name,
    t("cli.pack.resolution", { resolution }),
    note,
  ]);
  return [
    ...formatSection(t("cli.pack.added"), addedRows),
    ...formatSection(t("cli.pack.conflicts"), conflictRows),
    ...(conflicts.some(({ resolution }) => resolution === "keep") ? [t("cli.pack.howToResolve")] : []),
    ...(identicalCount > 0 ? ["", t("cli.pack.identical", { count: identicalCount })] : []),
    ...(dropsDefaults ? ["", t("pack.import.dropsDefaults")] : []),
  ];
}

export async function runPackImport(tableReference: string, file: string, options: PackImportOptions): Promise<void> {
  const choices = parseChoices(options);
  const source = await readPackArgument(file);
  const { record, summary } = await withHost(tableReference, options, async ({ host, record, store }) => {
    const dependencies = createCliDependencies(store);
    const packImport = new PackImport(host.game, await sanitizePack(source), choices);
    async function runAction(action: "preview" | "apply"): Promise<MergeSummary> {
      const report = await packImport[action](dependencies, host);
      const actionSummary = await summarizeMerge(createCliTranslator(host.game), host, source.pack, report);
      if (action === "preview") assertChoicesApply(choices, new Set(report.items.map(({ key }) => key)), actionSummary);
      return actionSummary;
    }
    if (!options.dryRun && Object.keys(choices.byKey ?? {}).length > 0) await runAction("preview");
    return { record, summary: await runAction(options.dryRun ? "preview" : "apply") };
  });

  const { name, problems, hasChanges } = summary;
  const isApplied = !options.dryRun && hasChanges && problems.length === 0;
  const changedKey = isApplied ? "cli.pack.imported" : "cli.pack.dryRun";
  const heading = t(hasChanges ? changedKey : "cli.pack.unchanged", { name, table: record.name });
  if (options.json) printJson({ table: record.id, isApplied, ...summary });
  else printLines([heading, ...formatSummary(summary)]);
  if (problems.length > 0)
    throw new InputError([...problems.map(({ text }) => `${file}: ${text}`), t("cli.pack.nothingStored")].join("\n"));
}
