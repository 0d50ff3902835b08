import type { Game } from "../../engine/game.ts";
import { getById } from "../../engine/lookup.ts";
import type { Pack } from "../../engine/packs/pack.ts";
import { loadDefaultPack } from "./shipped.ts";

/** Replaces a command's reference to a scene or a hero of `pack` with that entry's design. */
function resolveCommand(pack: Pack, command: object): object {
  const { type, id, character } = command as { type: string; id: string; character: string };
  if (type === "openScene") return { ...getById(pack.scenes, id).scene, ...command };
  return type === "createCharacter" ? { ...command, character: getById(pack.heroes, character).design } : command;
}

/** Returns the name of the demo table of `game`, and its set-up commands as a script would send them. */
export async function loadDemo({ id, title, demo }: Game): Promise<Required<Game["demo"]>> {
  const pack = (await loadDefaultPack(id))?.pack;
  return {
    name: demo.name ?? pack?.world.name ?? title,
    commands: pack ? demo.commands.map((command) => resolveCommand(pack, command)) : demo.commands,
  };
}
