import type { LabAdapter } from "../../../web/features/lab/fights/lab-adapter.ts";
import { BLANK_NPC } from "../rules/blank-designs.ts";
import { APPROACHES, TRINITY_LIMITS } from "../rules/state.ts";
import { OptionFields } from "./options.tsx";

const side: object = { goal: { kind: "consequence", die: "d8" } };

export const labAdapter: LabAdapter = {
  label: "lab.subject.trinity",
  averageMember: BLANK_NPC,
  scores: [
    ...APPROACHES.map((field) => ({ field, label: `trinity.${field}` as const, min: 1, max: TRINITY_LIMITS.score })),
    { field: "determination", label: "trinity.determination", min: 0, max: TRINITY_LIMITS.determination },
  ],
  Options: OptionFields,
  sides: [side, side],
  variation: { bonusDice: "needRoom" },
};
