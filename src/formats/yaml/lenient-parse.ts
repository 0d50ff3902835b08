import type { z } from "zod";
import { type Path, type ValidationIssue, validateInput } from "../../engine/validation/issues.ts";
import { getJsonSchema, isRecord, type JsonSchema, normalizeInput, type ValueTransform } from "./normalization.ts";

export interface LenientResult<Value> {
  /** Absent if validation failed. */
  value?: Value;
  /** Returns the keys that are valid, even if the whole value is not. */
  getValidFields(): Partial<Value>;
}

/** Normalises and validates user-written `input`, located at `path` in its file, and appends its issues to `issues`. */
export function parseLeniently<Value>(
  schema: z.ZodType<Value>,
  input: object,
  path: Path,
  issues: ValidationIssue[],
  { jsonSchema = getJsonSchema(schema), transform }: { jsonSchema?: JsonSchema; transform?: ValueTransform } = {},
): LenientResult<Value> {
  const previousIssueCount = issues.length;
  const normalized = normalizeInput(input, jsonSchema, path, issues, transform) as Record<string, unknown>;
  const result = validateInput(schema, normalized);
  if ("value" in result) return { value: result.value, getValidFields: () => result.value };

  // "Did you mean corpus?" already reports that corpus is missing.
  const toPathKey = (segments: readonly unknown[]) => segments.join("/").toLowerCase();
  const suggestedPaths = new Set(
    issues.slice(previousIssueCount).map((issue) => toPathKey(issue.path.with(-1, `${issue.message.params?.meant}`))),
  );
  for (const { path: relativePath, message } of result.faults) {
    const fullPath = [...path, ...relativePath];
    if (message.key !== "fault.missing" || !suggestedPaths.has(toPathKey(fullPath)))
      issues.push({ path: fullPath, message });
  }
  return { getValidFields: () => dropInvalidKeys(schema, normalized, result.faults) as Partial<Value> };
}

/**
 * Deletes each invalid key from `value`. A top-level key is dropped entirely only if its value is invalid without the
 * deleted keys.
 */
function dropInvalidKeys(
  schema: z.ZodType,
  value: Record<string, unknown>,
  issues: readonly ValidationIssue[],
): object {
  const droppedIssues = issues.filter(({ path }) => {
    const parent = path.slice(0, -1).reduce<unknown>((node, segment) => Object(node)[segment], value);
    const key = path.at(-1) ?? "";
    return isRecord(parent) && Object.hasOwn(parent, key) && Reflect.deleteProperty(parent, key);
  });
  const result = validateInput(schema, value);
  if ("value" in result) return result.value as object;
  if (droppedIssues.length > 0) return dropInvalidKeys(schema, value, result.faults);
  const invalidKeys = new Set(result.faults.map(({ path }) => path[0]));
  return Object.fromEntries(Object.entries(value).filter(([key]) => !invalidKeys.has(key)));
}
