import type { Language } from "../../i18n/languages.ts";
import { listEffects } from "../adventure/design.ts";
import type { Game } from "../game.ts";
import type { Pack, PackScene } from "./pack.ts";
import { translateDesign } from "./texts.ts";

/** The characters and house rules of a world, as an encounter needs them. It has no aims, rewards or backgrounds. */
export interface WorldCast {
  game: string;
  name: string;
  options: object;
  heroes: { name: string }[];
  npcs: { name: string }[];
}

export function omitBackground(design: object): { name: string } {
  const { background: _background, ...rest } = design as { name: string; background?: string };
  return rest;
}

interface NpcGroup {
  character: { name: string };
}

/** Lists the NPCs of `library`, and then one of each other name that `scenes` or their effects define. */
export function listWorldNpcs(
  library: readonly { design: object }[],
  scenes: readonly Pick<PackScene, "scene" | "adventure">[],
): { name: string }[] {
  const libraryNpcs = library.map(({ design }) => omitBackground(design));
  const libraryNames = new Set(libraryNpcs.map(({ name }) => name));
  const groups = scenes.flatMap(({ scene, adventure = {} }) => [
    ...((scene as { npcs?: NpcGroup[] }).npcs ?? []),
    ...listEffects(adventure).flatMap(({ effect }) => (effect.addNpcs ? [effect.addNpcs as NpcGroup] : [])),
  ]);
  const sceneNpcsByName = new Map(groups.map(({ character }) => [character.name, omitBackground(character)]));
  return [...libraryNpcs, ...sceneNpcsByName.values().filter(({ name }) => !libraryNames.has(name))];
}

/** Returns the cast of `pack`, translated into `language`. */
export function getPackCast({ game, pack }: { game: Game; pack: Pack }, language: Language): WorldCast {
  const heroes = pack.heroes.map(({ design }) => omitBackground(design));
  const npcs = listWorldNpcs(pack.npcs, pack.scenes);
  const cast = { game: game.id, name: pack.world.name, options: pack.options, heroes, npcs } as WorldCast;
  return translateDesign(cast, pack.translations[language], game);
}
