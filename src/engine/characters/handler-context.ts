import { MAGISTER, type SeatId } from "../audience.ts";
import type { DecisionContext, Tagged } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { findByReference } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import { findMember } from "./cast-index.ts";
import type { CastEvent } from "./events.ts";
import { type CastMember, isUnclaimed, type Role } from "./member.ts";
import { isPlayedBy } from "./players.ts";

export interface CastState {
  characters: CastMember[];
}

const isVisible = ({ hidden }: { hidden: boolean }) => !hidden;

type MemberOf<State extends CastState> = State["characters"][number];

/**
 * The context for deciding one command: lookups restricted to what its sender may see, and the events emitted so far.
 * Each game extends it.
 */
export abstract class CastHandlerContext<State extends CastState = CastState, Event extends Tagged = CastEvent> {
  // `declare` only: real class fields would be initialised twice, in an extra call, for each simulated action.
  declare readonly state: State;
  declare readonly decision: DecisionContext;
  declare readonly isMagister: boolean;
  declare readonly events: Event[];

  constructor(state: State, context: DecisionContext) {
    this.state = state;
    this.decision = context;
    this.isMagister = context.actor === MAGISTER;
    this.events = [];
  }

  /** Whether `member` is permanently out of play, so that its player may take another. */
  abstract isFallen(member: MemberOf<State>): boolean;

  emit(event: Event): void {
    this.events.push(event);
  }

  /**
   * Finds `reference` among the `candidates` visible to the sender, so that a hidden one is indistinguishable from a
   * nonexistent one.
   */
  findVisible<Named extends { id: string; name: string; hidden: boolean }>(
    candidates: readonly Named[],
    reference: string,
  ) {
    return findByReference(candidates, reference, this.isMagister ? undefined : isVisible);
  }

  /** `findVisible` for the cast, with no scan if `reference` is an id. */
  findCharacter(reference: string): MemberOf<State> | undefined {
    const member = findMember(this.state.characters, reference);
    return member && (this.isMagister || isVisible(member))
      ? member
      : this.findVisible(this.state.characters, reference);
  }

  requireCharacter(reference: string): MemberOf<State> {
    return this.findCharacter(reference) ?? refuse("cast.noSuchCharacter", { name: reference });
  }

  /** Returns the character, or throws a refusal unless the sender controls it. */
  requireOwnCharacter(reference: string): MemberOf<State> {
    const member = this.requireCharacter(reference);
    if (!this.isMagister && !isPlayedBy(member, this.decision.actor)) refuse("cast.notYours", { who: member.name });
    return member;
  }

  isUnclaimed(reference: string): boolean {
    const member = this.requireCharacter(reference);
    return isUnclaimed({ ...member, fallen: this.isFallen(member) }, this.decision.players);
  }

  requirePlayerSeat(seat: SeatId): SeatId {
    return this.decision.players.includes(seat) ? seat : refuse("refusal.noSuchSeat");
  }

  /**
   * Converts the Magister's choice of `seat` to a role: a player, null for unassigned, or `MAGISTER`, which reserves a
   * hero.
   */
  resolveRole(seat: SeatId | null, isHero = true): Role {
    if (seat === MAGISTER && isHero) return { seat: null, reserved: true };
    return { seat: seat === null || seat === MAGISTER ? null : this.requirePlayerSeat(seat) };
  }

  /**
   * Returns the role of a new hero. A player's hero is assigned to their own seat, and is refused if they already have
   * one that has not fallen, unless the table allows several.
   */
  resolveHeroRole(requestedSeat?: SeatId): Role {
    const { actor } = this.decision;
    if (this.isMagister) return this.resolveRole(requestedSeat ?? null);
    if ((requestedSeat ?? actor) !== actor) refuse("refusal.magisterOnly");
    if (this.decision.allowsSeveralHeroes) return { seat: actor };
    const hero = this.state.characters.find(
      (member) => isPlayedBy(member, actor) && !member.npc && !this.isFallen(member),
    );
    return hero ? refuse("cast.hasCharacter", { who: hero.name }) : { seat: actor };
  }

  /**
   * Throws a refusal if adding `count` characters would exceed the limit. Heroes and NPCs are counted separately, so
   * that the refusal leaks nothing about hidden NPCs.
   */
  assertCapacity(npc: boolean, count = 1, cast: readonly CastMember[] = this.state.characters): void {
    const limit = LIMITS.characters;
    if (cast.filter((member) => member.npc === npc).length + count > limit) refuse("cast.tooMany", { npc, limit });
  }
}

/** A handler for each command type. */
export type Handlers<HandlerContext, Command extends Tagged> = {
  [Type in Command["type"]]: (context: HandlerContext, command: Extract<Command, { type: Type }>) => void;
};

/** Throws a refusal if `command` sets `waive` and its sender is not the Magister. */
export function assertMayWaive({ isMagister }: { isMagister: boolean }, command: Tagged & { waive?: unknown }): void {
  if (!isMagister && command.waive) refuse("refusal.magisterOnly");
}

/**
 * Calls the handler for `command`. A type that is not a key of `playerHandlers` is refused unless the Magister sent it.
 */
export function dispatchCommand<HandlerContext extends { isMagister: boolean }, Command extends Tagged>(
  handlers: Handlers<HandlerContext, Command>,
  playerHandlers: object,
  context: HandlerContext,
  command: Command,
): void {
  if (!context.isMagister && !Object.hasOwn(playerHandlers, command.type)) refuse("refusal.magisterOnly");
  assertMayWaive(context, command);
  (handlers[command.type as Command["type"]] as (context: HandlerContext, command: Command) => void)(context, command);
}
