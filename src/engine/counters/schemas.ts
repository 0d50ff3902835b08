import type { z } from "zod";
import { counterValueSchema } from "../documents/design-schemas.ts";
import { defineCommand, referenceSchema } from "../validation/schemas.ts";

/** The commands that change a counter's value. Its design is written by a document command. */
export const counterCommands = [
  // `amount` is relative, so that two commands in transit both count.
  defineCommand("changeCounter", { counter: referenceSchema, amount: counterValueSchema }),
  defineCommand("setCounter", { counter: referenceSchema, value: counterValueSchema }),
] as const;

export type CounterCommand = z.output<(typeof counterCommands)[number]>;
