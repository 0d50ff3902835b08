import { CastHandlerContext } from "../../../engine/characters/handler-context.ts";
import { isSameName } from "../../../engine/lookup.ts";
import { assertNoRefusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import type { ArcEvent } from "./events.ts";
import { findByName } from "./options.ts";
import { buildDealEvents } from "./pack.ts";
import { type ArcState, type Character, isFallen, isOpen, type Panel } from "./state.ts";

/** Extends the shared handler context with ARC's panels, option tables and waivable limits. */
export class ArcHandlerContext extends CastHandlerContext<ArcState, ArcEvent> {
  isFallen(character: Character): boolean {
    return isFallen(character);
  }

  /** Refuses a hidden character, since panels are public. */
  requireVisibleCharacter(reference: string): Character {
    const character = this.requireCharacter(reference);
    return character.hidden ? refuse("cast.revealFirst", { who: character.name }) : character;
  }

  /** Looks up a panel by its id, or by a character's id or name: that character's open panel, or else its latest. */
  requirePanel(reference: string): Panel {
    const matchingPanels = this.state.panels.filter(
      ({ id, who }) => id === reference || who.id === reference || isSameName(who.name, reference),
    );
    return matchingPanels.findLast(isOpen) ?? matchingPanels.at(-1) ?? refuse("arc.refusal.noSuchPanel");
  }

  requireOpenPanel(reference: string): Panel {
    const panel = this.requirePanel(reference);
    return isOpen(panel) ? panel : refuse("arc.refusal.finished", { who: panel.who.name });
  }

  /** Looks up a row of an option table by `name`. */
  requireRow<Row extends { name: string }>(rows: readonly Row[], name: string): Row {
    const choices = { list: rows.map((row) => row.name) };
    return findByName(rows, name) ?? refuse("arc.refusal.noSuchRow", { name, choices, count: rows.length });
  }

  /** Throws `violation`, unless the GM waives it. */
  enforceLimit(violation: Refusal | undefined, waive = false): void {
    if (!waive) assertNoRefusal(violation);
    if (violation) this.emit({ type: "limitWaived", limit: violation.refused });
  }

  /**
   * Updates the hands for seats that have joined or left. Only public commands call this: an automatic deal would
   * reveal a secret command, or attach to an undo-exempt one.
   */
  syncPack(): void {
    const { state, decision } = this;
    if (state.options.randomiser === "cards")
      this.events.push(...buildDealEvents(state, decision.players, decision.random));
  }
}
