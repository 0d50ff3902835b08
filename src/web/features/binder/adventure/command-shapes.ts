import type { z } from "zod";

export interface CommandField {
  key: string;
  isRequired: boolean;
  shape: ValueShape;
}

/** The form of a value. A "union" is edited as one of its `variants`. */
export type ValueShape =
  | { kind: "text" | "number" | "boolean" }
  | { kind: "enum"; options: (string | number)[] }
  | { kind: "list"; element: ValueShape }
  | { kind: "object"; fields: CommandField[] }
  | { kind: "union"; variants: ValueShape[] };

/** Fields that hold an id which exists only at a running table, or a map. The form retains their values unchanged. */
const OMITTED_KEYS: ReadonlySet<string> = new Set([
  "addPlayers",
  "edition",
  "grid",
  "id",
  "portrait",
  "removePlayers",
  "request",
  "seat",
]);

/** A `picture` is either a Cappuccino card's enum, or the id of an uploaded image. */
const isOmitted = (key: string, { kind }: ValueShape) =>
  OMITTED_KEYS.has(key) || (key === "picture" && kind === "text");

const isRequired = (schema: z.core.$ZodType) => !(schema as z.ZodType).safeParse(undefined).success;

/** Returns the schema of the input that `schema` wraps as optional, nullable, defaulted or transformed. */
function unwrapSchema(schema: z.core.$ZodType): z.core.$ZodTypes {
  const { innerType, in: inputType } = schema._zod.def as { innerType?: z.ZodType; in?: z.ZodType };
  const innerSchema = innerType ?? inputType;
  return innerSchema ? unwrapSchema(innerSchema) : (schema as z.core.$ZodTypes);
}

function getValueShape(schema: z.core.$ZodType): ValueShape {
  const { def } = unwrapSchema(schema)._zod;
  switch (def.type) {
    case "number":
    case "boolean":
      return { kind: def.type };
    case "enum":
      return { kind: "enum", options: Object.values(def.entries) };
    case "literal":
      return { kind: "enum", options: def.values as (string | number)[] };
    case "array":
      return { kind: "list", element: getValueShape(def.element) };
    case "tuple":
      return { kind: "list", element: getValueShape(def.items[0] as z.core.$ZodType) };
    case "object":
      return { kind: "object", fields: listCommandFields(def.shape) };
    case "record": {
      const shape = getValueShape(def.valueType);
      const keys = (def.keyType as z.ZodEnum).options.map(String);
      return { kind: "object", fields: keys.map((key) => ({ key, isRequired: false, shape })) };
    }
    case "union":
      return { kind: "union", variants: def.options.map(getValueShape) };
    default:
      return { kind: "text" };
  }
}

/** Describes the fields of an object schema for a form, with the required ones first. */
export function listCommandFields(schemas: z.ZodRawShape): CommandField[] {
  return Object.entries(schemas)
    .map(([key, schema]) => ({ key, isRequired: isRequired(schema), shape: getValueShape(schema) }))
    .filter(({ key, shape }) => !isOmitted(key, shape))
    .sort((left, right) => Number(right.isRequired) - Number(left.isRequired));
}

/** Whether the form has every required field of `schemas`. */
export const isEditableCommand = (schemas: z.ZodRawShape) =>
  Object.entries(schemas).every(([key, schema]) => !OMITTED_KEYS.has(key) || !isRequired(schema));

/** Returns the constant `kind` field that identifies an object variant of a union, if it has one. */
export function getDiscriminant(shape: ValueShape): string | undefined {
  const kindShape = shape.kind === "object" ? shape.fields.find(({ key }) => key === "kind")?.shape : undefined;
  return kindShape?.kind === "enum" && kindShape.options.length === 1 ? String(kindShape.options[0]) : undefined;
}

/** Returns the index of the variant that `value` belongs to, or -1. */
export function findVariantIndex(variants: readonly ValueShape[], value: unknown): number {
  return variants.findIndex((variant) => {
    if (Array.isArray(value)) return variant.kind === "list";
    if (typeof value === "string") return variant.kind === "text" || variant.kind === "enum";
    if (typeof value !== "object" || value === null) return variant.kind === typeof value;
    const discriminant = getDiscriminant(variant);
    return variant.kind === "object" && (discriminant === undefined || discriminant === Reflect.get(value, "kind"));
  });
}
