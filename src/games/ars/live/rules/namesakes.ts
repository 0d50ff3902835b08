import { foldCase } from "../../../../util/text.ts";
import type { LiveCharacter } from "./state.ts";

type NamedCharacter = Pick<LiveCharacter, "build" | "namesakeNumber">;

/** Returns the name by which the crew's screens and the log refer to a character: "Gerda", or "Gerda (2)". */
export const getDisplayName = ({ build, namesakeNumber }: NamedCharacter) =>
  namesakeNumber ? `${build.name} (${namesakeNumber})` : build.name;

/** Returns the character's build with its display name, for judging a deed. It must not be stored. */
export const getDisplayBuild = (character: NamedCharacter) =>
  character.namesakeNumber ? { ...character.build, name: getDisplayName(character) } : character.build;

/** Assigns the `namesakeNumber` of each character that one command adds or renames. */
export class NamesakeCounter {
  /** The highest number in use, by case-folded name. A character with no number counts as 1. */
  readonly #highestNumbers = new Map<string, number>();

  constructor(characters: Iterable<NamedCharacter>) {
    for (const { build, namesakeNumber = 1 } of characters) {
      const key = foldCase(build.name);
      this.#highestNumbers.set(key, Math.max(namesakeNumber, this.#highestNumbers.get(key) ?? 0));
    }
  }

  /** Returns undefined if no other character has `name`. `existing` retains its number unless it is renamed. */
  assignNumber(name: string, existing?: NamedCharacter): number | undefined {
    const key = foldCase(name);
    if (existing && foldCase(existing.build.name) === key) return existing.namesakeNumber;
    const number = (this.#highestNumbers.get(key) ?? 0) + 1;
    this.#highestNumbers.set(key, number);
    return number > 1 ? number : undefined;
  }
}
