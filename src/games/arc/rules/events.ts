import type { SeatId } from "../../../engine/audience.ts";
import type { CastEvent } from "../../../engine/characters/events.ts";
import type { Message } from "../../../i18n/message.ts";
import type { Card } from "./cards.ts";
import type { Term } from "./options.ts";
import type { Character, Choice, Condition, Declaration, Panel, Result, Scene, Test } from "./state.ts";

export type PackEvent =
  /** Collects every card and resets the pack. */
  | { type: "packOpened"; decks: number }
  | { type: "decksAdded"; decks: number }
  | { type: "discardsShuffled" }
  | { type: "handStarted"; seat: SeatId }
  | { type: "handReturned"; seat: SeatId }
  | { type: "cardsDiscarded"; seat: SeatId; places: number[] }
  | { type: "cardsDrawn"; seat: SeatId; cards: Card[] };

export type PanelEvent =
  | { type: "panelAmended"; panel: string; declaration: Declaration }
  | { type: "panelWithdrawn"; panel: string }
  | { type: "panelAnswered"; panel: string; defence: NonNullable<Panel["defence"]> }
  | { type: "difficultySet"; panel: string; test: Test }
  /** `seat` is the player who takes a side that has partners. */
  | { type: "choiceMade"; panel: string; side: number; choice: Choice; standIn: boolean; seat?: SeatId }
  | { type: "panelFinished"; panel: string; result: Result }
  | { type: "panelCaptioned"; panel: string; caption: string };

export type SheetEvent =
  | ({ type: "sheetEdited"; who: string } & Pick<Character, "characteristics" | "importance">)
  | { type: "conditionGained"; who: string; condition: Condition }
  | { type: "conditionLifted"; who: string; name: string }
  | { type: "openingMade"; who: string; opening: Term }
  | { type: "openingClosed"; who: string; name: string };

export type ArcEvent =
  | CastEvent<Character>
  | PackEvent
  | PanelEvent
  | SheetEvent
  | { type: "panelDeclared"; declared: Panel }
  | { type: "sceneOpened"; scene: Scene }
  | { type: "sceneDescribed"; scene: Scene }
  | { type: "limitWaived"; limit: Message };
