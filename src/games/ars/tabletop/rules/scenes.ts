import type { SceneRules } from "../../../../engine/game.ts";
import { Placement } from "./commands/placement.ts";
import type { ArsEvent } from "./events.ts";
import type { TableRuleset } from "./ruleset.ts";
import { type ArsState, type Character, PARTY } from "./state.ts";
import { isInTurnOrder } from "./turn-order.ts";

type SavedCast = ReadonlyMap<string, Character>;

export const isCompanion = ({ dead, side, seat }: Character) => !dead && (side === PARTY || seat !== null);

/** Restores the saved positions. A new or changed character gets the nearest free space. */
function restorePositions({ scene, characters, things }: ArsState, savedCast: SavedCast): void {
  const isUnchanged = ({ id, dead, hidden, span }: Character) => {
    const savedCharacter = savedCast.get(id);
    return savedCharacter?.dead === dead && savedCharacter.hidden === hidden && savedCharacter.span === span;
  };
  for (const character of characters) character.at = savedCast.get(character.id)?.at ?? null;
  const placement = new Placement(scene.grid, characters.filter(isUnchanged), things);
  for (const character of characters)
    if (!isUnchanged(character))
      character.at = character.dead ? null : placement.allocateSpace(character, character.at ?? undefined);
}

/** Resumes a fight at its saved round and turn, unless the story has since ended. */
function restoreFight(draft: ArsState, savedCast: SavedCast): void {
  if (draft.ending) draft.fight = null;
  const { fight, characters } = draft;
  for (const character of characters) {
    const savedCharacter = fight ? savedCast.get(character.id) : undefined;
    const hasLeftPlay = character.dead || (character.hidden && !savedCharacter?.hidden);
    character.held = savedCharacter && !hasLeftPlay ? savedCharacter.held : [];
    character.turnTaken = savedCharacter?.turnTaken ?? 0;
  }
  if (fight && !characters.some((character) => character.id === fight.turn && isInTurnOrder(character)))
    fight.turn = null;
}

export const createSceneRules = (ruleset: TableRuleset): SceneRules<ArsState, ArsEvent, Character> => ({
  stateKeys: ["scene", "things", "fight"] satisfies (keyof ArsState)[],
  getSetting: ({ scene }) => scene,
  isCompanion,
  reconcile(draft, savedCast) {
    restorePositions(draft, savedCast);
    restoreFight(draft, savedCast);
    ruleset.reconcileScene?.(draft);
  },
  isDisclosure: (event) =>
    (event.type === "thingAdded" && !event.thing.hidden) ||
    (event.type === "doorChanged" && event.wasSecret && !event.secret),
});
