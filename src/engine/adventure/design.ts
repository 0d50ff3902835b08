import { memoize } from "../../util/memoize.ts";
import type { Reward } from "../documents/design-schemas.ts";

// The parts of a prepared scene that make it a scene of an adventure. `schemas.ts` validates them for one game.

/** It holds if every key that it has holds. */
export interface Condition {
  flag?: string;
  /** The id of a counter. With no bound, its value must be at least 1. */
  counter?: string;
  /** The name of an item that a standing hero carries. */
  carrying?: string;
  /** "heroes", "npcs", or the name of a character or of a numbered group. With no bound, at least one must stand. */
  standing?: string;
  /** One of `DIFFICULTIES`. */
  difficulty?: string;
  atLeast?: number;
  atMost?: number;
  not?: Condition;
  all?: Condition[];
  any?: Condition[];
}

/** The keys of which an effect has exactly one. */
export const EFFECT_KINDS = [
  "goTo",
  "narrate",
  "showHandout",
  "setFlag",
  "clearFlag",
  "changeCounter",
  "reward",
  "harm",
  "heal",
  "addNpcs",
  "reveal",
  "remove",
  "startFight",
  "command",
  "end",
] as const;

export interface Effect {
  /** The id of a scene. `showHandout` and `changeCounter` are ids too. */
  goTo?: string;
  narrate?: string;
  showHandout?: string;
  setFlag?: string;
  clearFlag?: string;
  changeCounter?: string;
  reward?: Reward;
  harm?: number;
  heal?: number;
  /** The fields of the game's `addNpcs`. Unlike that command's, they are in plain sight by default. */
  addNpcs?: object;
  /** The name of an NPC or of a numbered group, as is `remove`. */
  reveal?: string;
  remove?: string;
  startFight?: boolean;
  /** Any of the game's commands, which the Magister's seat sends. */
  command?: { type: string };
  /** The name of the ending. */
  end?: string;

  /** For `changeCounter`. Defaults to 1. */
  amount?: number;
  /** For `reward`, `harm` and `heal`: "all", "actor" or a name. The actor made the test or set off the trigger. */
  who?: string;
  /** For `end`. Defaults to "good". */
  outcome?: "good" | "bad";
  /** Evaluated when the effect's turn comes. */
  when?: Condition;
}

export interface Choice {
  text: string;
  when?: Condition;
  /** Whether it closes once it has been chosen. */
  once?: boolean;
  /** These apply before the test, if there is one. */
  effects?: Effect[];
  /** The fields of the game's own kind of test. */
  test?: object;
  success?: Effect[];
  failure?: Effect[];
}

export const TRIGGER_KINDS = ["enter", "open", "find", "victory", "defeat", "condition"] as const;

export interface Trigger {
  on: (typeof TRIGGER_KINDS)[number];
  /** With `enter`: an area of the map, in place of the scene. */
  at?: { x: number; y: number; width?: number; height?: number };
  /** With `open`: the name of a door. */
  door?: string;
  /** With `find`: the name of a thing. */
  thing?: string;
  /** With `defeat`: the name of a character or of a numbered group, in place of the party. */
  who?: string;
  when?: Condition;
  /** Defaults to true if it watches a state, and to false if it responds to an event. */
  once?: boolean;
  effects?: Effect[];
}

/** One rule, taught beside the control that it applies to. */
export interface Hint {
  text: string;
  /** The `data-control` of an element on a player's screen. */
  control: string;
  when?: Condition;
}

export interface SceneAdventure {
  choices?: Choice[];
  triggers?: Trigger[];
  hints?: Hint[];
}

/** Whether `trigger` fires when a state begins to hold, such as a door being open, rather than on an event. */
export const isStateTrigger = ({ on, at, who }: Trigger) =>
  on === "enter" ? at !== undefined : on === "defeat" ? who !== undefined : on !== "victory";

/** Every entry compares the keys of its scene's triggers, which is fastest if they are the same strings each time. */
const getPartKeyCache = memoize((_sceneId: string | null) => ({ choices: [] as string[], triggers: [] as string[] }));

/** Returns the key that identifies a scene's choice or trigger in its adventure. */
export function getPartKey(sceneId: string | null, listName: "choices" | "triggers", index: number): string {
  const keys = getPartKeyCache(sceneId)[listName];
  keys[index] ??= `${sceneId}/${listName}/${index}`;
  return keys[index];
}

/** Lists each effect of a scene, with its path. */
export function* listEffects({ choices = [], triggers = [] }: SceneAdventure) {
  for (const [listName, owners] of Object.entries({ choices, triggers }))
    for (const [ownerIndex, owner] of (owners as Choice[]).entries())
      for (const outcome of ["effects", "success", "failure"] as const)
        for (const [effectIndex, effect] of (owner[outcome] ?? []).entries())
          yield { effect, path: [listName, ownerIndex, outcome, effectIndex] };
}
