import { games } from "../../../games/all.ts";
import { loadDemo } from "../demo.ts";
import { loadDefaultPack } from "../shipped.ts";

// A worker evaluates this module once, so its tests share these objects and must not mutate them.

const loadedGames = new Map(
  await Array.fromAsync(Object.values(games), async (game) => [
    game.id,
    { pack: (await loadDefaultPack(game.id))?.pack, demo: await loadDemo(game) },
  ]),
);

const indexDesignsByName = (entries) => Object.fromEntries(entries.map(({ name, design }) => [name, design]));

/** Returns the designs of a table game's default pack by name, and its scenes as the fields of `openScene`. */
export function getDefaultContent(gameId: string) {
  const { heroes, npcs, items, scenes } = loadedGames.get(gameId).pack;
  return {
    heroes: indexDesignsByName(heroes),
    npcs: indexDesignsByName(npcs),
    items: indexDesignsByName(items),
    scenes: scenes.map(({ id, scene }) => ({ ...scene, id })),
  };
}

export const getDemoCommands = (gameId: string) => loadedGames.get(gameId).demo.commands;
