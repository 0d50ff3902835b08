import { createTrialDice, type DieSource } from "../dice/sources.ts";
import { createSoloContext } from "../engine/commands/solo-context.ts";
import { hasSearchTactic, MAX_ROUNDS, type Tactics } from "../engine/fights.ts";
import { applyAndSettle, type GameState, type Tagged } from "../engine/game.ts";
import type { SimulatableGame } from "./encounter-schemas.ts";
import type { Scenario } from "./scenario.ts";

interface TrialResult {
  state: GameState;
  /** The last round that was played. */
  round: number;
  actions: number;
  isOver: boolean;
}

/** Called just before each event is applied. */
type EventObserver = (state: GameState, event: Tagged) => void;

/** The number of rounds between stalemate checks. */
const STALEMATE_CHECK_INTERVAL = 25;

/** Returns a function that runs one numbered trial through the game's own rules. */
export function createTrialRunner(game: SimulatableGame, scenario: Scenario, onEvent?: EventObserver) {
  const { decide, evolve, fights } = game;
  const { copyState, getRound, createChooser, stalemateDetection } = fights;
  const { tactics } = scenario;
  const isSearching = hasSearchTactic(fights, tactics.values());

  function runFight(
    state: GameState,
    dice: DieSource,
    lastRound: number,
    observer: EventObserver | undefined,
  ): TrialResult {
    const context = createSoloContext(dice, !observer && !isSearching);
    const chooseCommand = createChooser(state, tactics);
    const applyEvents = (events: Tagged[]) => {
      for (const event of events) {
        observer?.(state, event);
        evolve(state, event);
      }
    };
    let actions = 0;
    let currentRound = getRound(state);
    for (let round = currentRound; round > 0; round = getRound(state)) {
      if (
        round > currentRound &&
        (round > lastRound || (round % STALEMATE_CHECK_INTERVAL === 0 && isStalemate(state, round)))
      )
        return { state, round: currentRound, actions, isOver: false };
      currentRound = round;
      const command = chooseCommand();
      const events = decide(state, command, context);
      if (!Array.isArray(events))
        throw new Error(`The rules refused a tactic's ${command.type}: ${events.refused.key}`);
      applyAndSettle(game, state, events, context, applyEvents);
      actions++;
    }
    return { state, round: currentRound, actions, isOver: true };
  }

  /** Detects a fight that can never end, to avoid simulating `MAX_ROUNDS` rounds. */
  function isStalemate(state: GameState, round: number): boolean {
    if (!stalemateDetection) return false;
    const events: Tagged[] = [];
    runFight(
      copyState(state),
      () => stalemateDetection.bestFace,
      round,
      (_, event) => events.push(event),
    );
    return events.every(stalemateDetection.isIdle);
  }

  // Parsed objects hold all their fields inline, which makes them faster to copy and to read.
  const initialState: GameState = JSON.parse(JSON.stringify(scenario.state));
  const opening = onEvent ? { state: initialState, actions: 0 } : playOpening(game, initialState, tactics);
  const lastRound = getRound(scenario.state) + MAX_ROUNDS - 1;
  return (seed: number, trial: number) => {
    const result = runFight(copyState(opening.state), createTrialDice(seed, trial), lastRound, onEvent);
    result.actions += opening.actions;
    return result;
  };
}

/** Plays the first round's commands that precede any die or new id, and are therefore the same in every trial. */
function playOpening(game: SimulatableGame, initialState: GameState, tactics: Tactics) {
  const { fights } = game;
  let isShared = true;
  function stopSharing<Value>(value: Value): Value {
    isShared = false;
    return value;
  }
  const context = createSoloContext((sides) => stopSharing(Math.ceil(sides / 2)), true);
  context.generateId = () => stopSharing("");

  for (let state = initialState, actions = 0; ; actions++) {
    const nextState = fights.copyState(state);
    const events = game.decide(nextState, fights.createChooser(nextState, tactics)(), context);
    if (!Array.isArray(events) || !isShared) return { state, actions };
    applyAndSettle(game, nextState, events, context, (batch) => {
      for (const event of batch) game.evolve(nextState, event);
    });
    if (!isShared || fights.getRound(nextState) !== fights.getRound(state)) return { state, actions };
    state = nextState;
  }
}
