import { dequal } from "dequal/lite";
import { createSoloContext } from "../../../../engine/commands/solo-context.ts";
import { applyAndSettle, type Game } from "../../../../engine/game.ts";
import { getById } from "../../../../engine/lookup.ts";
import { RefusalError, refuse } from "../../../../engine/refusal.ts";
import { copyState } from "./copy-state.ts";
import { type Chain, computeWins, START, type Step, WON } from "./duel-odds.ts";
import type { ArsEvent } from "./events.ts";
import { getDurability } from "./items.ts";
import type { Ruleset } from "./ruleset.ts";
import type { ArsCommand } from "./schemas.ts";
import { ACTIONS_PER_TURN, type ArsState, type Character } from "./state.ts";
import { findDropCommand } from "./tactics/tactics.ts";

// A duel is a Markov chain whose transitions are found by running the real rules on every die face. An action's effect
// on its actor, and its damage, are independent of the target's wounds. So the rules are evaluated once per state of
// one fighter, not once per pair of states.

const MAX_POSITIONS = 600_000;

type Rules = Pick<Game<ArsState, ArsCommand, ArsEvent>, "decide" | "evolve" | "settle">;

/** One fighter's state: wounds, gear, Mana, effects and position. */
interface FighterState {
  character: Character;
  index: number;
  durability: number;
  /** Identifies the space that it is on. */
  spaceKey: string;
  /** Actions already evaluated, by actions spent and then by the opponent's `spaceKey`. */
  actions: Map<string, ActionOutcomes[]>[];
  /** Resulting state, indexed by `Impact.index`. Null means dead. */
  afterImpact: (FighterState | null)[];
  /** Positions in which this fighter acts, indexed by actions spent and then by the opponent's state. */
  positions: number[][];
}

/** The damage and effects that an action applies to its target. */
interface Impact {
  index: number;
  damage: number;
  effects: ArsEvent[];
}

interface ActionResult {
  actor: FighterState;
  spent: number;
  impact: Impact;
}

interface ActionOutcomes {
  command: ArsCommand;
  chances: Float64Array;
  results: ActionResult[];
}

const isSameResult = (result: ActionResult, other: ActionResult | undefined) =>
  result.impact === other?.impact && result.actor === other.actor && result.spent === other.spent;

interface Position {
  actor: FighterState;
  opponent: FighterState;
  spent: number;
}

class DuelChain implements Chain {
  readonly steps: Step[] = [];
  readonly durabilities = [0];
  targets = new Int32Array(1024);
  #targetCount = 0;
  readonly positions: Position[] = [];
  readonly #fighterStates = new Map<string, FighterState>();
  readonly #impacts = new Map<string, Impact>();
  readonly #ruleset: Ruleset;
  readonly #rules: Rules;
  readonly #initialState: ArsState;

  constructor(ruleset: Ruleset, rules: Rules, initialState: ArsState) {
    this.#ruleset = ruleset;
    this.#rules = rules;
    this.#initialState = initialState;
    const secondFighter = initialState.characters.find(({ id }) => id !== initialState.fight?.turn) as Character;
    const settledState = this.#applyEvents(initialState, []);
    const [actor, other] = [initialState.fight?.turn ?? "", secondFighter.id].map((id) =>
      this.#internFighterState(settledState, id),
    );
    this.#internPosition(actor as FighterState, other as FighterState, 0);
  }

  /** Computes the transitions of the next position, and registers any new successor. */
  addStep({ actor, opponent, spent }: Position, getNextCommand: (state: ArsState) => ArsCommand): void {
    const command = getNextCommand(this.#buildState(actor.character, opponent.character, spent));
    const { results, chances } = this.#getOutcomes(actor, opponent, spent, command);
    const offset = this.#targetCount;
    if (offset + results.length > this.targets.length) {
      const filledTargets = this.targets;
      this.targets = new Int32Array(4 * filledTargets.length);
      this.targets.set(filledTargets);
    }
    for (const result of results) {
      const hitTarget = this.#applyImpact(opponent, actor, result.impact);
      let target = WON;
      if (hitTarget && result.spent < ACTIONS_PER_TURN)
        target = this.#internPosition(result.actor, hitTarget, result.spent);
      else if (hitTarget) target = this.#internPosition(hitTarget, result.actor, 0);
      this.targets[this.#targetCount++] = target;
    }
    const phase = spent + (actor.character.id === this.#initialState.fight?.turn ? 0 : ACTIONS_PER_TURN);
    this.steps.push({ index: START + this.steps.length, phase, offset, chances });
    this.durabilities.push(actor.durability + opponent.durability);
  }

  #getOutcomes(actor: FighterState, opponent: FighterState, spent: number, command: ArsCommand): ActionOutcomes {
    const actionsBySpace = actor.actions[spent] as Map<string, ActionOutcomes[]>;
    const actions = actionsBySpace.get(opponent.spaceKey) ?? [];
    const cached = actions.find((action) => dequal(action.command, command));
    if (cached) return cached;
    const outcomes = this.#computeOutcomes(actor, opponent, spent, command);
    actionsBySpace.set(opponent.spaceKey, [...actions, outcomes]);
    return outcomes;
  }

  #buildState(actor: Character, other: Character, spent: number): ArsState {
    return { ...this.#initialState, characters: [actor, other], fight: { round: 1, turn: actor.id, spent } };
  }

  #decideEvents(state: ArsState, command: ArsCommand, face = 1): ArsEvent[] {
    const events = this.#rules.decide(
      state,
      command,
      createSoloContext(() => face, true),
    );
    if (!Array.isArray(events)) throw new RefusalError(events);
    return events;
  }

  /** Returns a copy of `before` after applying `events`, settling, and dropping excess items. */
  #applyEvents(before: ArsState, events: ArsEvent[]): ArsState {
    const state = copyState(before);
    const applyEvents = (decidedEvents: ArsEvent[]) =>
      applyAndSettle(
        this.#rules,
        state,
        decidedEvents,
        createSoloContext(() => 1),
        (batch) => {
          for (const event of batch) this.#rules.evolve(state, event);
        },
      );
    applyEvents(events);
    for (const character of state.characters)
      for (
        let dropCommand = findDropCommand(this.#ruleset, character);
        dropCommand;
        dropCommand = findDropCommand(this.#ruleset, character)
      )
        applyEvents(this.#decideEvents(state, dropCommand));
    return state;
  }

  #internFighterState(state: ArsState, id: string): FighterState {
    // Mark both fighters as having acted, so that ending a turn always starts a round.
    const character = { ...getById(state.characters, id), turnTaken: 1 };
    const key = JSON.stringify(character);
    const cached = this.#fighterStates.get(key);
    const fighterState = cached ?? {
      character,
      index: this.#fighterStates.size,
      durability: getDurability(character),
      spaceKey: JSON.stringify(character.at),
      actions: [new Map(), new Map(), new Map()],
      afterImpact: [],
      positions: [[], [], []],
    };
    this.#fighterStates.set(key, fighterState);
    return fighterState;
  }

  #internPosition(actor: FighterState, other: FighterState, spent: number): number {
    const row = actor.positions[spent] as number[];
    row[other.index] ??= this.positions.push({ actor, opponent: other, spent }) - 1 + START;
    return row[other.index] as number;
  }

  #computeOutcomes(actor: FighterState, other: FighterState, spent: number, command: ArsCommand): ActionOutcomes {
    const state = this.#buildState(actor.character, { ...other.character, hitPoints: Number.MAX_SAFE_INTEGER }, spent);
    const isOnTarget = (event: ArsEvent) => "who" in event && event.who === other.character.id;
    let previous: { actorEvents: ArsEvent[]; actor: FighterState; spent: number } | undefined;
    const computeResult = (face: number): ActionResult => {
      const events = this.#decideEvents(state, command, face);
      const actorEvents = events.filter((event) => !isOnTarget(event));
      if (!previous || !dequal(actorEvents, previous.actorEvents))
        previous = { actorEvents, ...this.#computeActorResult(state, actorEvents, actor) };
      return { actor: previous.actor, spent: previous.spent, impact: this.#internImpact(events.filter(isOnTarget)) };
    };

    // A higher face is never better, so faces with equal results are consecutive, and the worst result ends the list.
    const { die } = this.#ruleset;
    const worstResult = computeResult(die);
    const results: ActionResult[] = [];
    const faceCounts: number[] = [];
    for (let face = 1; face <= die; face++) {
      const result = computeResult(face);
      const isWorst = isSameResult(result, worstResult);
      if (isSameResult(result, results.at(-1))) (faceCounts[results.length - 1] as number)++;
      else faceCounts[results.push(result) - 1] = isWorst ? die - face + 1 : 1;
      if (isWorst) break;
    }
    return { command, results, chances: Float64Array.from(faceCounts, (faceCount) => faceCount / die) };
  }

  #computeActorResult(before: ArsState, events: ArsEvent[], actor: FighterState) {
    const state = this.#applyEvents(before, events);
    // A position holds only the two fighters, so it cannot record a door or a trap that has changed.
    if (state.scene !== before.scene || events.some(({ type }) => type === "trapSprung")) refuse("sim.fault.duelMap");
    return {
      actor: this.#internFighterState(state, actor.character.id),
      spent: state.fight?.round === 1 ? state.fight.spent : ACTIONS_PER_TURN,
    };
  }

  #internImpact(events: ArsEvent[]): Impact {
    const damage = events.reduce((sum, event) => sum + (event.type === "damageDealt" ? event.amount : 0), 0);
    const effects = events.filter(({ type }) => type === "effectStarted");
    const key = effects.length > 0 ? `${damage} ${JSON.stringify(effects)}` : `${damage}`;
    const impact = this.#impacts.get(key) ?? { index: this.#impacts.size, damage, effects };
    this.#impacts.set(key, impact);
    return impact;
  }

  #applyImpact(target: FighterState, actor: FighterState, { index, damage, effects }: Impact): FighterState | null {
    const cached = target.afterImpact[index];
    if (cached !== undefined) return cached;
    if (damage === 0 && effects.length === 0) return target;
    const { id } = target.character;
    const before = this.#buildState(actor.character, target.character, 0);
    const damageEvents = damage > 0 ? this.#decideEvents(before, { type: "damage", who: id, amount: damage }) : [];
    const state = this.#applyEvents(before, [...damageEvents, ...effects]);
    target.afterImpact[index] = getById(state.characters, id).dead ? null : this.#internFighterState(state, id);
    return target.afterImpact[index];
  }
}

function assertPositionLimit(positionCount: number): void {
  if (positionCount > MAX_POSITIONS) refuse("sim.fault.duelBudget", { limit: MAX_POSITIONS });
}

/** Returns each fighter's probability of winning by the last round, from the start of a fight. */
export function solveDuel(
  ruleset: Ruleset,
  rules: Rules,
  initialState: ArsState,
  getNextCommand: (state: ArsState) => ArsCommand,
) {
  assertPositionLimit(
    initialState.characters.reduce((product, character) => product * getDurability(character), 2 * ACTIONS_PER_TURN),
  );
  const chain = new DuelChain(ruleset, rules, initialState);
  for (const position of chain.positions) {
    assertPositionLimit(chain.positions.length);
    chain.addStep(position, getNextCommand);
  }
  const wins = computeWins(chain);
  const { actor, opponent } = chain.positions[0] as Position;
  return new Map([actor, opponent].map(({ character }, index) => [character.id, wins[index] as number]));
}
