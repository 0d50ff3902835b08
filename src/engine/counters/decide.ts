import { createUndoableDecision, type TableDecision } from "../commands/table-decision.ts";
import type { DocumentHandlerContext } from "../documents/handler-context.ts";
import { refuse } from "../refusal.ts";
import { narrateCounter } from "./narration.ts";
import type { CounterCommand } from "./schemas.ts";
import { clampToCounterRange, getCounterRange, getCounterValue } from "./values.ts";

/** `changeCounter` stops at a bound of the counter's range. `setCounter` refuses a value outside it. */
export function decideCounterCommand(context: DocumentHandlerContext, command: CounterCommand): TableDecision {
  const counter = context.requireBinderDocument("counter", command.counter);
  const previousValue = getCounterValue(context.table.counterValues, counter);
  const requestedValue = command.type === "setCounter" ? command.value : previousValue + command.amount;
  const value = clampToCounterRange(counter, requestedValue);
  if (value !== requestedValue && (command.type === "setCounter" || value === previousValue))
    refuse("counter.outOfRange", { name: counter.name, ...getCounterRange(counter) });
  if (value === previousValue) return { events: [], lines: [], undoableBy: "nobody" };
  const logLine = narrateCounter(counter, previousValue, value);
  return createUndoableDecision(command.type, { type: "counterSet", id: counter.id, value }, logLine);
}
