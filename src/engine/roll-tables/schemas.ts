import { z } from "zod";
import { defineCommand, referenceSchema } from "../validation/schemas.ts";

/** The commands that use a roll table. Its rows are written by a document command. */
export const rollTableCommands = [
  // `isPublic` overrides the table's own setting for this roll.
  defineCommand("rollTable", { table: referenceSchema, isPublic: z.boolean().optional() }),
  // `result` prevents a delayed command from disclosing a later roll.
  defineCommand("shareRoll", { table: referenceSchema, result: referenceSchema.optional() }),
] as const;

export type RollTableCommandOf<Type extends string> = Extract<
  z.output<(typeof rollTableCommands)[number]>,
  { type: Type }
>;
