import { assertMayWaive } from "../../../../engine/characters/handler-context.ts";
import type { DecisionContext } from "../../../../engine/game.ts";
import { type Refusal, refuse, unwrapRefusal } from "../../../../engine/refusal.ts";
import type { Steps } from "../../../../util/steps.ts";
import * as cast from "./commands/cast.ts";
import * as recording from "./commands/recording.ts";
import { assignSecrets, removeFaction, writeFaction } from "./commands/secrets.ts";
import { handleRecover, handleTimeIn, handleTimeOut } from "./commands/timekeeping.ts";
import type { LiveEvent } from "./events.ts";
import { LiveHandlerContext } from "./handler-context.ts";
import { MAGISTER_ONLY_DEEDS } from "./permissions.ts";
import type { LiveRuleset } from "./ruleset.ts";
import type { EventCommand } from "./schemas.ts";
import { handleApprove } from "./sign-up/approve.ts";
import { configureSignUp, deleteSignUp, returnSignUp } from "./sign-up/manage.ts";
import { submitSignUp } from "./sign-up/submit.ts";
import type { LiveState } from "./state.ts";

export type LiveCommand = EventCommand | recording.DeedCommand;

/** A handler whose work grows with its command or with the event returns it as steps. */
type Handler<Command> =
  | ((context: LiveHandlerContext, command: Command) => Steps)
  | ((context: LiveHandlerContext, command: Command) => void);

/** Every non-Magister seat is a referee. Referees may send these commands as well as deeds. */
const refereeHandlers = { createCharacter: cast.createCharacter, strike: recording.handleStrike };

const handlers: { [Type in EventCommand["type"]]: Handler<Extract<EventCommand, { type: Type }>> } = {
  ...refereeHandlers,
  importRoster: cast.importRoster,
  revise: cast.handleRevise,
  approve: handleApprove,
  configureSignUp,
  submitSignUp,
  returnSignUp,
  deleteSignUp,
  writeFaction,
  removeFaction,
  assignSecrets,
  changeCode: cast.changeCode,
  remove: (context, { who }) => cast.removeSubject(context, context.requireCharacter(who)),
  removeCard: (context, { card }) => cast.removeSubject(context, context.requireCard(card)),
  timeIn: handleTimeIn,
  timeOut: handleTimeOut,
  recover: handleRecover,
  letCount: recording.handleLetCount,
  erasePersonalData: (context) => context.emit({ type: "personalErased" }),
};

export function* decide(
  ruleset: LiveRuleset,
  state: LiveState,
  command: LiveCommand,
  decision: DecisionContext,
): Steps<LiveEvent[] | Refusal> {
  try {
    const context = new LiveHandlerContext(ruleset, state, decision);
    assertMayWaive(context, command);
    const isDeed = !Object.hasOwn(handlers, command.type);
    const isOpenToReferees = isDeed
      ? !MAGISTER_ONLY_DEEDS.has(command.type)
      : Object.hasOwn(refereeHandlers, command.type);
    if (!(context.isMagister || isOpenToReferees)) refuse("refusal.magisterOnly");
    const handler = isDeed ? recording.recordDeed : handlers[command.type as EventCommand["type"]];
    const steps = (handler as Handler<LiveCommand>)(context, command);
    if (steps) yield* steps;
    return context.events;
  } catch (error) {
    return unwrapRefusal(error);
  }
}
