import type { StaleSections, ViewSection } from "../../../../engine/views/sections.ts";
import type { ArsEvent } from "./events.ts";
import { type createMapSections, listTouchedSectorIds } from "./map-view.ts";
import type { ArsState } from "./state.ts";

export type ArsSections = Record<
  | "setting"
  | "scene"
  | "order"
  | "character"
  | "offers"
  | "thing"
  | "test"
  | "request"
  | keyof ReturnType<typeof createMapSections>,
  ViewSection<ArsState>
>;

export function invalidateCharacter(sections: ArsSections, stale: StaleSections<ArsState>, id: string): void {
  stale.addSubject(sections.character, id);
  stale.addSubject(sections.offers, id);
}

export function invalidateView(
  sections: ArsSections,
  state: ArsState,
  event: ArsEvent,
  stale: StaleSections<ArsState>,
): void {
  switch (event.type) {
    case "contestSettled":
    case "limitWaived":
    case "mishapDescribed":
    case "spacesExamined":
    case "turnMissed":
      return;

    case "tested":
      stale.addSubject(sections.test, event.id);
      // Outside rounds, it replaces the character's previous test.
      if (!state.fight) stale.addList(sections.test);
      return;
    case "helped":
      stale.addSubject(sections.test, event.test);
      return;
    case "requestMade":
      stale.addSubject(sections.request, event.request.id);
      return;
    case "requestClosed":
      stale.addSubject(sections.request, event.request);
      return;

    case "roundStarted":
      stale.addSection(sections.scene);
      stale.addList(sections.test);
      return;
    case "turnStarted":
    case "turnEnded":
    case "actionSpent":
    case "actionsSet":
      stale.addSection(sections.scene);
      stale.addSubject(sections.offers, event.who);
      if (event.type === "actionSpent" ? event.held : event.type !== "turnStarted")
        stale.addSubject(sections.character, event.who);
      return;
    case "budgetSet":
      stale.addSection(sections.scene);
      return;
    case "sceneDescribed":
      stale.addSection(sections.setting);
      return;

    case "backgroundWritten":
    case "portraitSet":
    case "secretAimSet":
    case "rewardGranted":
    case "sideChanged":
    case "coinsAwarded":
    case "derivedSet":
    case "modifierGranted":
    case "modifiersCleared":
    case "damageDealt":
    case "healed":
    case "rested":
    case "effectStarted":
    case "effectEnded":
    case "itemGained":
    case "itemChanged":
    case "itemRemoved":
    case "itemEquipped":
    case "itemUsed":
    case "manaSpent":
    case "powersSet":
      invalidateCharacter(sections, stale, event.who);
      return;
    case "valueSet":
      invalidateCharacter(sections, stale, event.who);
      if (event.field === "celeritas") stale.addSection(sections.order);
      return;
    case "moved":
      invalidateCharacter(sections, stale, event.who);
      stale.addList(sections.request);
      return;
    case "characterAdded":
      invalidateCharacter(sections, stale, event.character.id);
      stale.addSection(sections.order);
      return;
    case "characterSeated":
      invalidateCharacter(sections, stale, event.who);
      stale.addSection(sections.request);
      return;
    case "died":
    case "revived":
    case "orderChanged":
    case "characterSighted":
    case "characterConcealed":
    case "characterRevealed":
    case "characterHidden":
    case "characterRemoved":
      invalidateCharacter(sections, stale, event.who);
      stale.addSection(sections.scene);
      stale.addSection(sections.order);
      for (const section of [sections.character, sections.offers, sections.test, sections.request])
        stale.addList(section);
      return;

    case "placed":
      invalidateCharacter(sections, stale, event.what);
      stale.addSubject(sections.thing, event.what);
      return;
    case "doorChanged":
      stale.addSection(sections.doors);
      stale.addSection(sections.allDoors);
      // The players know a secret door as a wall.
      if (event.wasSecret || event.secret) stale.addSection(sections.walls);
      return;
    case "spacesExplored":
    case "spacesObscured":
      for (const id of listTouchedSectorIds(event.spaces)) stale.addSubject(sections.walls, id);
      for (const section of [sections.doors, sections.explored, sections.visible]) stale.addSection(section);
      return;
    case "sightChanged":
      stale.addSection(sections.visible);
      return;
    case "characterRenamed":
      invalidateCharacter(sections, stale, event.who);
      stale.addSection(sections.test);
      stale.addSection(sections.request);
      return;
    case "itemGiven":
      invalidateCharacter(sections, stale, event.who);
      invalidateCharacter(sections, stale, event.to);
      return;
    case "itemDropped":
      invalidateCharacter(sections, stale, event.who);
      stale.addList(sections.thing);
      return;
    case "thingAdded":
      stale.addList(sections.thing);
      return;
    case "itemPickedUp":
    case "trapSprung":
    case "thingRevealed":
    case "thingRemoved":
      if ("who" in event) invalidateCharacter(sections, stale, event.who);
      stale.addSubject(sections.thing, event.thing);
      stale.addList(sections.thing);
      stale.addList(sections.test);
      return;

    default:
      stale.addEverything();
  }
}
