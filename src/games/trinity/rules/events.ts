import type { CastEvent } from "../../../engine/characters/events.ts";
import type { Setting } from "../../../engine/scenes/setting.ts";
import type { Message } from "../../../i18n/message.ts";
import type {
  Approach,
  Attribute,
  Blow,
  Cancel,
  Character,
  Entrant,
  Goal,
  HandedDie,
  Outcome,
  PlacedDie,
  SharedDieUse,
  Side,
  Situation,
  Step,
  Tally,
  Trait,
  UnwrittenSetbacks,
} from "./state.ts";

export type CharacterValues = Partial<
  Pick<Character, "approaches" | "scores" | "attributes" | "stress" | "determination" | "side" | "out" | "retired">
>;

export type DeterminationUse = "reroll" | "die" | "feat" | "narrate" | "avoid";

export type TrinityEvent =
  | CastEvent<Character>
  | { type: "sceneOpened"; setting: Setting }
  | { type: "sceneDescribed"; setting: Setting }
  | { type: "sessionStarted"; session: number }
  | { type: "situationLaid"; situation: Situation }
  /** `left` is null if the situation is removed. `usedBy` is the character that placed its die. */
  | { type: "situationChanged"; id: string; left: Situation | null; usedBy?: string; isExpired?: true }
  | { type: "limitWaived"; who: string; limit: Message }
  | { type: "blowDealt"; blow: Blow }
  | SheetEvent
  | ChallengeEvent;

export type SheetEvent =
  | { type: "valuesSet"; who: string; values: CharacterValues }
  | { type: "traitGained"; who: string; trait: Trait; replaces?: string }
  | { type: "traitWorn"; who: string; trait: Trait }
  | { type: "traitLost"; who: string; trait: string }
  | { type: "traitGiven"; who: string; trait: string; to: string }
  | { type: "determinationSpent"; who: string; left: number; use: DeterminationUse; text?: string }
  | { type: "determinationAwarded"; who: string; total: number; reason?: string }
  | { type: "hindranceInvoked"; who: string; trait: string; handed: HandedDie; total: number }
  | { type: "hindranceSuggested"; who: string; trait: string }
  | { type: "suggestionDeclined"; who: string; trait: string }
  | { type: "blowAnswered"; who: string; blow: string }
  | { type: "stressTaken"; who: string; attribute: Attribute; stress: number }
  | { type: "takenOut"; who: string };

const SHEET_EVENTS: ReadonlySet<string> = new Set<SheetEvent["type"]>([
  "valuesSet",
  "traitGained",
  "traitWorn",
  "traitLost",
  "traitGiven",
  "determinationSpent",
  "determinationAwarded",
  "hindranceInvoked",
  "hindranceSuggested",
  "suggestionDeclined",
  "blowAnswered",
  "stressTaken",
  "takenOut",
]);

export const isSheetEvent = (event: TrinityEvent): event is SheetEvent => SHEET_EVENTS.has(event.type);

export type ChallengeEvent =
  | { type: "challengeStarted"; name: string; goals: Goal[]; rounds: number | null; who: string[]; skipDeclare?: true }
  | { type: "goalsSet"; goals: Goal[]; rounds: number | null }
  | { type: "progressMade"; goal: number; progress: number }
  | { type: "entered"; who: string; isLate: boolean }
  | { type: "withdrew"; who: string }
  | { type: "roundStarted"; round: number }
  | { type: "stepStarted"; step: Step }
  | { type: "challengeEnded"; winners: Side[] }
  | { type: "ordered"; counts: { who: string; successes: Tally; setbacks: number }[]; unwritten: UnwrittenSetbacks[] }
  | { type: "cancelsRevealed"; cancels: (Cancel & { who: string })[]; left: { who: string; successes: Tally }[] }
  | { type: "outcomesLanded"; who: string[] }
  | { type: "setbackWritten"; who: string; text: string; left: number }
  | EntrantEvent;

export type EntrantEvent = { who: string } & (
  | { type: "declared"; aim: string }
  | {
      type: "assigned";
      dice: PlacedDie[];
      attribute: Attribute | null;
      exploited: string[];
      handed: string[];
      sharedDice?: SharedDieUse[];
    }
  /** Each die with its index in the pool. A new die takes the next free index. */
  | { type: "rolled"; why: "pool" | "reroll" | "bonus" | "determination"; dice: [index: number, die: PlacedDie][] }
  | { type: "bonusTaken"; place: number; isDiscarded: boolean }
  /** If `place` is null, `gives` is added as successes instead of boosting a die. */
  | { type: "approachSpent"; approach: Approach; gives: number; place: number | null; score: number }
  | { type: "kept" }
  | { type: "cancelsSealed"; sealed: NonNullable<Entrant["sealed"]> }
  | { type: "successesSet"; successes: Tally }
  | { type: "outcomesBought"; outcomes: Outcome[]; narration?: string }
  | { type: "setbacksLeft" }
);
