import "./translations.css";
import { useDeferredValue, useMemo, useState } from "react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { WORLD_ID } from "../../../engine/documents/documents.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { LANGUAGE_CODES, LANGUAGES, type Language } from "../../../i18n/languages.ts";
import { createMessage } from "../../../i18n/message.ts";
import type { TranslationRow } from "../../../protocol/translations.ts";
import { createSearchMatcher, normalizeSearchText } from "../../../util/search-text.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, useSubmitDialog } from "../../components/dialog/dialog.tsx";
import { SegmentedControl, TextField } from "../../components/forms/fields.tsx";
import { EmptyState, Meter } from "../../components/layout.tsx";
import { useDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { PagedList } from "../documents/paged-list.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { useViewFragment } from "../table/session-context.ts";
import { TranslationField } from "./translation-field.tsx";
import { useTranslationRows } from "./use-translation-rows.ts";

/** One language's unsaved translations, in the form that `writeTranslations` takes. */
type Edits = { text: string; translation: string }[];

const PAGE_SIZE = 20;
const isTranslated = ({ translation, builtIn }: TranslationRow) => Boolean(translation ?? builtIn);

/** Lists the binder's texts beside their translations. */
export function TranslationsDialog() {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const submitDialog = useSubmitDialog();
  const worldLanguage = useViewFragment(`world/${WORLD_ID}`)?.language ?? "en";
  const [edits, setEdits] = useDraft<Partial<Record<Language, Edits>>>("translations", {});
  const editedLanguages = LANGUAGE_CODES.filter((code) => edits[code]);
  const [language, setLanguage] = useState(
    editedLanguages[0] ?? LANGUAGE_CODES.find((code) => code !== worldLanguage) ?? worldLanguage,
  );
  const { result, reload } = useTranslationRows(language);
  const editCount = Object.values(edits).flat().length;

  // Every command is queued at once: the first to be accepted discards the draft, even after a reload.
  async function sendEdits() {
    const sendLanguage = (code: Language) =>
      send({ type: "writeTranslations", language: code, texts: edits[code] ?? [] });
    return (await Promise.all(editedLanguages.map(sendLanguage))).every(Boolean);
  }
  const footer = (
    <Button
      variant="primary"
      disabledReason={editCount === 0 ? createMessage("translations.nothingToSave") : undefined}
      onPress={() => submitDialog(sendEdits)}
    >
      {t("translations.save", { count: editCount })}
    </Button>
  );
  return (
    <Dialog title={t("translations.title")} footer={footer} className="translations" wide>
      <SegmentedControl
        label={t("translations.language")}
        value={language}
        options={LANGUAGE_CODES.map((code) => ({ value: code, label: LANGUAGES[code].name }))}
        onChange={setLanguage}
      />
      {isRefusal(result) && (
        <EmptyState text={t.tell(result.refused)}>
          <Button onPress={reload}>{t("app.retry")}</Button>
        </EmptyState>
      )}
      {Array.isArray(result) && (
        <TranslationList
          rows={result}
          edits={edits[language] ?? []}
          onChange={(next) => setEdits({ ...edits, [language]: next.length > 0 ? next : undefined })}
        />
      )}
    </Dialog>
  );
}

function TranslationList({
  rows,
  edits,
  onChange,
}: {
  rows: TranslationRow[];
  edits: Edits;
  onChange(edits: Edits): void;
}) {
  const t = useTranslation();
  const [query, setQuery] = useState("");
  const appliedQuery = useDeferredValue(query);
  // The order and the search ignore unsaved edits, so that a row does not move while it is typed in.
  const indexedRows = useMemo(
    () =>
      rows
        .toSorted((a, b) => Number(isTranslated(a)) - Number(isTranslated(b)))
        .map((row) => ({
          row,
          searchText: normalizeSearchText([row.text, row.entry, row.translation ?? row.builtIn].join(" ")),
        })),
    [rows],
  );
  const matches = useMemo(() => {
    const isMatch = createSearchMatcher(appliedQuery);
    return indexedRows.flatMap(({ row, searchText }) => (isMatch(searchText) ? [row] : []));
  }, [indexedRows, appliedQuery]);
  if (rows.length === 0) return <EmptyState text={t("translations.empty")} />;

  const drafts = new Map(edits.map(({ text, translation }) => [text, translation]));
  const count = rows.filter((row) => (drafts.get(row.text) ?? row.translation)?.trim() || row.builtIn).length;
  function setDraft(text: string, translation: string | undefined) {
    const otherEdits = edits.filter((edit) => edit.text !== text);
    onChange(translation === undefined ? otherEdits : [...otherEdits, { text, translation }]);
  }
  return (
    <>
      <div className="stack gap-small">
        <p className="text-muted">{t("translations.progress", { count, total: rows.length })}</p>
        <Meter share={count / rows.length} kind="mana" />
      </div>
      <TextField label={t("translations.search")} value={query} onChange={setQuery} />
      <PagedList items={matches} pageSize={PAGE_SIZE} growsOnScroll>
        {(row) => (
          <TranslationField
            key={row.text}
            row={row}
            draft={drafts.get(row.text)}
            onChange={(translation) => setDraft(row.text, translation)}
          />
        )}
      </PagedList>
      {matches.length === 0 && <p className="text-muted">{t("translations.noMatch")}</p>}
    </>
  );
}
