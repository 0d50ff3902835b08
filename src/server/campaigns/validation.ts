import { z } from "zod";
import { isAdventureEvent } from "../../engine/adventure/state.ts";
import { ANYONE, MAGISTER, SCREEN } from "../../engine/audience.ts";
import { parseSignUpKey, SIGN_UP_LINK_KEY } from "../../engine/characters/sign-up.ts";
import { createStoredSignUpSchema, storedLinkSchema } from "../../engine/characters/sign-up-schemas.ts";
import { CHAT_MODES } from "../../engine/commands/chat-mode.ts";
import { getDueTime } from "../../engine/commands/due.ts";
import {
  counterFields,
  counterValueSchema,
  rewardSchema,
  rollTableFields,
  worldFields,
} from "../../engine/documents/design-schemas.ts";
import type { DocumentKind } from "../../engine/documents/documents.ts";
import type { Game, SheetSection } from "../../engine/game.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Entry } from "../../engine/log/entry.ts";
import type { PersonalData } from "../../engine/personal-data.ts";
import { isSceneEvent, pickSceneState } from "../../engine/scenes/state.ts";
import type { TableEvent, TableState } from "../../engine/table-state.ts";
import { imageIdSchema, nameSchema, notesSchema } from "../../engine/validation/schemas.ts";
import { buildSections } from "../../engine/views/sections.ts";
import { buildTableFragments } from "../../engine/views/table-view.ts";
import type { ViewFragment } from "../../engine/views/view-fragment.ts";
import { englishTranslator } from "../../games/translators.ts";
import type { Message } from "../../i18n/message.ts";
import { assertValidAdventureEvent, difficultySchema } from "./adventure-validation.ts";

// Each function throws on data that this program could not have written.

const MAX_FRAGMENT_COUNT = 100_000;
const MAX_STATE_LENGTH = 128 * 1024 * 1024;

const textSchema = z.string();
const settingsSchema = z.looseObject({
  name: nameSchema.or(z.literal("")),
  locked: z.boolean(),
  realDice: z.boolean(),
  turnSeconds: z.int().min(LIMITS.minTurnSeconds).max(LIMITS.maxTurnSeconds).optional(),
  chat: z.enum(CHAT_MODES).optional(),
});
const playersSchema = z
  .array(textSchema.refine((seat) => ![MAGISTER, SCREEN, ANYONE].includes(seat)))
  .max(LIMITS.players);
const flagFields = { npc: z.boolean(), hidden: z.boolean() };
const characterSchema = z.looseObject({
  id: textSchema,
  name: nameSchema,
  background: textSchema,
  seat: textSchema.nullable(),
  partners: playersSchema.optional(),
  ...flagFields,
});
const castSchema = z.looseObject({ characters: z.array(characterSchema).max(2 * LIMITS.characters) });

const namedDocumentSchema = z.looseObject({ id: textSchema, name: textSchema });
const libraryEntrySchema = namedDocumentSchema.extend({ design: z.looseObject({}) });
const DOCUMENT_SCHEMAS: Record<DocumentKind, z.ZodType> = {
  prepared: namedDocumentSchema.extend({
    scene: z.looseObject({}),
    clues: z.array(textSchema),
    rollTables: z.array(textSchema).optional(),
    legacyName: textSchema.nullish(),
  }),
  libraryHero: libraryEntrySchema.extend({ secretAim: textSchema.optional() }),
  libraryNpc: libraryEntrySchema.extend({ reward: rewardSchema.optional() }),
  libraryItem: libraryEntrySchema,
  rollTable: namedDocumentSchema.extend(rollTableFields),
  counter: namedDocumentSchema.extend(counterFields),
  world: z.looseObject(worldFields),
  translations: z.looseObject({ texts: z.record(textSchema, textSchema) }),
  typedTexts: z.looseObject({ guesses: z.array(textSchema), names: z.array(textSchema) }),
  handout: namedDocumentSchema.extend({
    text: textSchema,
    pictures: z.array(imageIdSchema),
    readers: z.literal("everyone").or(z.array(textSchema)),
  }),
  classList: z.looseObject({ teams: z.array(z.looseObject({ heroId: textSchema, children: z.array(nameSchema) })) }),
  privateNote: textSchema,
  journal: z.looseObject({ text: textSchema, revision: z.int(), setAside: z.array(textSchema) }),
  featured: textSchema,
};
const sceneIdentitySchema = z.looseObject({ id: textSchema, designNpcIds: z.array(textSchema) });
const sceneSnapshotSchema = sceneIdentitySchema.extend({
  name: textSchema,
  state: castSchema,
  residentIds: z.array(textSchema),
});
const rollResultSchema = z.looseObject({
  id: textSchema,
  die: z.looseObject({ sides: z.int(), face: z.int() }),
  isPublic: z.boolean(),
});
const livePlayerSchema = z.looseObject({ player: textSchema.optional(), notes: notesSchema.optional() });

const signUpSchemas = new Map<z.ZodType, z.ZodType>();

function assertCondition(condition: boolean, errorMessage: string): void {
  if (!condition) throw new Error(errorMessage);
}

const assertKnownMessage = (message: Message) =>
  assertCondition(englishTranslator.tell(message) !== message.key, `Unknown message key: ${message.key}`);

export function assertValidPersonalData(game: Game, id: string, data: unknown): void {
  if (!game.tabletop && id === SIGN_UP_LINK_KEY) return void storedLinkSchema.parse(data);
  if (!game.tabletop && parseSignUpKey(id) !== undefined)
    return void signUpSchemas.getOrInsertComputed(game.characters.schema, createStoredSignUpSchema).parse(data);
  const kind = id.slice(0, id.indexOf("/"));
  const documentSchema = Object.hasOwn(DOCUMENT_SCHEMAS, kind) ? DOCUMENT_SCHEMAS[kind as DocumentKind] : z.never();
  (game.tabletop ? documentSchema : livePlayerSchema).parse(data);
}

/** Undo can restore any earlier settings and options, so every version is validated, not only the last. */
export function assertValidEntry(game: Game, { scope, events, lines }: Entry): void {
  for (const { text, working } of lines)
    for (const message of working ? [text, working] : [text]) assertKnownMessage(message);
  for (const event of scope === "table" ? (events as TableEvent[]) : []) {
    if (event.type === "settingsChanged") settingsSchema.parse(event.settings);
    if (event.type === "optionsChanged") game.options.parse(event.options);
    if (event.type === "seatTaken" || event.type === "ownerAppointed") playersSchema.parse([event.seat]);
    if (event.type === "difficultyChanged") difficultySchema.parse(event.difficulty);
    if (event.type === "counterSet") counterValueSchema.parse(event.value);
    if (event.type === "tableRolled" || event.type === "rollShared") {
      rollResultSchema.parse(event.result);
      assertKnownMessage(event.result.text);
    }
  }
  for (const event of events.filter(isAdventureEvent)) {
    assertCondition(game.tabletop?.adventure !== undefined, `Game ${game.id} does not support adventure events`);
    assertValidAdventureEvent(event);
    if (event.type === "adventureStalled") assertKnownMessage(event.reason);
  }
  for (const event of events.filter(isSceneEvent)) {
    assertCondition(game.tabletop !== undefined, `Game ${game.id} does not support scene events`);
    if (event.type === "sceneSuspended") sceneSnapshotSchema.parse(event.snapshot);
    if (event.type === "sceneActivated") sceneIdentitySchema.parse(event.scene);
  }
}

function assertValidSections(sections: readonly SheetSection[]): void {
  for (const cell of sections.flatMap(({ heading, rows }) => [heading, ...rows.flat()])) {
    assertCondition(cell != null && !Number.isNaN(cell), "A sheet cell is null or NaN");
    englishTranslator.tell(cell);
  }
}

/** Builds every view of `table`, as `TableHost` would. */
export function assertValidTable(game: Game, table: TableState, personal: PersonalData): void {
  nameSchema.parse(table.settings.name);
  playersSchema.parse(table.players);
  game.options.parse(table.play.options);
  if (game.tabletop) castSchema.parse(table.play);
  assertCondition(JSON.stringify(table).length <= MAX_STATE_LENGTH, `State length exceeds ${MAX_STATE_LENGTH}`);
  assertCondition(table.owner === undefined || table.players.includes(table.owner), "table.owner has no seat");
  assertCondition(
    Number.isSafeInteger(getDueTime({ game, table, personal }) ?? 0),
    "The due time is not a safe integer",
  );

  assertValidFragments(buildTableFragments({ game, table, personal }));
  for (const prompt of game.prompts(table.play)) assertKnownMessage(prompt.text);
  assertValidSections(game.summary(table.play));
}

/**
 * Builds the view of each scene that `entry` suspends, since it can be resumed. `table` is the state before `entry`.
 */
export function assertValidSuspendedScenes(game: Game, { play }: TableState, entry: Entry): void {
  for (const event of entry.events.filter(isSceneEvent))
    if (event.type === "sceneSuspended")
      assertValidFragments(
        buildSections(game.view.sections, { ...play, ...pickSceneState(game, event.snapshot.state) }, new Map()),
      );
}

function assertValidFragments(fragments: readonly ViewFragment[]): void {
  assertCondition(fragments.length <= MAX_FRAGMENT_COUNT, `View fragment count exceeds ${MAX_FRAGMENT_COUNT}`);
  assertCondition(
    fragments.every(
      ({ value, audience }) => value !== undefined && (audience === "everyone" || Array.isArray(audience)),
    ),
    "A view fragment has no value or an invalid audience",
  );
  // NaN would be serialised to the client as null.
  JSON.stringify(fragments, (_key, value) => {
    assertCondition(!Number.isNaN(value), "A view fragment contains NaN");
    return value;
  });
}
