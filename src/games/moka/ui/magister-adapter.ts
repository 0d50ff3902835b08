import type { MagisterAdapter } from "../../ars/tabletop/ui/adapter.ts";
import { AskFields } from "./magister/ask-fields.tsx";
import { CharacterTools } from "./magister/character-tools.tsx";
import { ObjectForm } from "./magister/object-form.tsx";
import { ThingTools } from "./magister/thing-tools.tsx";

export const magisterAdapter: MagisterAdapter = {
  rewardAmounts: ["coins", "experience"],
  CharacterTools,
  ThingTools,
  ObjectForm,
  AskFields,
};
