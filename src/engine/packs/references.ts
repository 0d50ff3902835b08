import { mapReferences } from "../adventure/references.ts";
import { PACK_LIST_NAMES, type PackLists, type PackScene } from "./pack.ts";

export type PackEntry = PackLists[keyof PackLists][number];

const PICTURE_KEYS = new Set(["picture", "pictures", "portrait"]);

/** Returns a deep copy of `value`, without undefined members, with `mapId` applied to each image id. */
export function mapPictures<Value>(value: Value, mapId: (id: string) => string): Value {
  function mapValue(node: unknown, isId: boolean): unknown {
    if (typeof node !== "object" || node === null) return isId && typeof node === "string" ? mapId(node) : node;
    if (Array.isArray(node)) return node.map((element) => mapValue(element, isId));
    const members = Object.entries(node).filter(([, member]) => member !== undefined);
    return Object.fromEntries(members.map(([key, member]) => [key, mapValue(member, PICTURE_KEYS.has(key))]));
  }
  return mapValue(value, false) as Value;
}

/** Returns a copy of `scene` with `mapId` applied to the id of each entry that it references. */
export function mapSceneLinks(scene: PackScene, mapId: (list: keyof PackLists, id: string) => string): PackScene {
  const { clues, rollTables, adventure } = scene;
  return {
    ...scene,
    clues: clues.map((id) => mapId("handouts", id)),
    ...(rollTables && { rollTables: rollTables.map((id) => mapId("rollTables", id)) }),
    ...(adventure && { adventure: mapReferences(adventure, ({ list, target }) => mapId(list, target)) }),
  };
}

/** Builds an object with one member for each list of a pack. */
export const mapLists = <Value>(buildValue: (list: keyof PackLists) => Value) =>
  Object.fromEntries(PACK_LIST_NAMES.map((list) => [list, buildValue(list)])) as Record<keyof PackLists, Value>;

/** Returns a copy of `entry` called `name`. Its design has the name too. */
export function renameEntry<Entry extends PackEntry>(entry: Entry, name: string): Entry {
  if ("design" in entry) return { ...entry, name, design: { ...entry.design, name } };
  return "scene" in entry ? { ...entry, name, scene: { ...entry.scene, name } } : { ...entry, name };
}
