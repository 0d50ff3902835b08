import { seededDice } from "../../dice/sources.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { MAGISTER } from "../audience.ts";
import { listSeats } from "../characters/players.ts";
import type { GameState } from "../game.ts";
import { generateBinderMove } from "./binder-commands.ts";
import { generateCastMove } from "./cast-commands.ts";
import { generateCounterOrRollMove } from "./counters-and-rolls.ts";
import type { Move, PropertyTestConfig } from "./property-config.ts";
import type { Random } from "./random.ts";
import { generateSceneMove } from "./scene-commands.ts";
import { TestTable } from "./test-table.ts";

/** A move with its id, seed and time fixed, so that it has the same outcome on any table. */
export interface Step extends Move {
  id: string;
  seed: number;
  now: number;
  /** The view from which it was composed. */
  seen?: Record<string, unknown>;
}

export class RandomGame<State extends GameState> extends TestTable<State> {
  readonly config: PropertyTestConfig<State>;
  /** Every step sent, refused or not, for failure messages. */
  readonly sentSteps: Step[] = [];
  readonly #environment;

  constructor(config: PropertyTestConfig<State>) {
    const environment = { random: seededDice(0), now: 0 };
    super(config.game, config.players, { dice: (sides) => environment.random(sides), clock: () => environment.now });
    this.config = config;
    this.#environment = environment;
  }

  get seats() {
    return [MAGISTER, ...this.config.players];
  }

  /** Generates the next step, which is occasionally an engine command. */
  generateStep(random: Random): Step {
    if (this.game.tabletop && random.isOneIn(25)) return this.createStep(generateSceneMove(this, random), random);
    if (this.game.tabletop && random.isOneIn(15))
      return this.createStep(generateCounterOrRollMove(this, random), random);
    if (this.game.tabletop && random.isOneIn(20)) return this.createStep(generateCastMove(this, random), random);
    if (this.game.tabletop && random.isOneIn(30)) return this.createStep(generateBinderMove(this, random), random);
    const move = random.isOneIn(12) ? this.#generateTableMove(random) : this.config.generateMove(this.state, random);
    return this.createStep(this.game.tabletop ? this.#pickPartner(move, random) : move, random);
  }

  /** Sends a move for a shared hero from any of its players. */
  #pickPartner(move: Move, random: Random): Move {
    const hero = this.state.characters.find(({ id, seat }) => id === move.command.who && seat === move.seat);
    return hero?.partners ? { ...move, seat: random.pick(listSeats(hero)) } : move;
  }

  createStep(move: Move, random: Random): Step {
    const seed = random.die(2 ** 31);
    return { ...cloneAsJson(move), id: `m${seed}`, seed, now: this.#environment.now + random.die(5000) };
  }

  setTime(now: number) {
    this.#environment.now = now;
  }

  play(step: Step) {
    Object.assign(this.#environment, { random: seededDice(step.seed), now: step.now });
    this.sentSteps.push(step);
    return this.send(step.seat, step.command, step);
  }

  /** Returns a copy of this table, restored from its JSON. */
  fork(): RandomGame<State> {
    const copy = new RandomGame(this.config);
    copy.table = cloneAsJson(this.table);
    copy.personal = new Map(this.personal);
    copy.entries.splice(0, copy.entries.length, ...this.entries);
    copy.sentSteps.push(...this.sentSteps);
    copy.#environment.now = this.#environment.now;
    return copy;
  }

  #generateTableMove(random: Random): Move {
    const seat = random.pick(this.seats);
    return random.pick<Move>([
      { seat, command: { type: "say", text: "Hello", to: random.pickOptional(random.pick(this.seats)) } },
      { seat, command: { type: "rollDice", text: "4d6!kh3", secret: random.isOneIn(2) } },
      { seat, command: { type: "undo" } },
      { seat: this.table.offers.at(-1)?.seat ?? seat, command: { type: "undo" } },
      { seat, command: { type: "configure", realDice: !random.isOneIn(3) } },
    ]);
  }
}
