import type { z } from "zod";
import type { MessageKey } from "../../../../i18n/keys.ts";
import type { Translator } from "../../../../i18n/translator.ts";
import type { BinderAdapter } from "../binder-adapter.ts";
import { listCommandFields } from "./command-shapes.ts";

/** Numbers and dice, such as `2` and `d10+d4`, are the same in every language. */
const NOTATION_PATTERN = /^d?\d/;

export const formatFieldLabel = (t: Translator, key: string) => t(`commandForm.field.${key}` as MessageKey);

/** Returns the label of an enum's `option` in the command field `key`. */
export function formatOptionLabel(
  t: Translator,
  { getOptionLabelKey }: Pick<BinderAdapter, "getOptionLabelKey">,
  key: string,
  option: string,
): string {
  if (NOTATION_PATTERN.test(option)) return option;
  return t(getOptionLabelKey?.(key, option) ?? (`commandForm.option.${option}` as MessageKey));
}

/** Lists the strings and enum labels among the fields of `command`, which `schemas` describes. */
export function listCommandTexts(
  t: Translator,
  adapter: Pick<BinderAdapter, "getOptionLabelKey">,
  schemas: z.ZodRawShape,
  command: object,
): string[] {
  return listCommandFields(schemas).flatMap(({ key, shape }) => {
    const isEnum = (shape.kind === "list" ? shape.element : shape).kind === "enum";
    const texts = [Reflect.get(command, key)].flat().filter((value) => typeof value === "string" && value !== "");
    return key === "icon" ? [] : texts.map((text) => (isEnum ? formatOptionLabel(t, adapter, key, text) : text));
  });
}
