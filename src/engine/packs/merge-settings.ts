import { dequal } from "dequal/lite";
import { LANGUAGE_CODES } from "../../i18n/languages.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { getDocumentKey, WORLD_ID, type World } from "../documents/documents.ts";
import { validateInput } from "../validation/issues.ts";
import type { ViewSource } from "../views/table-view.ts";
import { findOwnDocument } from "./export.ts";
import { type MergeChoices, type MergeItem, resolveConflict } from "./merge-report.ts";
import type { Pack } from "./pack.ts";

/** The items of one part of a merge, and the documents that it stores, by key. */
interface DocumentPlan {
  items: MergeItem[];
  documents: [key: string, data: unknown][];
}

const resolveSetting = (choices: MergeChoices, key: string) => resolveConflict(choices, key, ["keep", "replace"]);

const isSameJson = (left: unknown, right: unknown) => dequal(cloneAsJson(left), cloneAsJson(right));

const pickIdentity = ({ name, description, icon, language }: World) => ({ name, description, icon, language });

/** A table with no world takes the pack's. Otherwise its name, with its description and icon, and its currency can conflict. */
export function planWorld({ personal }: ViewSource, { world }: Pack, choices: MergeChoices): DocumentPlan {
  const own = findOwnDocument(personal, "world", WORLD_ID);
  function compare(kind: "world" | "currency", isSame: boolean, tableValue: unknown): MergeItem {
    const subject = { key: kind, kind, name: world.name, ...(kind === "currency" && { packValue: world.currency }) };
    if (!own || isSame) return { ...subject, status: own ? "identical" : "added" };
    return { ...subject, ...resolveSetting(choices, kind), tableValue };
  }
  const identityItem = compare("world", isSameJson(own && pickIdentity(own), pickIdentity(world)), own?.name);
  const currencyItem = world.currency && compare("currency", dequal(own?.currency, world.currency), own?.currency);
  const mergedWorld: World = {
    ...pickIdentity(identityItem.resolution === "keep" ? (own as World) : world),
    currency: currencyItem && currencyItem.resolution !== "keep" ? world.currency : own?.currency,
  };
  return {
    items: currencyItem ? [identityItem, currencyItem] : [identityItem],
    documents: isSameJson(own, mergedWorld) ? [] : [[getDocumentKey("world", WORLD_ID), mergedWorld]],
  };
}

/** New translations are added. Those that differ make one conflict for each language. */
export function planTranslations({ personal }: ViewSource, pack: Pack, choices: MergeChoices): DocumentPlan {
  const plan: DocumentPlan = { items: [], documents: [] };
  for (const language of LANGUAGE_CODES) {
    const ownTexts = findOwnDocument(personal, "translations", language)?.texts ?? {};
    const textsByStatus = Map.groupBy(
      Object.entries(pack.translations[language] ?? {}),
      ([text, translation]): MergeItem["status"] => {
        if (!Object.hasOwn(ownTexts, text)) return "added";
        return ownTexts[text] === translation ? "identical" : "conflict";
      },
    );
    const key = getDocumentKey("translations", language);
    const conflict = resolveSetting(choices, key);
    for (const [status, { length: count }] of textsByStatus) {
      const outcome = status === "conflict" ? conflict : { status };
      plan.items.push({ key, kind: "translations", name: language, count, ...outcome });
    }
    const replacedTexts = conflict.resolution === "replace" ? textsByStatus.get("conflict") : undefined;
    const writtenTexts = [...(textsByStatus.get("added") ?? []), ...(replacedTexts ?? [])];
    if (writtenTexts.length > 0)
      plan.documents.push([key, { texts: { ...ownTexts, ...Object.fromEntries(writtenTexts) } }]);
  }
  return plan;
}

/** The choices for a new table, which already has the house rules of `pack`, except any that its creator overrode. */
export const keepTableOptions = ({ options }: Pack): MergeChoices => ({
  byKey: Object.fromEntries(Object.keys(options).map((name) => [`options/${name}`, "keep"])),
});

interface OptionPlan {
  items: MergeItem[];
  /** Only the options that change. */
  changes: Record<string, unknown>;
  issues: Message[];
}

/**
 * A house rule applies without a choice only if the table has its default and has never had a character. Even then, a
 * choice of "keep" under its own key prevents that.
 */
export function planOptions({ game, table }: ViewSource, pack: Pack, choices: MergeChoices): OptionPlan {
  const defaults = game.options.parse({});
  const changes: Record<string, unknown> = {};
  const items = Object.entries(pack.options).map(([name, packValue]): MergeItem => {
    const subject = { key: `options/${name}`, kind: "options", name, packValue } as const;
    const tableValue = Reflect.get(table.play.options, name);
    if (isSameJson(tableValue, packValue)) return { ...subject, status: "identical" };
    const refusalKey = table.hasHadCharacter && game.fixedOptions?.[name];
    if (refusalKey)
      return {
        ...subject,
        ...resolveConflict(choices, subject.key, ["keep"]),
        tableValue,
        reason: createMessage(refusalKey),
      };
    const isDefault = isSameJson(tableValue, Reflect.get(defaults, name));
    const isUnset = isDefault && !table.hasHadCharacter && choices.byKey?.[subject.key] !== "keep";
    const conflict = isUnset ? undefined : resolveSetting(choices, subject.key);
    if (conflict?.resolution !== "keep") changes[name] = packValue;
    return conflict ? { ...subject, ...conflict, tableValue } : { ...subject, status: "added" };
  });
  // Each side's options are valid, and a mixture may not be.
  const result = validateInput(game.options, { ...table.play.options, ...changes });
  return { items, changes, issues: "faults" in result ? result.faults.map(({ message }) => message) : [] };
}
