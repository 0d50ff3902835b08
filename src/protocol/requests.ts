import { z } from "zod";
import { DICE_LIMITS } from "../dice/limits.ts";
import { DIFFICULTIES } from "../engine/adventure/rules.ts";
import { LIMITS } from "../engine/limits.ts";
import { createIntegerSchema, nameSchema } from "../engine/validation/schemas.ts";
import { LANGUAGE_CODES } from "../i18n/languages.ts";
import { spaceSchema } from "../map/schemas.ts";

/** Excludes NUL, since an id may be used in a query and some databases reject it. */
export const idSchema = z
  .string()
  .min(1)
  .max(64)
  .refine((text) => !text.includes("\0"), "fault.controlCharacters");

export const realDiceSchema = z.array(createIntegerSchema(-DICE_LIMITS.face, DICE_LIMITS.face)).max(LIMITS.typedDice);

/** The key is sent in a message, since a URL would be logged. */
export const helloSchema = z.object({
  type: z.literal("hello"),
  key: z.string().max(200),
  /** The player whose view the Magister requests. */
  as: idSchema.optional(),
  /** The client's build. Omitted by non-browser clients. */
  build: idSchema.optional(),
  /** Requests large messages as a zlib stream in binary messages, terminated by an empty one. */
  compression: z.literal("deflate").optional(),
  /** The language in which the client reads and writes content. Without one, texts pass as they are stored. */
  language: z.enum(LANGUAGE_CODES).optional().catch(undefined),
});

const screenRequestSchema = z.object({ action: z.enum(["check", "renew", "stop"]), key: idSchema.optional() });

const markerSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("ping"), at: spaceSchema }),
  z.object({ kind: z.literal("ruler"), line: z.object({ from: spaceSchema, to: spaceSchema }).nullable() }),
]);

export const requestSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("command"),
    /** Random, and the same on every retry, so that the command applies once. */
    id: idSchema,
    command: z.unknown(),
    /** Faces from real dice. An empty list queries which dice are needed. */
    dice: realDiceSchema.optional(),
    /** The revisions that the sender saw. If omitted, the command applies to the table's state on arrival. */
    preconditions: z.record(z.string().max(100), idSchema.nullable()).optional(),
  }),
  /** Cancels the command with this id, unless it has already been applied. The reply is the same as that command's. */
  z.object({ type: z.literal("withdraw"), id: idSchema }),
  z.object({ type: z.literal("preview"), id: idSchema, commands: z.array(z.unknown()).max(LIMITS.previews) }),
  z.object({ type: z.literal("older"), id: idSchema, before: idSchema }),
  z.object({ type: z.literal("moveSeat"), id: idSchema, seat: idSchema }),
  screenRequestSchema.extend({ type: z.literal("shareScreen"), id: idSchema }),
  z.object({ type: z.literal("showMarker"), id: idSchema, marker: markerSchema }),
  z.object({ type: z.literal("ping"), id: idSchema }),
]);

export type Hello = z.output<typeof helloSchema>;
export type ScreenRequest = z.output<typeof screenRequestSchema>;
export type Request = z.output<typeof requestSchema>;

export const newTableSchema = z.object({
  /** With `owner`, it and `name` default to the pack's. */
  game: z.string().optional(),
  name: nameSchema.optional(),
  /** Creates a table with no Magister for the pack, which must be an adventure. Its creator takes a player's seat. */
  owner: z.object({ name: nameSchema, difficulty: z.enum(DIFFICULTIES).optional() }).optional(),
  demo: z.boolean().optional(),
  /** The id of a shipped pack, or null for an empty world. Without it, the table is offered the game's default pack. */
  pack: idSchema.nullish(),
  /** House rules. They take precedence over the pack's. */
  options: z.record(z.string(), z.unknown()).optional(),
  /** The language of the name that a demo is given. */
  language: z.enum(LANGUAGE_CODES).optional(),
});
export const newSeatSchema = z.object({
  name: nameSchema,
  /** Requests the existing seat with this name, subject to the Magister's approval. */
  isReturning: z.boolean().optional(),
});

export type NewTable = z.output<typeof newTableSchema>;
