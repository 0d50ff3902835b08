import type { SecretGenerator } from "../../../../engine/testing/property-config.ts";
import type { Random } from "../../../../engine/testing/random.ts";
import type { ArsGame } from "../rules/game.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { ArsState, Character, CharacterDesign, ItemDesign } from "../rules/state.ts";

/** Generators of a command's fields for a seat, by command type. */
type CommandGenerators = Record<string, (seat: string) => object>;

/** The ruleset-specific inputs of the property tests. */
export interface RulesetFixture {
  game: ArsGame;
  ruleset: Ruleset;
  /** The options that select `ruleset`, if it is not the game's default variant. */
  options?: object;
  scenes: object[];
  gear: Record<string, ItemDesign>;
  heroes: Record<string, CharacterDesign>;
  npcs: Record<string, CharacterDesign>;
  /** Computes the maxima independently of the rules under test. */
  getMaxima(character: Character): { hitPoints: number; mana: number };
  /** Returns the ruleset's own command generators, roll and request fields, things and options. */
  createExtraGenerators(
    state: ArsState,
    random: Random,
    actor: Character | undefined,
  ): {
    playerCommands: CommandGenerators;
    magisterCommands?: CommandGenerators;
    means?: object;
    asking?: object;
    things?: object[];
    options?: object[];
  };
  /** Returns commands that make the ruleset-specific part of an NPC's sheet differ between `variant` 1 and 2. */
  buildSheetVariation?(characterId: string, variant: number): object[];
  /** Returns a minimal command for each ruleset-specific action, by offer name. */
  getOfferCommands(actor: Character): Record<string, object>;
  secrets?: Record<string, SecretGenerator<ArsState>>;
  checkInvariants?(state: ArsState): void;
}

export const listAllGear = ({ gear }: RulesetFixture): ItemDesign[] => Object.values(gear);
