import { useMemo } from "react";
import { listEffects } from "../../../../engine/adventure/design.ts";
import { listReferences } from "../../../../engine/adventure/references.ts";
import type { PreparedScene } from "../../../../engine/documents/documents.ts";
import { foldCase } from "../../../../util/text.ts";
import type { NpcGroup } from "../../cast/add-dialogs.tsx";
import { useViewFragments } from "../../table/session-context.ts";
import { getSceneCast } from "../binder-adapter.ts";
import { type EditorScope, useEditorScope } from "./editor-scope.ts";
import { getPendingName } from "./pending-scenes.ts";

/** Appends each string under one of `keys`, at any depth of `value`, to `strings`. */
function collectStrings(value: unknown, keys: readonly string[], strings: string[] = []): string[] {
  if (typeof value === "object" && value !== null)
    for (const [key, member] of Object.entries(value))
      if (typeof member !== "string") collectStrings(member, keys, strings);
      else if (keys.includes(key)) strings.push(member);
  return strings;
}

const listDistinct = (names: readonly (string | undefined)[]) => [
  ...new Map(names.flatMap((name) => (name ? [[foldCase(name), name] as const] : []))).values(),
];

function listSuggestions({ adapter, scene, adventure }: EditorScope, scenes: readonly PreparedScene[]) {
  const adventures = [adventure, ...scenes.map((prepared) => prepared.adventure ?? {})];
  const addedGroups = [...listEffects(adventure)].flatMap(({ effect }) => (effect.addNpcs as NpcGroup) ?? []);
  const rewardItems = adventures.flatMap((other) =>
    [...listEffects(other)].flatMap(({ effect }) => effect.reward?.items ?? []),
  );
  const { doors = [], things = [] } = adapter.listSceneNames?.(scene) ?? {};
  const sceneThings = scenes.flatMap((prepared) => adapter.listSceneNames?.(prepared.scene).things ?? []);
  return {
    flags: listDistinct(collectStrings(adventures, ["flag", "setFlag", "clearFlag"])).sort(),
    endings: listDistinct(collectStrings(adventures, ["end"])),
    controls: listDistinct(collectStrings(adventures, ["control"])),
    npcs: listDistinct([...getSceneCast(adapter, scene), ...addedGroups].map(({ character }) => character.name)),
    doors: listDistinct(doors),
    things: listDistinct(things),
    items: listDistinct([...things, ...rewardItems.map(({ name }) => name as string), ...sceneThings]),
    pendingScenes: listDistinct(listReferences(adventure).map(({ target }) => getPendingName(target))),
  };
}

type Suggestions = ReturnType<typeof listSuggestions>;

/** "characters" are the scene's NPCs and the ready-made heroes. */
export type SuggestionKind = keyof Suggestions | "characters";

/** Shared by the pickers of one dialog, since computing it reads every scene. */
const suggestionCache = new WeakMap<EditorScope, Suggestions>();

/** Returns the names of one `kind` that the adventure already uses, or that the edited scene has. */
export function useSuggestions(kind: SuggestionKind): string[] {
  const scope = useEditorScope();
  const scenes = useViewFragments("prepared");
  const libraryItems = useViewFragments("libraryItem");
  const heroes = useViewFragments("libraryHero");
  const suggestions = suggestionCache.get(scope) ?? listSuggestions(scope, scenes);
  suggestionCache.set(scope, suggestions);
  return useMemo(() => {
    if (kind === "items") return listDistinct([...suggestions.items, ...libraryItems.map(({ name }) => name).sort()]);
    if (kind === "characters") return listDistinct([...suggestions.npcs, ...heroes.map(({ name }) => name).sort()]);
    return suggestions[kind];
  }, [kind, suggestions, libraryItems, heroes]);
}
