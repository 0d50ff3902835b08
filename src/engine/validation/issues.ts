import type { z } from "zod";
import type { MessageKey } from "../../i18n/keys.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { createRefusal, type Refusal, RefusalError } from "../refusal.ts";

export type Path = readonly PropertyKey[];

/** A validation error, and the path of the invalid value in the input. */
export interface ValidationIssue {
  path: Path;
  message: Message;
}

export function toRefusal(issues: readonly ValidationIssue[]): Refusal | undefined {
  if (issues.length === 0) return undefined;
  return createRefusal("fault.all", { faults: { words: issues.slice(0, 10).map((issue) => issue.message) } });
}

/** Validates `input` against `schema`. The error of a custom refinement must be a message key. */
export function validateInput<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
): { value: Value } | { faults: ValidationIssue[] } {
  const result = schema.safeParse(input);
  if (result.success) return { value: result.data };
  // Passing options slows zod down, so `reportInput` is enabled only in a second parse, after a failure.
  const { issues } = schema.safeParse(input, { reportInput: true }).error ?? result.error;
  return {
    faults: issues.flatMap(unwrapUnionIssue).map((issue) => ({ path: issue.path, message: describeIssue(issue) })),
  };
}

/** Whether `issue` rejects the kind of an input, such as a list where a text or a choice is expected. */
const isKindMismatch = ({ code, path, input }: z.core.$ZodIssue) =>
  path.length === 0 && (code === "invalid_type" || (code === "invalid_value" && typeof input === "object"));

/** Replaces a union's issue with those of the only alternative that accepts the input's kind, if there is one. */
function unwrapUnionIssue(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  const alternatives =
    issue.code === "invalid_union" ? issue.errors.filter((errors) => !errors.some(isKindMismatch)) : [];
  if (alternatives.length !== 1) return [issue];
  return alternatives
    .flat()
    .flatMap((innerIssue) => unwrapUnionIssue({ ...innerIssue, path: [...issue.path, ...innerIssue.path] }));
}

/** Returns the validated value, or throws a refusal for the enclosing `catchRefusal`. */
export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = validateInput(schema, input);
  if ("faults" in result) throw new RefusalError(toRefusal(result.faults) as Refusal);
  return result.value;
}

/** Formats `input` for an error message, truncated to 60 characters. */
export function formatExcerpt(input: unknown): string {
  const text = typeof input === "object" ? (Array.isArray(input) ? "[…]" : "{…}") : String(input);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

function describeIssue(issue: z.core.$ZodIssue): Message {
  const key = issue.path.findLast((segment) => typeof segment === "string");
  const field = key === undefined ? createMessage("fault.whole") : formatExcerpt(key);
  if (issue.input === undefined || issue.input === null) return createMessage("fault.missing", { field });
  const actual = formatExcerpt(issue.input);
  switch (issue.code) {
    case "invalid_type": {
      // Without quotes, the text "2" would read as the number that is expected.
      const isNumericText = typeof issue.input === "string" && /^-?[\d.]+$/.test(issue.input);
      const found = isNumericText ? `"${actual}"` : actual;
      return createMessage("fault.type", { field, found, expected: issue.expected });
    }
    case "too_small":
      return createMessage("fault.tooSmall", {
        field,
        found: actual,
        kind: issue.origin,
        limit: Number(issue.minimum),
      });
    case "too_big":
      return createMessage("fault.tooBig", { field, found: actual, kind: issue.origin, limit: Number(issue.maximum) });
    case "invalid_value":
      return createMessage("fault.choice", { field, found: actual, choices: issue.values.join(", ") });
    case "unrecognized_keys":
      return createMessage("fault.unknownKey", { key: formatExcerpt(issue.keys[0]) });
    case "custom":
      return createMessage(issue.message as MessageKey, { field });
    default: {
      const tag = issue.code === "invalid_union" ? issue.discriminator : undefined;
      const value = tag === undefined ? issue.input : (issue.input as Record<string, unknown>)[tag];
      return value === undefined
        ? createMessage("fault.missing", { field })
        : createMessage("fault.invalid", { field, found: formatExcerpt(value) });
    }
  }
}
