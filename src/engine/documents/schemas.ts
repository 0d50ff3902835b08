import { z } from "zod";
import { LANGUAGE_CODES } from "../../i18n/languages.ts";
import { LIMITS } from "../limits.ts";
import {
  createIntegerSchema,
  createMultilineSchema,
  defineCommand,
  iconSchema,
  imageIdSchema,
  proseSchema,
  referenceSchema,
} from "../validation/schemas.ts";
import { counterFields, handoutFields, rewardSchema, rollTableFields, worldFields } from "./design-schemas.ts";

/** A client-supplied document id. Writing to an existing id replaces that document. */
export const clientIdSchema = z.string().regex(/^[\w.-]{1,64}$/);

/** Validated later by the game's own schemas. */
const designSchema = z.record(z.string(), z.unknown());
const adventureListSchema = z.array(z.unknown()).max(LIMITS.sceneChoices).optional();

export const BINDER_DOCUMENT_KINDS = {
  scene: "prepared",
  hero: "libraryHero",
  npc: "libraryNpc",
  item: "libraryItem",
  handout: "handout",
  rollTable: "rollTable",
  counter: "counter",
} as const;

export type BinderCategory = keyof typeof BINDER_DOCUMENT_KINDS;

export const BINDER_CATEGORIES = Object.keys(BINDER_DOCUMENT_KINDS) as BinderCategory[];

const libraryEntryFields = { id: clientIdSchema.optional(), icon: iconSchema.optional() };
const characterEntryFields = { ...libraryEntryFields, character: designSchema, portrait: imageIdSchema.optional() };
const heroEntryFields = { ...characterEntryFields, secretAim: proseSchema.optional(), waive: z.boolean().optional() };
const npcEntryFields = { ...characterEntryFields, reward: rewardSchema.optional() };
const itemEntryFields = { ...libraryEntryFields, item: designSchema, forSale: z.boolean().optional() };

const createEntryListSchema = <Shape extends z.ZodRawShape>(fields: Shape) =>
  z.array(z.strictObject(fields)).max(LIMITS.binderShelf).optional();

export const documentCommands = [
  defineCommand("describeWorld", { ...worldFields, keepDefaults: z.boolean().optional() }),
  defineCommand("prepareScene", {
    id: clientIdSchema.optional(),
    scene: designSchema,
    clues: z.array(referenceSchema).max(LIMITS.sceneClues).optional(),
    rollTables: z.array(referenceSchema).max(LIMITS.sceneClues).optional(),
    choices: adventureListSchema,
    triggers: adventureListSchema,
    hints: adventureListSchema,
  }),
  // Without `before`, the scene becomes the last.
  defineCommand("moveScene", { scene: referenceSchema, before: referenceSchema.optional() }),
  defineCommand("openPrepared", { scene: referenceSchema, reset: z.boolean().optional() }),
  defineCommand("fileHero", heroEntryFields),
  defineCommand("fileNpc", npcEntryFields),
  defineCommand("fileFromPlay", { who: referenceSchema }),
  defineCommand("fileItem", itemEntryFields),
  defineCommand("fileEntries", {
    heroes: createEntryListSchema(heroEntryFields),
    npcs: createEntryListSchema(npcEntryFields),
    items: createEntryListSchema(itemEntryFields),
  }),
  defineCommand("writeHandout", {
    id: clientIdSchema.optional(),
    ...handoutFields,
  }),
  // `to` is the complete list of readers, so an empty list revokes the handout.
  defineCommand("showHandout", {
    handout: referenceSchema,
    to: z.union([z.literal("everyone"), z.array(referenceSchema).max(LIMITS.players)]),
  }),
  defineCommand("featureHandout", { handout: referenceSchema.nullable() }),
  defineCommand("writeRollTable", { id: clientIdSchema.optional(), ...rollTableFields }),
  defineCommand("writeCounter", { id: clientIdSchema.optional(), ...counterFields }),
  defineCommand("showCounter", { counter: referenceSchema, isPublic: z.boolean() }),
  // A `translation` that is null or blank removes the one that `text` has.
  defineCommand("writeTranslations", {
    language: z.enum(LANGUAGE_CODES),
    texts: z
      .array(z.strictObject({ text: proseSchema.min(1), translation: proseSchema.nullable() }))
      .max(LIMITS.translationsAtOnce),
  }),
  defineCommand("throwAway", {
    kind: z.enum(BINDER_CATEGORIES),
    paper: z.union([referenceSchema, z.array(referenceSchema).min(1).max(LIMITS.binderShelf)]),
  }),
  defineCommand("writePrivateNote", { who: referenceSchema, text: proseSchema }),
  defineCommand("writeJournal", {
    text: createMultilineSchema(LIMITS.journalLength),
    device: clientIdSchema.optional(),
    /** The base revision of the edit. */
    from: createIntegerSchema(0, Number.MAX_SAFE_INTEGER).optional(),
  }),
  defineCommand("dropSetAside", {}),
] as const;

export type DocumentCommand = z.output<(typeof documentCommands)[number]>;
export type DocumentCommandOf<Type extends DocumentCommand["type"]> = Extract<DocumentCommand, { type: Type }>;

const DOCUMENT_COMMAND_TYPES: ReadonlySet<string> = new Set(documentCommands.map((schema) => schema.shape.type.value));

export const isDocumentCommand = (candidate: { type: string }): candidate is DocumentCommand =>
  DOCUMENT_COMMAND_TYPES.has(candidate.type);
