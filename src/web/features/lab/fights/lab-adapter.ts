import type { ComponentType } from "react";
import type { Encounter } from "../../../../engine/fights.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import type { OptionsProps } from "../../table/game-screens.ts";

type SideFields = Omit<Encounter["sides"][number], "name" | "members">;

/** What the lab needs to build one game's encounters without a file. */
export interface LabAdapter {
  /** The game's short name. */
  label: MessageKey;
  /** The values of an ordinary character, for a world that has none. */
  averageMember: object;
  /** The numeric fields of a character that can be edited inline. */
  scores: { field: string; label: MessageKey; min: number; max: number; step?: number }[];
  Options: ComponentType<OptionsProps<never>>;
  /** The fields of the heroes' side and the foes' side of a new encounter. */
  sides: [SideFields, SideFields];
  /** The option overrides that initialise the second set in a comparison. */
  variation: object;
}
