import { useState } from "react";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { Select, TextField } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { sortByName } from "../../documents/sort-by-name.ts";
import { useViewFragments } from "../../table/session-context.ts";
import { CounterEditor } from "../aids/counters.tsx";
import { HandoutEditor } from "../handout-editor.tsx";
import { DOCUMENT_KINDS, useOwnScenes } from "./editor-scope.ts";
import { getPendingName, PENDING_PREFIX } from "./pending-scenes.ts";
import { type SuggestionKind, useSuggestions } from "./suggestions.ts";

interface PickerProps {
  value: string;
  onChange(value: string): void;
}

interface Option {
  value: string;
  label: string;
}

/** The value of the option that stands for a new entry. No name or id has a control character. */
const NEW_OPTION = "\t";
const EMPTY_OPTION = { value: "", label: "…" };

interface NamePickerProps extends PickerProps {
  label: string;
  kind: SuggestionKind;
  /** Options that precede the suggestions. */
  keywords?: Option[];
  maxLength?: number;
}

/** Offers the names that are in use, and accepts any other. */
export function NamePicker({ label, kind, keywords = [], maxLength, value, onChange }: NamePickerProps) {
  const t = useTranslation();
  const [isTypingChosen, setTypingChosen] = useState(false);
  const names = useSuggestions(kind).filter((name) => !keywords.some((keyword) => keyword.value === name));
  const options = [...keywords, ...names.map((name) => ({ value: name, label: name }))];
  const isTyping = isTypingChosen || (value !== "" && !options.some((option) => option.value === value));
  if (options.length === 0) return <TextField label={label} maxLength={maxLength} value={value} onChange={onChange} />;
  function changeName(name: string, isTyped: boolean) {
    setTypingChosen(isTyped);
    onChange(name);
  }
  return (
    <>
      <Select
        label={label}
        value={isTyping ? NEW_OPTION : value}
        options={[EMPTY_OPTION, ...options, { value: NEW_OPTION, label: t("authoring.otherName") }]}
        onChange={(option) => changeName(option === NEW_OPTION ? "" : option, option === NEW_OPTION)}
      />
      {isTyping && (
        <TextField
          label={t("app.name")}
          maxLength={maxLength}
          value={value}
          onChange={(name) => changeName(name, true)}
        />
      )}
    </>
  );
}

interface EntrySelectProps extends PickerProps {
  list: keyof typeof DOCUMENT_KINDS;
  entries: readonly { id: string; name: string }[];
  onCreate(): void;
}

/** A `value` that matches no entry is kept, and is displayed as missing. */
function EntrySelect({ list, entries, value, onChange, onCreate }: EntrySelectProps) {
  const t = useTranslation();
  const isBroken = value !== "" && value !== NEW_OPTION && !entries.some(({ id }) => id === value);
  return (
    <Select
      label={t(`authoring.pick.${list}`)}
      value={value}
      options={[
        isBroken ? { value, label: t("authoring.missing", { list }) } : EMPTY_OPTION,
        ...entries.map(({ id, name }) => ({ value: id, label: name })),
        { value: NEW_OPTION, label: t(`authoring.create.${list}`) },
      ]}
      onChange={(option) => (option === NEW_OPTION ? onCreate() : onChange(option))}
    />
  );
}

export function ScenePicker({ value, onChange }: PickerProps) {
  const t = useTranslation();
  const pendingScenes = useSuggestions("pendingScenes").map((name) => ({ id: PENDING_PREFIX + name, name }));
  const pendingName = getPendingName(value);
  return (
    <>
      <EntrySelect
        list="scenes"
        entries={[...useOwnScenes(), ...pendingScenes]}
        value={pendingName === undefined ? value : NEW_OPTION}
        onChange={onChange}
        onCreate={() => onChange(PENDING_PREFIX)}
      />
      {pendingName !== undefined && (
        <TextField
          label={t("authoring.newSceneName")}
          value={pendingName}
          onChange={(name) => onChange(PENDING_PREFIX + name)}
        />
      )}
    </>
  );
}

/** Omits the default pack's entries, which are not exported, unless one is already selected. */
export function DocumentPicker({ list, value, onChange }: PickerProps & { list: "handouts" | "counters" }) {
  const documents = useViewFragments(DOCUMENT_KINDS[list]).filter(({ id, isDefault }) => !isDefault || id === value);
  const Editor = list === "handouts" ? HandoutEditor : CounterEditor;
  return (
    <EntrySelect
      list={list}
      entries={sortByName(documents)}
      value={value}
      onChange={onChange}
      onCreate={() => void openDialog(<Editor onSaved={onChange} />)}
    />
  );
}
