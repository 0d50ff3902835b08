import { z } from "zod";
import { defineCommand, referenceSchema } from "../validation/schemas.ts";
import { DIFFICULTIES } from "./rules.ts";

const settingFields = { autoplay: z.boolean().optional(), difficulty: z.enum(DIFFICULTIES).optional() };

export const adventureCommands = [
  defineCommand("startAdventure", {
    scene: referenceSchema.optional(),
    isAutoplayOnly: z.boolean().optional(),
    fillsParty: z.boolean().optional(),
    ...settingFields,
  }),
  defineCommand("configureAdventure", settingFields),
  defineCommand("stopAdventure", {}),
  defineCommand("choose", { choice: referenceSchema, who: referenceSchema.optional() }),
  defineCommand("autoplayHero", { who: referenceSchema }),
  defineCommand("goBack", {}),
  defineCommand("restartAdventure", {}),
] as const;

/** Its events are the game's, unlike those of `adventureCommands`. */
export const releaseHeroCommand = defineCommand("releaseHero", { who: referenceSchema });

export type AdventureCommand = z.output<(typeof adventureCommands)[number]>;

const ADVENTURE_COMMAND_TYPES: ReadonlySet<string> = new Set(adventureCommands.map(({ shape }) => shape.type.value));

export const isAdventureCommand = (command: { type: string }): command is AdventureCommand =>
  ADVENTURE_COMMAND_TYPES.has(command.type);
