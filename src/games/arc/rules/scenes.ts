import type { SceneRules } from "../../../engine/game.ts";
import { removePanel, renameFigures, resetCardChoices } from "./evolve.ts";
import { fitToOptions } from "./fit-to-options.ts";
import type { FieldsOf } from "./schemas.ts";
import { type ArcState, isOpen, listPanelCharacters } from "./state.ts";

export const scenes: SceneRules<ArcState> = {
  stateKeys: ["scene", "panels", "earlier"] satisfies (keyof ArcState)[],
  getSetting: ({ scene }) => scene,
  fitDesign: (scene: FieldsOf<"openScene">, { options }) => ({
    ...scene,
    npcs: scene.npcs?.map((group) => ({ ...group, character: fitToOptions(group.character, options) })),
  }),

  reconcile(draft) {
    const isVisible = ({ id }: { id: string }) =>
      draft.characters.some((character) => character.id === id && !character.hidden);
    for (const panel of draft.panels.filter(isOpen))
      if (!listPanelCharacters(panel).every(isVisible)) removePanel(draft, panel);
    for (const { id, name } of draft.characters) renameFigures(draft, id, name);
    // The hands have changed since the scene was suspended, so the indexes of laid cards are stale.
    resetCardChoices(draft);
  },
};
