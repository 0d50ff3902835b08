import type { Counter } from "../documents/documents.ts";
import type { DocumentHandlerContext } from "../documents/handler-context.ts";
import type { DocumentCommandOf } from "../documents/schemas.ts";
import { refuse } from "../refusal.ts";
import { narrateCounter } from "./narration.ts";
import { getCounterValue } from "./values.ts";

export function assertValidCounter({ start = 0, max }: Counter): void {
  if (max !== undefined && start > max) refuse("counter.startAboveMax", { start, max });
}

/** A counter that is replaced keeps the value that it has been given in play. */
export function writeCounter(context: DocumentHandlerContext, command: DocumentCommandOf<"writeCounter">): void {
  const { id = context.commandContext.generateId(), name, start, max, isPublic } = command;
  const counter = { id, name, start, max, isPublic };
  assertValidCounter(counter);
  context.saveBinderDocument("counter", counter);
  announceIfDisclosed(context, counter);
}

export function showCounter(context: DocumentHandlerContext, command: DocumentCommandOf<"showCounter">): void {
  const counter = { ...context.requireBinderDocument("counter", command.counter), isPublic: command.isPublic };
  context.adoptBinderDocument("counter", counter);
  announceIfDisclosed(context, counter);
}

/** Logs the current value of a counter that becomes public. The lines of its earlier changes stay private. */
function announceIfDisclosed(context: DocumentHandlerContext, counter: Counter): void {
  if (counter.isPublic && !context.findDocument("counter", counter.id)?.isPublic)
    context.lines.push(narrateCounter(counter, getCounterValue(context.table.counterValues, counter)));
}
