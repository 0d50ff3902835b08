import { CastHandlerContext } from "../../../../engine/characters/handler-context.ts";
import type { DecisionContext } from "../../../../engine/game.ts";
import { findByReference, getById } from "../../../../engine/lookup.ts";
import { assertNoRefusal, type Refusal, refuse } from "../../../../engine/refusal.ts";
import { toRefusal } from "../../../../engine/validation/issues.ts";
import { computeGap, type Placed } from "../../../../map/grid.ts";
import type { ArsEvent } from "./events.ts";
import { type Action, createNoActionRefusal, findNextAction, isInRounds, validateCanAct } from "./guards.ts";
import { validateClearLine } from "./reach.ts";
import { overrideMessage, type TableRuleset } from "./ruleset.ts";
import {
  type ActionNumber,
  type ArsState,
  type Character,
  type Item,
  isCharacter,
  type Target,
  type Thing,
} from "./state.ts";
import { hasMissedTurn } from "./turn-order.ts";

/** Handler context of the tabletop rulesets. Adds action costs, distances and waivable limits. */
export class ArsHandlerContext extends CastHandlerContext<ArsState, ArsEvent> {
  declare readonly ruleset: TableRuleset;
  /** True for a command that a tactic chose. It is the Magister's, so the fog does not restrict it. */
  declare readonly isAutomatic: boolean;
  declare private readonly isWaiving: boolean;

  constructor(
    ruleset: TableRuleset,
    state: ArsState,
    decisionContext: DecisionContext,
    isWaiving = false,
    isAutomatic = false,
  ) {
    super(state, decisionContext);
    this.ruleset = ruleset;
    this.isWaiving = isWaiving;
    this.isAutomatic = isAutomatic;
  }

  isFallen(character: Character): boolean {
    return character.dead;
  }

  /** Also emits `turnMissed` for a character that becomes visible after its position in this round has passed. */
  override emit(event: ArsEvent): void {
    this.events.push(event);
    const { type } = event;
    if (type === "characterRevealed") this.markMissedTurn(getById(this.state.characters, event.who));
    else if (type === "characterAdded" && !event.character.hidden) this.markMissedTurn(event.character);
  }

  private markMissedTurn(newcomer: Character): void {
    if (hasMissedTurn(this.state, newcomer, true)) this.events.push({ type: "turnMissed", who: newcomer.id });
  }

  requireLiving(reference: string): Character {
    const character = this.requireCharacter(reference);
    if (character.dead) refuse("ars.refusal.dead", { who: character.name });
    return character;
  }

  /** Returns the sender's own character. Refuses if it is unable to act. */
  requireActor(reference: string): Character {
    const character = this.requireOwnCharacter(reference);
    if (character.dead) refuse("ars.refusal.dead", { who: character.name });
    this.enforceLimit(character, validateCanAct(this.ruleset, this.state, character));
    return character;
  }

  requireItem(owner: Character, reference: string): Item {
    // Items with the same name are interchangeable, so a name matches the first.
    const isPreferredMatch = (item: Item) =>
      item.id === reference || item === owner.items.find(({ name }) => name === item.name);
    return (
      findByReference(owner.items, reference, isPreferredMatch) ??
      refuse("ars.refusal.noSuchItem", { who: owner.name, name: reference })
    );
  }

  requireThing(reference: string): Thing {
    return this.findVisible(this.state.things, reference) ?? refuse("ars.refusal.noSuchThing", { name: reference });
  }

  /** Returns a living character or, if the ruleset has objects, an unbroken object. Refuses otherwise. */
  requireTarget(reference: string): Target {
    const { objects } = this.ruleset;
    const character = this.findCharacter(reference);
    if (character && !character.dead) return character;
    const thing = objects && !character && this.findVisible(this.state.things, reference);
    if (!thing) return this.requireLiving(reference);
    const health = objects.getView(thing, this.state.options)?.health;
    return health?.hitPoints
      ? thing
      : refuse("ars.refusal.notBreakable", { name: thing.name, broken: Boolean(health) });
  }

  /** Refuses a character, item or thing design that the ruleset does not support. */
  assertSupported(design: object): void {
    assertNoRefusal(toRefusal(this.ruleset.validateSupported?.(design, this.state.options) ?? []));
  }

  /** Throws `violation`, if defined, unless the Magister waives it. */
  enforceLimit(character: Character, violation: Refusal | undefined): void {
    if (!violation) return;
    if (!this.isWaiving) assertNoRefusal(violation);
    this.emit({ type: "limitWaived", who: character.id, limit: overrideMessage(this.ruleset, violation.refused) });
  }

  /** Like `enforceLimit`, for a violation that names `target`. The waiver is hidden if `target` is. */
  enforceTargetLimit(character: Character, target: Target, violation: Refusal): void {
    if (!target.hidden) this.enforceLimit(character, violation);
    else if (isCharacter(target)) this.enforceLimit(target, violation);
    else if (!this.isWaiving) assertNoRefusal(violation);
  }

  /** Enforces that no barrier is in the way of an action on `target`. */
  enforceClearLine(character: Character, target: Target, reach: number | "sight"): void {
    const { grid } = this.state.scene;
    const violation = grid ? validateClearLine(grid, character, target, reach) : undefined;
    if (violation) this.enforceTargetLimit(character, target, violation);
  }

  /** Spends one action and returns it. Returns null outside rounds, where actions are free. */
  spendAction(character: Character, held?: ActionNumber): Action | null {
    if (!isInRounds(this.state, character)) return null;
    const action = findNextAction(this.state, character, held);
    if (!action) {
      this.enforceLimit(character, createNoActionRefusal(this.state, character, held));
      return null;
    }
    this.events.push({ type: "actionSpent", who: character.id, action: action.action, held: action.held });
    return action;
  }

  /** Returns the distance on the grid, or `statedDistance` if there is no grid. */
  getDistance(character: Character, to: Placed, statedDistance = 1): number {
    if (character === to) return 0;
    return computeGap(character, to) ?? statedDistance;
  }
}
