import { BadFile } from "../formats/yaml/document.ts";
import type { Message } from "../i18n/message.ts";
import { BadPlaytest } from "../simulation/playtest/plan.ts";
import { BadEncounter } from "../simulation/scenario.ts";

/** Returns each cause of a validation error with its location, or undefined for any other error. */
function listCauses(error: unknown): [location: string, cause: Message][] | undefined {
  if (error instanceof BadFile) return error.problems.map(({ line, message }) => [`line ${line}`, message]);
  if (error instanceof BadEncounter) return error.faults.map(({ path, message }) => [path.join("."), message]);
  return error instanceof BadPlaytest ? [["", error.reason]] : undefined;
}

/**
 * Wraps a library function, so that the `message` of its validation errors gives their causes in English. The errors
 * cannot do so themselves, since the catalogues are large, and are loaded only on failure.
 */
export function withEnglishErrors<Target extends (...args: never[]) => Promise<unknown>>(target: Target): Target {
  return (async (...args) => {
    try {
      return await target(...args);
    } catch (error) {
      const causes = listCauses(error);
      if (!causes || !(error instanceof Error)) throw error;
      const { tell } = (await import("../games/translators.ts")).englishTranslator;
      const message = causes.map(([location, cause]) => (location && `${location}: `) + tell(cause)).join("\n");
      // Node prints the stack of an uncaught error, and that starts with the original message.
      throw Object.assign(error, { message, stack: error.stack?.replace(error.message, () => message) });
    }
  }) as Target;
}
