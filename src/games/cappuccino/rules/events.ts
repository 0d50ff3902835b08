import type { CastEvent } from "../../../engine/characters/events.ts";
import type { Setting } from "../../../engine/scenes/setting.ts";
import type { Character, Factors, GameObject, Health, Phrase, Picture, Rest, Turn } from "./state.ts";

export type ObjectAction = "take" | "putOn" | "takeOff" | "drop" | "give";

/** The changes to one character at the start of a turn. */
interface TurnRefresh {
  who: string;
  actions: number;
  cards: { phrase: string; left: number }[];
}

export type CappuccinoEvent =
  | CastEvent<Character>
  | { type: "rulesWaived"; who: string }
  | { type: "actionSpent"; who: string; left: number }
  | { type: "phraseUsed"; who: string; phrase: string; rest: Rest; outcome?: string | undefined; vetoable: boolean }
  | { type: "phraseVetoed"; who: string; phrase: string; rest: Rest; actions: number }
  | { type: "moved"; who: string; to?: string | undefined }
  | { type: "objectHandled"; how: ObjectAction; who: string; object: GameObject; to?: string }
  | { type: "turnBegan"; turn: Turn; refreshed: TurnRefresh[] }
  /** Resumes an interrupted turn, so no card's rest advances. */
  | { type: "turnResumed"; turn: Turn }
  | { type: "seatingSet"; order: string[] }
  | { type: "fateAsked"; who: string; question: string }
  | { type: "fateWeighed"; factors: Factors; cards?: Picture[] | undefined }
  | { type: "questionClosed"; answered: boolean }
  | {
      type: "fateRolled";
      who: string | null;
      question: string;
      factors: Factors;
      target: number;
      face: number;
      yes: boolean;
      secret: boolean;
    }
  | { type: "healthChanged"; who: string; health: Health; by: "harm" | "treatment" | "return" | "ruling" }
  | { type: "actionsSet"; who: string; actions: number }
  | { type: "restSet"; who: string; phrase: string; rest: Rest }
  | { type: "phrasesSet"; who: string; phrases: Phrase[] }
  /** `who` is null for an object in the scene. */
  | { type: "objectAdded" | "objectRemoved"; who: string | null; object: GameObject }
  | { type: "sceneOpened"; setting: Setting; objects: GameObject[]; leaving: string[] }
  | { type: "sceneDescribed"; setting: Setting }
  | { type: "storyEnded"; ending: "happy" | "sad" }
  | { type: "storyResumed" };
