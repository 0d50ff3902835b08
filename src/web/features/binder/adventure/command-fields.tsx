import { useMemo } from "react";
import { getCommandFields, listCommandTypes } from "../../../../engine/adventure/schemas.ts";
import type { Tagged } from "../../../../engine/game.ts";
import { type ValidationIssue, validateInput } from "../../../../engine/validation/issues.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import { Select } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { FieldInputs } from "./command-inputs.tsx";
import { formatFieldLabel } from "./command-labels.ts";
import { isEditableCommand, listCommandFields } from "./command-shapes.ts";
import { useEditorScope } from "./editor-scope.ts";

interface CommandFieldsProps {
  command: Tagged;
  onChange(command: Tagged): void;
}

/** Edits any command of the game, with a form that is derived from its schema. An empty `type` is not chosen yet. */
export function CommandFields({ command, onChange }: CommandFieldsProps) {
  const t = useTranslation();
  const { game } = useEditorScope();
  const options = listCommandTypes(game)
    .filter((type) => type === command.type || isEditableCommand(getCommandFields(game, type)))
    .map((value) => ({ value, label: t(`command.${value}` as MessageKey) }))
    .sort((left, right) => left.label.localeCompare(right.label, t.locale));
  return (
    <>
      <Select
        label={t("authoring.command")}
        value={command.type}
        options={[{ value: "", label: "…" }, ...options]}
        onChange={(type) => onChange({ type })}
      />
      {command.type && <CommandValues key={command.type} command={command} onChange={onChange} />}
    </>
  );
}

function CommandValues({ command, onChange }: CommandFieldsProps) {
  const t = useTranslation();
  const { game } = useEditorScope();
  const fields = useMemo(() => listCommandFields(getCommandFields(game, command.type)), [game, command.type]);
  const result = validateInput(game.commands, command);
  // An empty required field is reported on saving.
  const hasValue = (path: readonly PropertyKey[]) =>
    (path.reduce<unknown>((parent, key) => Reflect.get(Object(parent), key), command) ?? "") !== "";
  const fault = "faults" in result && result.faults.find(({ path }) => hasValue(path));
  // A fault names its field by the schema's key.
  function formatFault({ path, message }: ValidationIssue) {
    const key = path.findLast((segment) => typeof segment === "string");
    const params = { ...message.params, ...(key && { field: formatFieldLabel(t, key) }) };
    return t.tell({ ...message, params });
  }
  return (
    <div className="adventure-wide stack gap-small">
      <FieldInputs fields={fields} value={command} onChange={onChange} />
      {fault && <p className="text-error">{formatFault(fault)}</p>}
    </div>
  );
}
