import type { MagisterAdapter } from "../../ars/tabletop/ui/adapter.ts";
import { MishapPrompt, PowersButton } from "./magister-tools.tsx";

export const magisterAdapter: MagisterAdapter = {
  Prompts: MishapPrompt,
  CharacterTools: PowersButton,
};
