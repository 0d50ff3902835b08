import type { CastState } from "../../../../engine/characters/handler-context.ts";
import { listWorldNpcs, omitBackground } from "../../../../engine/packs/cast.ts";
import { loadSimulatableGame } from "../../../../simulation/scenario.ts";
import { navigateTo } from "../../../platform/navigation.ts";
import { sortLibraryNpcs } from "../../cast/npc-library.ts";
import { sortByName } from "../../documents/sort-by-name.ts";
import { castView, listFragments } from "../../table/session-context.ts";
import { PRIVATE_HASH, writePrivateValue } from "../private-state.ts";
import { writePrivateWorld } from "./worlds.ts";

const FIGHTS_PATH = "/lab/fights";

/**
 * Opens the lab on the world in the Magister's view: the heroes in play, the ready-made ones that nobody has taken, the
 * binder's NPCs and the house rules.
 */
export async function openLabOnTable(fragments: Record<string, unknown>): Promise<void> {
  const view = castView(fragments);
  const game = await loadSimulatableGame(view.table.game);
  const state = game.fights.buildStateFromView(fragments);
  const heroes = (state as unknown as CastState).characters.filter(
    ({ npc, id }) => !npc && !view[`token/${id}`]?.fallen,
  );
  const takenIds = new Set(heroes.map(({ preset }) => preset));
  // A demo's heroes have no `preset`.
  const takenNames = new Set(heroes.map(({ name }) => name));
  const presets = sortByName(
    listFragments(view, "libraryHero").filter(({ id, name }) => !takenIds.has(id) && !takenNames.has(name)),
  );
  writePrivateWorld({
    game: game.id,
    name: view.table.name,
    options: view.options,
    heroes: [
      ...heroes.map(({ id }) => game.tabletop?.getDesign(state, id) as object),
      ...presets.map(({ design }) => design),
    ].map(omitBackground),
    npcs: listWorldNpcs(sortLibraryNpcs(listFragments(view, "libraryNpc")), listFragments(view, "prepared")),
    tablePath: location.pathname,
  });
  writePrivateValue(FIGHTS_PATH, undefined);
  navigateTo(FIGHTS_PATH + PRIVATE_HASH);
}
