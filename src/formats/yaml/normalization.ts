import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { formatExcerpt, type Path, type ValidationIssue } from "../../engine/validation/issues.ts";
import { createMessage } from "../../i18n/message.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;
type OptionalJsonSchema = z.core.JSONSchema._JSONSchema | undefined;

/** Normalises case and separators, so that `singleUse`, `single_use` and `Single use` are equal. */
export const normalizeKeyword = (word: string) => word.toLowerCase().replace(/[\s_-]/g, "");

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Returns the element of `keywords` that matches `input`, ignoring case and separators. */
export function matchKeyword<Word extends string>(input: unknown, keywords: readonly Word[]): Word | undefined {
  const normalized = typeof input === "string" ? normalizeKeyword(input) : undefined;
  return keywords.find((word) => word === input) ?? keywords.find((word) => normalizeKeyword(word) === normalized);
}

/** Returns the element of `keywords` closest to `word` by edit distance, or undefined if none is close. */
export function suggestKeyword(word: string, keywords: readonly string[]): string | undefined {
  const normalized = normalizeKeyword(word).slice(0, 60);
  const closestKeyword = keywords.length > 0 ? closest(normalized, keywords.map(normalizeKeyword)) : "";
  return distance(normalized, closestKeyword) <= Math.max(2, normalized.length / 3)
    ? matchKeyword(closestKeyword, keywords)
    : undefined;
}

const jsonSchemaCache = new WeakMap<z.ZodType, JsonSchema>();

/** Returns the cached JSON Schema of the input of a zod `schema`. */
export function getJsonSchema(schema: z.ZodType): JsonSchema {
  const shape = jsonSchemaCache.get(schema) ?? z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  jsonSchemaCache.set(schema, shape);
  return shape;
}

/** Replaces an object or a scalar after it is normalised. `schema` is the variant that it matches. */
export type ValueTransform = (value: unknown, schema: JsonSchema, path: Path) => unknown;

/**
 * Rewrites the keys and literals of `value` in the schema's spelling, and coerces numeric strings and yes/no values.
 * Unknown keys are omitted, and appended to `issues`.
 */
export function normalizeInput(
  value: unknown,
  schema: OptionalJsonSchema,
  path: Path,
  issues: ValidationIssue[],
  transform: ValueTransform = (normalized) => normalized,
): unknown {
  const [firstVariant, ...otherVariants] = listVariants(schema);
  if (!firstVariant || value === null || value === undefined) return value;
  const shape = otherVariants.reduce(
    (best, next) => (scoreMismatch(value, next) < scoreMismatch(value, best) ? next : best),
    firstVariant,
  );
  if (isRecord(value))
    return shape.type === "object"
      ? transform(normalizeObject(value, shape, path, issues, transform), shape, path)
      : value;
  if (!Array.isArray(value) && !isScalarWrappable(shape)) return transform(coerceScalar(value, shape), shape, path);
  return [value]
    .flat()
    .map((entry, index) => normalizeInput(entry, getElementSchema(shape, index), [...path, index], issues, transform));
}

function normalizeObject(
  value: Record<string, unknown>,
  shape: JsonSchema,
  path: Path,
  issues: ValidationIssue[],
  transform: ValueTransform,
): unknown {
  const knownKeys = getKnownKeys(shape);
  const normalized = new Map<string, unknown>();
  for (const [inputKey, entry] of Object.entries(value)) {
    const key = knownKeys ? matchKeyword(inputKey, knownKeys) : inputKey;
    const keyPath = [...path, inputKey];
    if (key === undefined) {
      const suggestion = suggestKeyword(inputKey, knownKeys ?? []);
      const params = { key: formatExcerpt(inputKey), meant: suggestion ?? "", known: knownKeys?.join(", ") ?? "" };
      issues.push({
        path: keyPath,
        message: createMessage(suggestion ? "file.misspeltKey" : "file.unknownKey", params),
      });
    } else if (normalized.has(key)) {
      issues.push({ path: keyPath, message: createMessage("file.repeatedKey", { key }) });
    } else if (entry !== null || scoreMismatch(null, getPropertySchema(shape, key)) < TYPE_MISMATCH_PENALTY) {
      // A key with no value is treated as absent, unless its schema accepts null.
      normalized.set(key, normalizeInput(entry, getPropertySchema(shape, key), keyPath, issues, transform));
    }
  }
  return Object.fromEntries(normalized);
}

const BOOLEAN_KEYWORDS = new Map(
  Object.entries({ yes: true, true: true, on: true, no: false, false: false, off: false }),
);

function coerceScalar(value: unknown, shape: JsonSchema): unknown {
  const text = String(value).trim();
  if (shape.type === "boolean") return BOOLEAN_KEYWORDS.get(normalizeKeyword(text)) ?? value;
  const word = matchKeyword(text, getLiterals(shape)?.filter((literal) => typeof literal === "string") ?? []);
  if (word !== undefined || shape.type === "string") return word ?? String(value);
  // A number with three decimals may be a thousand, so it is left for the schema to reject.
  const digits = text.replace("−", "-");
  const acceptsNumbers = shape.type === "integer" || shape.type === "number" || shape.enum;
  return acceptsNumbers && /^[+-]?\d+(\.\d\d?)?$/.test(digits) ? Number(digits) : value;
}

const TYPE_MISMATCH_PENALTY = 1000;

/**
 * Scores how poorly `value` matches `schema`, to select a union's variant. A wrong type or tag costs most, then unknown
 * keys.
 */
function scoreMismatch(value: unknown, schema: OptionalJsonSchema): number {
  const [shape, ...otherVariants] = listVariants(schema);
  if (otherVariants.length > 0)
    return Math.min(...[shape, ...otherVariants].map((variant) => scoreMismatch(value, variant)));
  if (!shape || (shape.type === undefined && !shape.enum)) return 0;
  if (value === null) return shape.type === "null" ? 0 : TYPE_MISMATCH_PENALTY;
  if (Array.isArray(value)) {
    if (shape.type !== "array") return TYPE_MISMATCH_PENALTY;
    const lengthPenalty = shape.prefixItems && shape.prefixItems.length !== value.length ? 10 : 0;
    return lengthPenalty + Math.min(9, scoreMismatch(value[0] ?? null, getElementSchema(shape, 0)));
  }
  if (isRecord(value)) {
    if (shape.type !== "object") return TYPE_MISMATCH_PENALTY;
    const inputKeys = Object.keys(value);
    const keys = inputKeys.map((key) => matchKeyword(key, getKnownKeys(shape) ?? [key]));
    const missingCount = shape.required?.filter((key) => !keys.includes(key)).length ?? 0;
    const unknownCount = keys.filter((key) => key === undefined).length;
    const isMistagged = Object.values(value).some((entry, index) => {
      const propertyShape = getPropertySchema(shape, keys[index] ?? "");
      return (
        typeof propertyShape === "object" &&
        propertyShape.const !== undefined &&
        scoreMismatch(entry, propertyShape) === TYPE_MISMATCH_PENALTY
      );
    });
    return (
      Math.min(TYPE_MISMATCH_PENALTY / 4, missingCount + unknownCount) + (isMistagged ? TYPE_MISMATCH_PENALTY / 2 : 0)
    );
  }
  if (shape.type === "array") return isScalarWrappable(shape) ? 3 : TYPE_MISMATCH_PENALTY;
  const coerced = coerceScalar(value, shape);
  const literals = getLiterals(shape);
  if (literals) return literals.some((word) => word === coerced) ? 0 : TYPE_MISMATCH_PENALTY;
  if (typeof coerced !== (shape.type === "integer" ? "number" : shape.type)) return TYPE_MISMATCH_PENALTY;
  return coerced === value ? 1 : 2;
}

function listVariants(shape: OptionalJsonSchema): JsonSchema[] {
  if (typeof shape !== "object") return [];
  if (Array.isArray(shape.type)) return shape.type.map((type) => ({ ...shape, type }));
  return (shape.oneOf ?? shape.anyOf)?.flatMap(listVariants) ?? [shape];
}

const getLiterals = (shape: JsonSchema) => (shape.const === undefined ? shape.enum : [shape.const]);

/** Returns undefined if any key is allowed. */
function getKnownKeys({ properties, propertyNames, additionalProperties }: JsonSchema): string[] | undefined {
  if (properties) return additionalProperties ? undefined : Object.keys(properties);
  return typeof propertyNames === "object" ? propertyNames.enum?.map(String) : undefined;
}

const getPropertySchema = (shape: JsonSchema, key: string): OptionalJsonSchema =>
  shape.properties?.[key] ?? shape.additionalProperties;

const getElementSchema = ({ prefixItems, items }: JsonSchema, index: number): OptionalJsonSchema =>
  prefixItems?.[index] ?? (Array.isArray(items) ? undefined : items);

/** Whether a scalar is accepted as a one-element array: `who: Rogar` for `who: [Rogar]`. */
const isScalarWrappable = (shape: JsonSchema) =>
  shape.type === "array" &&
  !shape.prefixItems &&
  listVariants(getElementSchema(shape, 0)).some(({ type }) => type !== "object");
