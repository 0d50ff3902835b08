import type { z } from "zod";
import type { SceneAdventure } from "../../engine/adventure/design.ts";
import { assertValidCounter } from "../../engine/counters/design.ts";
import { type DesignRules, parseHero } from "../../engine/documents/dry-run.ts";
import type { Game } from "../../engine/game.ts";
import type { Pack, PackLists } from "../../engine/packs/pack.ts";
import { listRefusalIssues, validateNpc, validateScene, validateTriggers } from "../../engine/packs/validate.ts";
import type { ValidationIssue } from "../../engine/validation/issues.ts";
import { createMessage } from "../../i18n/message.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { memoize } from "../../util/memoize.ts";
import { parseDocument } from "../yaml/document.ts";
import { pickStatedOptions, readFileHeader } from "../yaml/file-header.ts";
import { parseLeniently } from "../yaml/lenient-parse.ts";
import { isRecord, type JsonSchema } from "../yaml/normalization.ts";
import { EntryIndex } from "./entry-index.ts";
import type { PackSource } from "./pictures.ts";
import { resolveSceneLinks } from "./scene-links.ts";
import { getPackSchemas, toPackJsonSchema } from "./schemas.ts";
import { ShorthandExpander } from "./shorthands.ts";

const MAX_PROBLEMS = 5000;

export interface PackFile {
  game: Game;
  pack: Pack;
  /** The bytes of each picture, by the image id that stands for it in `pack`. */
  pictures: Map<string, Uint8Array>;
}

/** The valid fields of an entry. Besides these, it has those of its design. */
interface EntryFields extends SceneAdventure {
  id: string;
  name: string;
  icon?: string;
  portrait?: string;
  secretAim?: string;
  veteran?: boolean;
  forSale?: boolean;
  reward?: object;
  handouts?: string[];
  rollTables?: string[];
}

interface ReadContext {
  game: Game;
  rawLists: Partial<Record<keyof PackLists, unknown[]>>;
  /** Undefined if the house rules are invalid, in which case no rule is checked under them. */
  options: object | undefined;
  expander: ShorthandExpander;
  issues: ValidationIssue[];
}

const getEntryJsonSchemas = memoize((game: Game) => {
  const { entries } = getPackSchemas(game);
  return memoize((listName: keyof PackLists): JsonSchema => toPackJsonSchema(game, entries[listName] as z.ZodType));
});

/**
 * Reads one list. `buildEntry` converts the fields of each valid entry, and `validateEntry` applies the game's rules to
 * them. An invalid entry is undefined in `entries`.
 */
function readList<Name extends keyof PackLists>(
  { game, rawLists, options, expander, issues }: ReadContext,
  listName: Name,
  buildEntry: (fields: EntryFields, position: number) => object,
  validateEntry?: (entry: PackLists[Name][number], rules: DesignRules) => ValidationIssue[],
) {
  const results = (rawLists[listName] ?? []).map((rawEntry, position) => {
    const path = [listName, position];
    if (!isRecord(rawEntry)) {
      issues.push({ path, message: createMessage("packFile.notAnEntry", { list: listName }) });
      return { isValid: false, fields: {} as EntryFields };
    }
    const entryIssues: ValidationIssue[] = [];
    const schema = getPackSchemas(game).entries[listName] as z.ZodType<EntryFields>;
    const normalization = { jsonSchema: getEntryJsonSchemas(game)(listName), transform: expander.expand };
    const { value, getValidFields } = parseLeniently(schema, rawEntry, path, entryIssues, normalization);
    for (const issue of expander.omitConsequences(entryIssues)) issues.push(issue);
    return { isValid: value !== undefined, fields: getValidFields() as EntryFields };
  });
  const allFields = results.map(({ fields }) => fields);
  const index = new EntryIndex(listName, allFields, issues);
  const entries = results.map(({ isValid, fields }, position) => {
    const entry = buildEntry({ ...fields, id: index.ids[position] as string }, position) as PackLists[Name][number];
    if (!isValid) return undefined;
    const ruleIssues = (options && validateEntry?.(entry, { game, options })) ?? [];
    for (const { path, message } of ruleIssues) issues.push({ path: [listName, position, ...path], message });
    return ruleIssues.length > 0 ? undefined : entry;
  });
  return { index, entries, allFields };
}

function readLists(context: ReadContext): Record<keyof PackLists, unknown[]> {
  const { expander, issues } = context;
  const items = readList(context, "items", ({ id, icon, forSale = true, ...design }) => ({
    id,
    name: design.name,
    design,
    icon,
    forSale: forSale || undefined,
  }));
  expander.libraries.item = items;
  const heroes = readList(
    context,
    "heroes",
    ({ id, icon, portrait, secretAim, veteran, ...design }) => ({
      id,
      name: design.name,
      design,
      portrait,
      icon,
      secretAim: secretAim?.trim() || undefined,
      waive: veteran,
    }),
    (hero, rules) =>
      listRefusalIssues(() => Object.assign(hero, { waive: parseHero(rules, hero.design, hero.waive).waive })),
  );
  const npcs = readList(
    context,
    "npcs",
    ({ id, icon, portrait, reward, ...design }) => ({ id, name: design.name, design, portrait, icon, reward }),
    (npc, rules) => validateNpc(rules, npc),
  );
  expander.libraries.npc = npcs;
  const handouts = readList(context, "handouts", (fields) => ({ text: "", pictures: [], ...fields }));
  const rollTables = readList(context, "rollTables", (fields) => fields);
  const counters = readList(
    context,
    "counters",
    (fields) => fields,
    (counter) => listRefusalIssues(() => assertValidCounter(counter)),
  );

  function resolveIds({ index }: { index: EntryIndex }, references: string[], position: number, key: string) {
    const indexes = references.map((reference, at) => index.resolve(reference, ["scenes", position, key, at]));
    return [...new Set(indexes.map((entryIndex = -1) => index.ids[entryIndex]))];
  }
  const issueCount = issues.length;
  const scenes = readList(
    context,
    "scenes",
    ({ id, handouts: clues = [], rollTables: tables = [], choices, triggers, hints, ...scene }, position) => ({
      id,
      name: scene.name,
      scene,
      clues: resolveIds(handouts, clues, position, "handouts"),
      rollTables: tables.length > 0 ? resolveIds(rollTables, tables, position, "rollTables") : undefined,
      adventure: choices || triggers || hints ? { choices, triggers, hints } : undefined,
    }),
    ({ scene, adventure }, rules) => [...validateScene(rules, scene), ...validateTriggers(rules, scene, adventure)],
  );
  const areLinksComplete = !issues.slice(issueCount).some(({ path }) => /^(choices|triggers)$/i.test(String(path[2])));
  const adventures = resolveSceneLinks(
    scenes.allFields,
    { scenes: scenes.index, handouts: handouts.index, counters: counters.index },
    areLinksComplete,
    issues,
  );
  for (const [index, scene] of scenes.entries.entries()) if (scene?.adventure) scene.adventure = adventures[index];

  const lists = Object.entries({ heroes, items, npcs, scenes, handouts, rollTables, counters });
  return Object.fromEntries(lists.map(([listName, { entries }]) => [listName, entries])) as never;
}

/** Parses and validates a pack, and loads its game. Rejects with a `BadFile` that lists every problem. */
export async function readPack(source: PackSource): Promise<PackFile> {
  const document = parseDocument(source.text);
  const { game, body } = await readFileHeader(document, "pack");
  if (!game.tabletop)
    throw document.createError({ path: ["game"], message: createMessage("packFile.liveGame", { game: game.title }) });

  const issues: ValidationIssue[] = [];
  const head = parseLeniently(getPackSchemas(game).head, body, [], issues).getValidFields();
  const { name, description, icon, language, currency, translations = {} } = head;
  // The valid fields of an invalid file have no defaults.
  const options = game.options.parse(head.options ?? {});
  const areOptionsValid = !issues.some(({ path }) => /^options$/i.test(String(path[0])) && path.length > 1);
  const expander = new ShorthandExpander(document);
  const lists = readLists({ game, rawLists: head, options: areOptionsValid ? options : undefined, expander, issues });
  const pictures = await expander.pictures.readAll(source, issues);
  const error = document.collectErrors(issues, MAX_PROBLEMS);
  if (error) throw error;

  const world = { name, description, icon, language, currency };
  const pack = { game: game.id, world, options: pickStatedOptions(body, options), ...lists, translations };
  return { game, pack: cloneAsJson(pack) as Pack, pictures };
}
