import { MAGISTER, type SeatId } from "../../engine/audience.ts";
import type { CastState } from "../../engine/characters/handler-context.ts";
import { createUniqueName } from "../../engine/characters/naming.ts";
import { isPlayedBy } from "../../engine/characters/players.ts";
import { previewEvents } from "../../engine/commands/submit.ts";
import type { Game, GameState } from "../../engine/game.ts";
import { findByReference } from "../../engine/lookup.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import { type CharacterFile, readCharacter, writeCharacter } from "../../formats/character/character-file.ts";
import { BadFile } from "../../formats/yaml/document.ts";
import { translatorFor } from "../../games/translators.ts";
import type { Language } from "../../i18n/languages.ts";
import type { CharacterUpload, ParsedCharacter } from "../../protocol/campaigns.ts";
import type { TableHost } from "../tables/table-host.ts";

function requireCast(game: Game, play: GameState) {
  return game.tabletop ? (play as GameState & CastState).characters : refuse("refusal.tabletopOnly");
}

/**
 * Returns the file of a character whose sheet `seat` can read. Returns undefined alike for a forbidden and a
 * nonexistent character.
 */
export function exportCharacterFile(
  host: TableHost,
  seat: SeatId,
  characterId: string,
  language?: Language,
): Promise<string | undefined> {
  return host.readState((game, { play }, translator) => {
    const match = findByReference(
      requireCast(game, play),
      characterId,
      (character) => seat === MAGISTER || isPlayedBy(character, seat),
    );
    return (
      match &&
      writeCharacter(game, translator.translateValue(game.tabletop?.getDesign(play, match.id) as object, language))
    );
  });
}

/** Builds the command with which `seat` would import a copy of the character in `file`. Does not change the table. */
export function buildImportCommand(
  host: TableHost,
  seat: SeatId,
  file: CharacterFile,
  language?: Language,
): Promise<ParsedCharacter> {
  const isMagister = seat === MAGISTER;
  return host.readState((game, table, { dictionary }, personal) => {
    const { play } = table;
    const takenNames = requireCast(game, play).flatMap(({ name, hidden }) =>
      isMagister || !hidden ? [name, language ? dictionary.translate(name, language) : name] : [],
    );
    if (file.game.id !== game.id) refuse("character.otherGame", { found: file.game.title, game: game.title });
    const restrictedKeys = isMagister ? [] : (game.tabletop?.grantedOnly ?? []);
    const allowedFields = Object.entries(file.character).filter(([key]) => !restrictedKeys.includes(key));
    const character = { ...Object.fromEntries(allowedFields), name: createUniqueName(file.character.name, takenNames) };

    const plainCommand = { type: "createCharacter", character } as const;
    const waivedCommand = { ...plainCommand, waive: true };
    const isWaived = isMagister && file.isVeteran && game.commands.safeParse(waivedCommand).success;
    const command = isWaived ? waivedCommand : plainCommand;
    // A player pays for the items, so only the rules know how many coins are left.
    const events = previewEvents(game, table, { seat, now: 0, personal }, command);
    const arrival = isRefusal(events) ? undefined : events.find(({ type }) => type === "characterAdded");
    const coins = (arrival as { character: { coins?: number } } | undefined)?.character.coins;
    return {
      command,
      sections: game.characters.sheet(coins === undefined ? character : { ...character, coins }, play.options).sections,
      leftOut: restrictedKeys.some((key) => Reflect.get(file.character, key)),
    };
  });
}

/** Parses `text` and returns the result of `buildImportCommand`, or the validation problems in `language`. */
export async function readCharacterUpload(
  host: TableHost,
  seat: SeatId,
  text: string,
  language: Language,
): Promise<CharacterUpload> {
  try {
    return await buildImportCommand(host, seat, await readCharacter(text), language);
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    const t = translatorFor(language, host.game);
    return { problems: error.problems.map(({ line, message }) => t("character.problem", { line, fault: message })) };
  }
}
