import type { Space } from "../../../map/grid.ts";
import type { Footprint } from "../../ars/tabletop/rules/state.ts";
import type { Art, Body, Build, Lesson, Trait } from "./state.ts";

export type MokaEvent =
  | { type: "ran"; who: string; from?: Space | undefined; to: Space | null; spaces: number | null }
  /** `who` is the pupil. */
  | { type: "lessonOffered"; who: string; lesson: Lesson }
  | { type: "lessonHeld"; who: string }
  | { type: "lessonEnded"; who: string; learnt: boolean }
  | { type: "experienceChanged"; who: string; change: number; spent: boolean }
  /** A value of 0 removes the Art. */
  | { type: "artSet"; who: string; art: Art; learnt: boolean }
  | { type: "rebuilt"; who: string; build: Build }
  | { type: "raceSet"; who: string; race: string; traits: Trait[] }
  | { type: "objectDamaged"; what: string; amount: number }
  | { type: "objectBroken"; what: string; body: Body }
  /** `hitPoints` is what the door has left. At 0 it breaks. */
  | { type: "doorDamaged"; door: string; amount: number; hitPoints: number }
  | { type: "objectSet"; what: string; body: Body; wear: number; footprint?: Footprint };
