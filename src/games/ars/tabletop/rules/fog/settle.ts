import { dequal } from "dequal/lite";
import { renameOnDiscovery } from "../../../../../engine/characters/naming.ts";
import { type Grid, hasBarriers } from "../../../../../map/grid.ts";
import type { Fog } from "../../../../../map/known-map.ts";
import { subtractSet, uniteSets } from "../../../../../map/space-set.ts";
import type { ArsEvent } from "../events.ts";
import type { ArsState, Character } from "../state.ts";
import { hasMissedTurn } from "../turn-order.ts";
import { computeSight } from "./sight.ts";
import { getFog, isExplorer, isNameKnown, isOnSpaces } from "./state.ts";

const isUnseen = ({ unseen }: { unseen?: string }) => unseen !== undefined;

/** Returns the events that bring the party's sight up to date or, once it is, what they are shown. */
export function settleFog(state: ArsState): ArsEvent[] | undefined {
  const fog = getFog(state.scene);
  if (!fog && !state.characters.some(isUnseen) && !state.things.some(isUnseen)) return undefined;
  let events = fog ? buildSightEvents(state, state.scene.grid as Grid, fog) : [];
  if (events.length === 0) events = [...buildCharacterEvents(state, fog), ...buildThingEvents(state, fog)];
  return events.length > 0 ? events : undefined;
}

function buildSightEvents({ characters }: ArsState, grid: Grid, fog: Fog): ArsEvent[] {
  const explorers = characters.filter((character) => isExplorer(character) && !character.dead);
  const seen = uniteSets(explorers.map((explorer) => computeSight(grid, explorer)));
  const spaces = subtractSet(seen, fog.explored);
  if (spaces.length > 0) return [{ type: "spacesExplored", spaces }];
  const visible = hasBarriers(grid) ? seen : fog.explored;
  return dequal(visible, fog.visible) ? [] : [{ type: "sightChanged", visible }];
}

function buildCharacterEvents(state: ArsState, fog: Fog | undefined): ArsEvent[] {
  const { characters, fight } = state;
  const isInView = (character: Character) => isExplorer(character) || isOnSpaces(fog?.visible, character);
  const sighted = characters.filter((character) => character.unseen && isInView(character));
  const lost = fog ? characters.filter((character) => !character.hidden && !isInView(character)) : [];
  const discovered = sighted.filter(({ unseen }) => unseen === "undiscovered");
  return [
    ...(discovered.length > 0 ? renameOnDiscovery(discovered, characters, isNameKnown) : []),
    ...sighted.flatMap((character): ArsEvent[] => {
      const { id: who, unseen, dead } = character;
      const hasMissed = unseen !== "fighting" && !dead && hasMissedTurn(state, character, unseen === "undiscovered");
      return [{ type: "characterSighted", who }, ...(hasMissed ? [{ type: "turnMissed", who } as const] : [])];
    }),
    ...lost.map(({ id }): ArsEvent => ({ type: "characterConcealed", who: id, unseen: fight ? "fighting" : "idle" })),
  ];
}

function buildThingEvents({ things }: ArsState, fog: Fog | undefined): ArsEvent[] {
  const events: ArsEvent[] = [];
  for (const thing of things) {
    if (thing.unseen && isOnSpaces(thing.unseen === "dropped" ? fog?.visible : fog?.explored, thing))
      events.push({ type: "thingRevealed", thing: thing.id });
    else if (!thing.hidden && !isOnSpaces(fog?.explored, thing))
      events.push({ type: "thingConcealed", thing: thing.id });
  }
  return events;
}
