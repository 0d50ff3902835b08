import { Document, isScalar, visit } from "yaml";
import type { Game } from "../../engine/game.ts";
import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import type { Pack, PackLists } from "../../engine/packs/pack.ts";
import { validateHero } from "../../engine/packs/validate.ts";
import { refuse } from "../../engine/refusal.ts";
import { normalizeInput } from "../yaml/normalization.ts";
import { deriveEntryId } from "./entry-ids.ts";
import type { PackFile } from "./read.ts";
import { getPackSchemas, toPackJsonSchema } from "./schemas.ts";

export const PACK_FILE_NAME = "pack.yaml";

/** A collection is written on one line if it has no longer text than this, and its JSON is no longer either. */
const MAX_FLOW_LENGTH = 110;

export interface WrittenPack {
  text: string;
  /** The bytes of each picture, by its path relative to the pack's directory. */
  files: Map<string, Uint8Array>;
}

const omitEmpty = <Element>(list: Element[] | undefined) => (list?.length ? list : undefined);

/** The inverse of the reader's conversion of each list. */
function toFileLists(game: Game, pack: Pack): Record<keyof PackLists, { id: string; name: string }[]> {
  const options = game.options.parse(pack.options);
  return {
    heroes: pack.heroes.map(({ design, waive: _waive, ...entry }) => ({
      ...entry,
      ...design,
      veteran: validateHero({ game, options }, { design }).length > 0 || undefined,
    })),
    items: pack.items.map(({ design, forSale, ...entry }) => ({
      ...entry,
      ...design,
      forSale: forSale ? undefined : false,
    })),
    npcs: pack.npcs.map(({ design, ...entry }) => ({ ...entry, ...design })),
    scenes: pack.scenes.map(({ id, name, scene, clues, rollTables, adventure }) => ({
      ...scene,
      id,
      name,
      reset: undefined,
      handouts: omitEmpty(clues),
      rollTables: omitEmpty(rollTables),
      ...adventure,
    })),
    handouts: pack.handouts.map(({ id, name, text, pictures }) => ({
      id,
      name,
      text: text || undefined,
      pictures: omitEmpty(pictures),
    })),
    rollTables: pack.rollTables.map((table) => ({
      ...table,
      rows: table.rows.map((row) => (row.weight === undefined ? row.text : row)),
    })),
    counters: pack.counters,
  };
}

function getPictureExtension([firstByte]: Uint8Array): string {
  return { 137: "png", 255: "jpg" }[firstByte as number] ?? "webp";
}

function formatYaml(value: object): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_key, node, ancestors) {
      if (ancestors.length < 4) return undefined;
      const hasLongText = node.items.some((item) => isScalar(item) && String(item.value).length > MAX_FLOW_LENGTH / 2);
      const json = hasLongText ? undefined : JSON.stringify(node);
      node.flow = json !== undefined && json.length <= MAX_FLOW_LENGTH && !json.includes("\\n");
      return node.flow ? visit.SKIP : undefined;
    },
  });
  // The reader takes a no-break space near the start of a line for indentation, so each is written as an escape.
  visit(document, {
    Scalar(_key, node) {
      if (String(node.value).includes("\u00a0")) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0 }).replaceAll("\u00a0", "\\u00a0");
}

/**
 * Serialises a pack so that `readPack` gives it back, with its keys in the schema's order. `pictures` must have every
 * image id that `pack` uses, and ids that share an array share a file. Throws a refusal if the text would be too large
 * to read.
 */
export function writePack({ game, pack, pictures }: PackFile): WrittenPack {
  const lists = Object.entries(toFileLists(game, pack)).map(([listName, entries]) => [
    listName,
    omitEmpty(entries.map(({ id, ...entry }) => (id === deriveEntryId(entry.name) ? entry : { ...entry, id }))),
  ]);
  const omitEmptyRecord = (record: object) => (Object.keys(record).length > 0 ? record : undefined);
  const body = {
    ...pack.world,
    options: omitEmptyRecord(pack.options),
    ...Object.fromEntries(lists),
    translations: omitEmptyRecord(pack.translations),
  };

  const pathsByPicture = new Map<Uint8Array, string>();
  const files = new Map<string, Uint8Array>();
  function addPicture(bytes: Uint8Array): string {
    const path = `pictures/${files.size + 1}.${getPictureExtension(bytes)}`;
    files.set(path, bytes);
    return path;
  }
  const jsonSchema = toPackJsonSchema(game, getPackSchemas(game).file);
  const orderedBody = sortKeys(JSON.parse(JSON.stringify(body)), jsonSchema);
  const fileBody = normalizeInput(orderedBody, jsonSchema, [], [], (value, { shorthand }) =>
    shorthand === "picture"
      ? pathsByPicture.getOrInsertComputed(pictures.get(value as string) ?? refuse("packFile.lostPicture"), addPicture)
      : value,
  );
  const text = formatYaml({ game: game.id, ...(fileBody as object) });
  if (new Blob([text]).size > LIMITS.packTextBytes)
    refuse("packFile.textTooLarge", { megabytes: toMegabytes(LIMITS.packTextBytes) });
  return { text, files };

  /** Sorting first makes the numbering of the pictures independent of the order of keys in `pack`. */
  function sortKeys(value: unknown, schema: typeof jsonSchema): unknown {
    return normalizeInput(value, schema, [], [], (node, { properties }) => {
      if (!properties) return node;
      // An effect's `command` has keys that its schema does not list.
      const ownKeys = Object.keys(node as object).sort();
      const keys = ["id", "name", ...Object.keys(properties), ...ownKeys].filter((key) => ownKeys.includes(key));
      return Object.fromEntries(keys.map((key) => [key, (node as Record<string, unknown>)[key]]));
    });
  }
}
