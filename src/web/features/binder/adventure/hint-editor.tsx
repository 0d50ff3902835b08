import type { Hint } from "../../../../engine/adventure/design.ts";
import { TextArea } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { ConditionField } from "./condition-field.tsx";
import { listControls } from "./editor-scope.ts";
import { EntryDialog, type EntryEditorProps } from "./entry-dialog.tsx";
import { NamePicker } from "./pickers.tsx";
import { describeHint } from "./sentences.ts";

export function HintEditor(props: EntryEditorProps<Hint>) {
  const t = useTranslation();
  return (
    <EntryDialog<Hint>
      {...props}
      listName="hints"
      emptyEntry={{ text: "", control: "choices" }}
      describeEntry={describeHint}
    >
      {(hint, updateHint) => (
        <>
          <TextArea label={t("authoring.hints.text")} value={hint.text} onChange={(text) => updateHint({ text })} />
          <NamePicker
            label={t("authoring.control")}
            kind="controls"
            keywords={listControls(t, props.scope.adapter)}
            value={hint.control}
            onChange={(control) => updateHint({ control })}
          />
          <ConditionField value={hint.when} onChange={(when) => updateHint({ when })} />
        </>
      )}
    </EntryDialog>
  );
}
