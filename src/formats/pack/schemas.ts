import { z } from "zod";
import { getAdventureFields, getCommandFields } from "../../engine/adventure/schemas.ts";
import {
  counterFields,
  handoutFields,
  rewardSchema,
  rollTableFields,
  rollTableRowSchema,
  worldFields,
} from "../../engine/documents/design-schemas.ts";
import { clientIdSchema } from "../../engine/documents/schemas.ts";
import type { Game } from "../../engine/game.ts";
import { LIMITS } from "../../engine/limits.ts";
import { PACK_LIST_NAMES, type PackLists } from "../../engine/packs/pack.ts";
import {
  iconSchema,
  imageIdSchema,
  nameSchema,
  proseSchema,
  referenceSchema,
} from "../../engine/validation/schemas.ts";
import { LANGUAGE_CODES } from "../../i18n/languages.ts";
import { memoize } from "../../util/memoize.ts";
import { createCharacterFileSchema } from "../character/character-file.ts";
import type { JsonSchema } from "../yaml/normalization.ts";

/** What a text stands for in a pack file, where a command has an object or an image id. */
export type Shorthand = "picture" | "item" | "npc" | "row";

const flagSchema = z.boolean().optional();
const id = clientIdSchema.optional();
const icon = iconSchema.optional();
const portrait = imageIdSchema.optional();
const references = z.array(referenceSchema).max(LIMITS.sceneClues).optional();

/** Keeps the refinements of `schema`, which must be an object's. */
const extendDesign = (schema: z.ZodType, shape: z.ZodRawShape) => (schema as z.ZodObject).safeExtend(shape);

function createSceneSchema(game: Game) {
  const { reset: _reset, ...fields } = getCommandFields(game, "openScene");
  return z.strictObject({
    ...fields,
    name: nameSchema,
    handouts: references,
    rollTables: references,
    ...getAdventureFields(game),
  });
}

/** The schema of an entry of each list. A game with no items has none for `items`. */
function createEntrySchemas(game: Game): Partial<Record<keyof PackLists, z.ZodType>> {
  const item = game.tabletop?.item;
  return {
    heroes: extendDesign(createCharacterFileSchema(game), { id, icon, portrait, secretAim: proseSchema.optional() }),
    ...(item && { items: extendDesign(item, { id, icon, forSale: flagSchema }) }),
    npcs: extendDesign(game.characters.schema, { id, icon, portrait, reward: rewardSchema.optional() }),
    scenes: createSceneSchema(game),
    handouts: z.strictObject({ id, ...handoutFields }),
    rollTables: z.strictObject({ id, ...rollTableFields }),
    counters: z.strictObject({ id, ...counterFields }),
  };
}

/** Converts `schema`, and lets a text stand wherever it has a picture, an item, a character or a row. */
export function toPackJsonSchema(game: Game, schema: z.ZodType, reused: "inline" | "ref" = "inline"): JsonSchema {
  const shorthands = new Map<unknown, Shorthand>([
    [game.tabletop?.item, "item"],
    [rewardSchema.shape.items.unwrap().element, "item"],
    [game.characters.schema, "npc"],
    [rollTableRowSchema, "row"],
  ]);
  return z.toJSONSchema(schema, {
    io: "input",
    reused,
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === (imageIdSchema as unknown)) jsonSchema.shorthand = "picture";
      const shorthand = shorthands.get(zodSchema);
      if (!shorthand) return;
      const objectSchema = { ...jsonSchema };
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      jsonSchema.anyOf = [objectSchema, { type: "string", shorthand }];
    },
  });
}

/** `head` leaves the entries of the lists unchecked, so that each is validated alone. `file` is the whole format. */
export const getPackSchemas = memoize((game: Game) => {
  const entries = createEntrySchemas(game);
  const createFileSchema = (getEntrySchema: (entrySchema: z.ZodType) => z.ZodType) =>
    z.strictObject({
      ...worldFields,
      options: game.options.optional(),
      ...(Object.fromEntries(
        PACK_LIST_NAMES.flatMap((listName) => {
          const entrySchema = entries[listName];
          return entrySchema
            ? [[listName, z.array(getEntrySchema(entrySchema)).max(LIMITS.binderShelf).optional()]]
            : [];
        }),
      ) as unknown as Record<keyof PackLists, z.ZodOptional<z.ZodArray>>),
      translations: z.partialRecord(z.enum(LANGUAGE_CODES), z.record(z.string(), proseSchema.min(1))).optional(),
    });
  return { entries, head: createFileSchema(() => z.unknown()), file: createFileSchema((entrySchema) => entrySchema) };
});
