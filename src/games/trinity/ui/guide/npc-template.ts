import { BLANK_NPC } from "../../rules/blank-designs.ts";
import { createCharacterTemplate } from "../builder/character-templates.tsx";

export const NPC_TEMPLATE = createCharacterTemplate(BLANK_NPC, true);
