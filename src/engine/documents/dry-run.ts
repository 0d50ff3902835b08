import { createSoloContext } from "../commands/solo-context.ts";
import type { Game } from "../game.ts";
import { catchRefusal, isRefusal, RefusalError } from "../refusal.ts";
import { parseInput } from "../validation/issues.ts";

/** A game, and the house rules under which its designs are checked. */
export interface DesignRules {
  game: Game;
  options: object;
}

/**
 * Dry-runs a command on an empty state with the given house rules, so that errors surface before play. Returns its
 * parsed fields, or throws the refusal.
 */
export function parseByDryRun<Fields>({ game, options }: DesignRules, type: string, fields: object): Fields {
  const command = parseInput(game.commands, { ...fields, type });
  const events = game.decide(
    game.start(options),
    command,
    createSoloContext(() => 1),
  );
  if (isRefusal(events)) throw new RefusalError(events);
  const { type: _type, ...parsedFields } = command;
  return parsedFields as Fields;
}

export const parseCharacter = (rules: DesignRules, type: "createCharacter" | "addNpcs", fields: object) =>
  parseByDryRun<{ character: { name: string } }>(rules, type, fields).character;

/** Validates a hero by the game's creation rules, or throws the refusal. The result has `waive` only if it needs it. */
export function parseHero(rules: DesignRules, character: object, waive: boolean | undefined) {
  const design = catchRefusal(() => parseCharacter(rules, "createCharacter", { character }));
  if (!isRefusal(design)) return { design };
  // The schema of a game that has no rule to waive rejects the key.
  if (!waive || !rules.game.commands.safeParse({ type: "createCharacter", character, waive }).success)
    throw new RefusalError(design);
  return { design: parseCharacter(rules, "createCharacter", { character, waive }), waive };
}
