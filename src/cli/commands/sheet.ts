import { z } from "zod";
import { readCharacter } from "../../formats/character/character-file.ts";
import { withFile } from "../io/input.ts";
import { type OutputOptions, printJson, printLines } from "../io/output.ts";
import { formatSections } from "../io/sections.ts";

export async function runSheet(file: string, { json }: OutputOptions): Promise<void> {
  // Each schema is used once, so compiling it would cost more than it saves.
  z.config({ jitless: true });
  const { game, character } = await withFile(file, readCharacter);
  const { derived, sections } = game.characters.sheet(character);
  if (json) printJson({ game: game.id, ...character, derived });
  else printLines([`${character.name} (${game.title})`, ...formatSections(sections)]);
}
