import type { ArsState, Character } from "./state.ts";

/** Highest Celeritas first; the sort is stable, so ties keep the order of joining. */
export function sortByInitiative(characters: readonly Character[]): Character[] {
  return characters.toSorted((first, second) => second.celeritas - first.celeritas);
}

/** Whether a living character takes turns in a fight: it is not hidden, or the party lost sight of it in this one. */
export function takesTurns(character: Pick<Character, "hidden" | "unseen">): boolean {
  return !character.hidden || character.unseen === "fighting";
}

export function isInTurnOrder(character: Character): boolean {
  return !character.dead && takesTurns(character);
}

/** Maps each character to its predecessor in the turn order, if they have equal Celeritas. */
export function findInitiativeTies(characters: readonly Character[]): Map<Character, Character> {
  const order = sortByInitiative(characters.filter(isInTurnOrder));
  return new Map(
    order.flatMap((ahead, index) => {
      const behind = order[index + 1];
      return behind?.celeritas === ahead.celeritas ? [[behind, ahead] as const] : [];
    }),
  );
}

/** Returns the first character in initiative order that has not acted in `round`. */
export function findNextToAct(characters: readonly Character[], round: number): Character | undefined {
  let next: Character | undefined;
  for (const character of characters) {
    if (next && character.celeritas <= next.celeritas) continue;
    if (character.turnTaken < round && isInTurnOrder(character)) next = character;
  }
  return next;
}

/** Whether the position of `newcomer` in this round has passed. With `joinsNow`, it is last among equal Celeritas. */
export function hasMissedTurn(state: ArsState, newcomer: Character, joinsNow: boolean): boolean {
  const current = state.characters.find((character) => character.id === state.fight?.turn);
  if (!current) return false;
  if (newcomer.celeritas !== current.celeritas) return newcomer.celeritas > current.celeritas;
  return !joinsNow && state.characters.indexOf(newcomer) < state.characters.indexOf(current);
}
