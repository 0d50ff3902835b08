import "./paste.css";
import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef } from "react";
import { LIMITS } from "../../../../engine/limits.ts";
import { formatUnreadLines, type ListLine } from "../../../../formats/list/structure.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { Button, type RowContent } from "../../../components/button.tsx";
import { Dialog, useSubmitDialog } from "../../../components/dialog/dialog.tsx";
import { TextArea } from "../../../components/forms/fields.tsx";
import { showToast } from "../../../components/toasts.tsx";
import { useDraftScope } from "../../../drafts/draft-scope.tsx";
import { useDraft } from "../../../drafts/use-draft.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { ListPreview } from "./list-preview.tsx";

/** In characters. It keeps the draft within a browser's storage, and the command within `LIMITS.messageBytes`. */
const MAX_LENGTH = 300_000;
/** A full category of the binder, and its titles. */
const MAX_LINE_COUNT = LIMITS.binderShelf + 100;

const isTooLong = (text: string) =>
  text.length > MAX_LENGTH || text.split("\n").filter((line) => /[^\s,;]/.test(line)).length > MAX_LINE_COUNT;

interface PasteDialogProps<Entry> {
  kind: "item" | "npc" | "row" | "class";
  /** `title`, `intro` and `formatAction` default to the texts for `kind`. */
  title?: string;
  intro?: string;
  formatAction?(entries: Entry[]): string;
  example: string;
  /** Must keep its identity between renders, since a long list is slow to read. */
  readLines(text: string): ListLine<Entry>[];
  /** Applies what may change on any render to the result of `readLines`. */
  reviseLines?(lines: ListLine<Entry>[]): ListLine<Entry>[];
  buildRow?(entry: Entry): RowContent;
  /** Previews all the entries together, instead of `buildRow`. */
  renderEntries?(entries: Entry[]): ReactNode;
  /** Returns whether `entries` were accepted. `draftKeys` are the drafts that they make obsolete. */
  onAdd(entries: Entry[], draftKeys: string[]): boolean | Promise<boolean>;
  /** Follows the options. */
  help?: ReactNode;
  /** Renders options that apply to all the `lines`. */
  renderOptions?(lines: ListLine<Entry>[]): ReactNode;
}

/** Makes many entries from pasted text. Lines that have an issue stay in the field when the others are added. */
export function PasteDialog<Entry>({
  kind,
  title,
  intro,
  formatAction,
  example,
  readLines,
  reviseLines = (lines) => lines,
  buildRow,
  renderEntries,
  onAdd,
  help,
  renderOptions,
}: PasteDialogProps<Entry>) {
  const t = useTranslation();
  const submitDialog = useSubmitDialog();
  const draftId = `${useDraftScope()}paste/${kind}`;
  const [typedText, setTypedText, discardTypedText, typedKey] = useDraft<string>(draftId);
  // The lines with an issue have their own draft, which remains when acceptance discards `typedText`, even after a reload.
  const [remainder, setRemainder] = useDraft(`${draftId}/remainder`, "");
  const text = typedText ?? remainder;
  function setText(newText: string) {
    setRemainder("");
    if (newText) setTypedText(newText);
    else discardTypedText();
  }
  const previewedText = useDeferredValue(text);
  const parsedLines = useMemo(
    () => (isTooLong(previewedText) ? [] : readLines(previewedText)),
    [readLines, previewedText],
  );
  const lines = reviseLines(parsedLines);
  const entries = lines.flatMap((line) => (line.kind === "entry" ? [line.entry] : []));
  const [entryCount, issueCount] = [entries.length, lines.filter((line) => line.kind === "issue").length];

  const fieldRef = useRef<HTMLDivElement>(null);
  useEffect(() => fieldRef.current?.querySelector("textarea")?.focus(), []);

  async function addEntries() {
    const unreadText = formatUnreadLines(lines);
    setTypedText(text);
    setRemainder(unreadText);
    const isAccepted = await (unreadText
      ? onAdd(entries, [typedKey])
      : submitDialog((draftKeys) => onAdd(entries, draftKeys)));
    if (!isAccepted) return;
    // `onAdd` may not send a command, which would have discarded the draft.
    if (unreadText && (fieldRef.current?.querySelector("textarea")?.value ?? text) === text) discardTypedText();
    showToast(createMessage(unreadText ? "list.addedSome" : "list.added", { count: entries.length }));
  }
  const footer = (
    <>
      <div aria-live="polite">
        {issueCount > 0 && <p className="text-error">{t("list.issues", { count: issueCount })}</p>}
      </div>
      <Button
        variant="primary"
        disabledReason={entryCount === 0 || text !== previewedText ? createMessage("list.nothingToAdd") : undefined}
        onPress={addEntries}
      >
        {formatAction?.(entries) ?? t("list.add", { kind, count: entryCount })}
      </Button>
    </>
  );
  return (
    <Dialog title={title ?? t("list.title", { kind })} footer={footer} className="paste" wide>
      <div ref={fieldRef} className="paste-source stack gap-small">
        <TextArea
          label={t("list.field")}
          placeholder={example}
          maxLength={MAX_LENGTH}
          value={text}
          onChange={setText}
        />
        {text.length <= MAX_LENGTH && isTooLong(text) && (
          <p className="text-error">{t("list.tooLong", { limit: LIMITS.binderShelf })}</p>
        )}
        {lines.length === 0 && <p className="text-muted">{intro ?? t("list.help")}</p>}
        {renderOptions?.(lines)}
        {help}
      </div>
      {lines.length > 0 && (
        <ListPreview lines={lines} buildRow={buildRow}>
          {renderEntries?.(entries)}
        </ListPreview>
      )}
    </Dialog>
  );
}
