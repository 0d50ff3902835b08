import { getById } from "../../../engine/lookup.ts";
import type { ArsEvent } from "../../ars/tabletop/rules/events.ts";
import { evolve as evolveShared } from "../../ars/tabletop/rules/evolve.ts";
import { replaceDoor } from "../../ars/tabletop/rules/evolve-map.ts";
import { isSameArt } from "./arts.ts";
import type { MokaEvent } from "./events.ts";
import type { MokaState } from "./state.ts";

export function evolve(state: MokaState, event: ArsEvent | MokaEvent): void {
  switch (event.type) {
    case "ran":
      evolveShared(state, { ...event, type: "moved" });
      return;
    case "lessonOffered":
      getById(state.characters, event.who).lesson = event.lesson;
      return;
    case "lessonHeld": {
      const { lesson } = getById(state.characters, event.who);
      if (lesson) lesson.hours++;
      return;
    }
    case "lessonEnded":
      getById(state.characters, event.who).lesson = null;
      return;
    case "experienceChanged":
      getById(state.characters, event.who).experience += event.change;
      return;
    case "artSet": {
      const character = getById(state.characters, event.who);
      const index = character.arts.findIndex((art) => isSameArt(art, event.art));
      character.arts = character.arts.toSpliced(
        index < 0 ? character.arts.length : index,
        1,
        ...(event.art.value > 0 ? [event.art] : []),
      );
      return;
    }
    case "rebuilt":
      Object.assign(getById(state.characters, event.who), event.build);
      return;
    case "raceSet":
      Object.assign(getById(state.characters, event.who), { race: event.race, traits: event.traits });
      return;

    case "objectDamaged": {
      const thing = getById(state.things, event.what);
      thing.wear = (thing.wear ?? 0) + event.amount;
      return;
    }
    case "objectBroken": {
      const thing = Object.assign(getById(state.things, event.what), { body: event.body, broken: true, solid: false });
      // A broken item is no longer an item.
      delete thing.item;
      return;
    }
    case "doorDamaged":
      state.scene = replaceDoor(state.scene, event.door, ({ wear = 0, ...door }) =>
        event.hitPoints > 0 ? { ...door, wear: wear + event.amount } : { ...door, state: "open", broken: true },
      );
      return;
    case "objectSet": {
      const { what, body, wear, footprint } = event;
      Object.assign(getById(state.things, what), { body, wear, broken: false }, footprint);
      return;
    }

    case "died":
    case "characterHidden":
    case "characterConcealed":
    case "characterRemoved":
      for (const character of state.characters)
        if (character.id === event.who || character.lesson?.teacher === event.who) character.lesson = null;
      break;
    case "fightStarted":
    case "sceneOpened":
    case "storyEnded":
      for (const character of state.characters) character.lesson = null;
      break;
  }
  evolveShared(state, event);
}
