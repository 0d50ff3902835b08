import { dequal } from "dequal/lite";
import type { LibraryHero } from "../documents/documents.ts";

const omitProse = (design: object) => ({ ...design, name: "", background: "" });

/** Whether the Magister waived the creation rules for `preset`, and `design` differs from it only in its prose. */
export const isWaivedByPreset = (preset: LibraryHero | undefined, design: object) =>
  preset?.waive === true && dequal(omitProse(design), omitProse(preset.design));
