import { Plus, X } from "lucide-react";
import { useState } from "react";
import { LIMITS } from "../../../../engine/limits.ts";
import { Button } from "../../../components/button.tsx";
import { Select, TextField } from "../../../components/forms/fields.tsx";
import { parseInteger } from "../../../components/forms/parse-integer.ts";
import { Disclosure } from "../../../components/layout.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { IconField } from "../../cast/icon-field.tsx";
import type { IconPickerProps } from "../../cast/icon-picker.tsx";
import { formatFieldLabel, formatOptionLabel } from "./command-labels.ts";
import { type CommandField, findVariantIndex, getDiscriminant, type ValueShape } from "./command-shapes.ts";
import { useEditorScope } from "./editor-scope.ts";
import { NamePicker } from "./pickers.tsx";
import type { SuggestionKind } from "./suggestions.ts";

const SUGGESTION_KINDS: Record<string, SuggestionKind> = {
  who: "characters",
  target: "characters",
  against: "characters",
  ally: "characters",
  opponent: "characters",
  panel: "characters",
  door: "doors",
  thing: "things",
  item: "items",
  items: "items",
};

/** With more fields than this, the optional ones that have no value are behind a disclosure. */
const MAX_VISIBLE_FIELDS = 4;
const EMPTY_OPTION = { value: "", label: "…" };

interface InputProps<Kind extends ValueShape["kind"] = ValueShape["kind"]> {
  /** The key of the nearest enclosing field. */
  fieldKey: string;
  label: string;
  shape: ValueShape & { kind: Kind };
  value: unknown;
  /** Called with undefined if the input is empty. */
  onChange(value: unknown): void;
}

function TextValueInput({ fieldKey, label, value, onChange }: InputProps) {
  const props = { label, value: String(value ?? ""), maxLength: LIMITS.proseLength };
  const handleChange = (text: string) => onChange(text || undefined);
  const suggestionKind = SUGGESTION_KINDS[fieldKey];
  return suggestionKind ? (
    <NamePicker {...props} kind={suggestionKind} onChange={handleChange} />
  ) : (
    <TextField {...props} onChange={handleChange} />
  );
}

/** Text that is not an integer is stored as typed, so that the draft keeps it and validation reports it. */
function NumberInput({ label, value, onChange }: InputProps) {
  const { language } = useTranslation();
  const [source, setSource] = useState(String(value ?? ""));
  function changeSource(text: string) {
    const result = parseInteger(text, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, language);
    setSource(text);
    onChange(typeof result === "number" ? result : text.trim() || undefined);
  }
  return <TextField label={label} value={source} onChange={changeSource} />;
}

function OptionInput({ fieldKey, label, shape, value, onChange }: InputProps) {
  const t = useTranslation();
  const { adapter } = useEditorScope();
  if (fieldKey === "icon") return <IconField value={value as IconPickerProps["value"]} onChange={onChange} />;
  const options = shape.kind === "enum" ? shape.options : [true, false];
  const formatOption = (option: string) => formatOptionLabel(t, adapter, fieldKey, option);
  return (
    <Select
      label={label}
      value={String(value ?? "")}
      options={[EMPTY_OPTION, ...options.map(String).map((option) => ({ value: option, label: formatOption(option) }))]}
      onChange={(selected) => onChange(options.find((option) => String(option) === selected))}
    />
  );
}

function ListInput({ fieldKey, label, shape, value, onChange }: InputProps<"list">) {
  const t = useTranslation();
  // A pack may state a single value where a list is expected.
  const elements: unknown[] = Array.isArray(value) ? value : value === undefined ? [] : [value];
  // An element has no id, so the inputs are remounted whenever indexes shift, to reset their local state.
  const [generation, setGeneration] = useState(0);
  function removeElement(index: number) {
    setGeneration(generation + 1);
    onChange(elements.length > 1 ? elements.toSpliced(index, 1) : undefined);
  }
  // A draft is stored as JSON, which has no undefined element.
  const emptyElement = shape.element.kind === "object" ? {} : "";
  return (
    <div className="stack gap-small">
      {elements.map((element, index) => {
        const elementLabel = `${label} ${index + 1}`;
        return (
          <div key={`${generation}/${index}`} className="command-element">
            <div className="stack gap-small">
              <ValueInput
                fieldKey={fieldKey}
                label={elementLabel}
                shape={shape.element}
                value={element === "" ? undefined : element}
                onChange={(nextElement) => onChange(elements.with(index, nextElement ?? emptyElement))}
              />
            </div>
            <Button
              variant="quiet"
              icon={X}
              label={t("commandForm.remove", { label: elementLabel })}
              onPress={() => removeElement(index)}
            />
          </div>
        );
      })}
      <Button className="adventure-add" icon={Plus} onPress={() => onChange([...elements, emptyElement])}>
        {t("commandForm.add", { label })}
      </Button>
    </div>
  );
}

function UnionInput({ shape: { variants }, ...props }: InputProps<"union">) {
  const t = useTranslation();
  const [index, setIndex] = useState(findVariantIndex(variants, props.value));
  const variant = variants[index];
  const formatVariant = (shape: ValueShape) => {
    const option = getDiscriminant(shape);
    return option ? formatOptionLabel(t, {}, "kind", option) : t("commandForm.variant", { kind: shape.kind });
  };
  function changeVariant(option: string) {
    const nextVariant = option ? variants[Number(option)] : undefined;
    const kind = nextVariant && getDiscriminant(nextVariant);
    setIndex(nextVariant ? Number(option) : -1);
    props.onChange(kind && { kind });
  }
  return (
    <>
      <Select
        label={props.label}
        value={variant ? String(index) : ""}
        options={[
          EMPTY_OPTION,
          ...variants.map((shape, value) => ({ value: `${value}`, label: formatVariant(shape) })),
        ]}
        onChange={changeVariant}
      />
      {variant && <ValueInput key={index} {...props} label={formatVariant(variant)} shape={variant} />}
    </>
  );
}

function ObjectInput({ label, shape, value, onChange }: InputProps<"object">) {
  const fields = getDiscriminant(shape) ? shape.fields.filter(({ key }) => key !== "kind") : shape.fields;
  const isEmpty = (object: object) => Object.values(object).every((member) => member === undefined);
  return (
    <fieldset className="command-object stack gap-small">
      <legend className="label">{label}</legend>
      <FieldInputs
        fields={fields}
        value={typeof value === "object" && value !== null ? value : {}}
        onChange={(object) => onChange(isEmpty(object) ? undefined : object)}
      />
    </fieldset>
  );
}

function ValueInput(props: InputProps) {
  const { shape } = props;
  switch (shape.kind) {
    case "text":
      return <TextValueInput {...props} />;
    case "number":
      return <NumberInput {...props} />;
    case "list":
      return <ListInput {...props} shape={shape} />;
    case "union":
      return <UnionInput {...props} shape={shape} />;
    case "object":
      return <ObjectInput {...props} shape={shape} />;
    default:
      return <OptionInput {...props} />;
  }
}

interface FieldInputsProps<Value> {
  fields: readonly CommandField[];
  value: Value;
  onChange(value: Value): void;
}

/** Edits the `fields` of `value`, and retains its other members. */
export function FieldInputs<Value extends object>({ fields, value, onChange }: FieldInputsProps<Value>) {
  const t = useTranslation();
  const [initialValue] = useState(value);
  const { visible = [], collapsed } = Object.groupBy(fields, ({ key, isRequired }) =>
    isRequired || key === "name" || key in initialValue || fields.length <= MAX_VISIBLE_FIELDS
      ? "visible"
      : "collapsed",
  );
  const renderField = ({ key, shape }: CommandField) => (
    <ValueInput
      key={key}
      fieldKey={key}
      label={formatFieldLabel(t, key)}
      shape={shape}
      value={Reflect.get(value, key)}
      onChange={(member) => onChange({ ...value, [key]: member })}
    />
  );
  return (
    <>
      {visible.map(renderField)}
      {collapsed && <Disclosure title={t("commandForm.more")}>{collapsed.map(renderField)}</Disclosure>}
    </>
  );
}
