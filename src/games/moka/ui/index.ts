import "./moka.css";
import { lazyComponent } from "../../../web/components/lazy-component.tsx";
import { createTabletopScreens } from "../../ars/tabletop/ui/screens.tsx";
import { getAttackKind } from "../rules/arts.ts";
import { mokaRuleset } from "../rules/ruleset.ts";
import type { MokaItemDesign } from "../rules/state.ts";
import { getLessonPrompt, useMokaActions } from "./actions.tsx";
import { ArtsForm } from "./arts-form.tsx";
import { MokaMeansFields } from "./means.tsx";
import { normalizeMokaItem } from "./normalize-item.ts";
import { getRaceCaption, RaceForm } from "./race-form.tsx";
import { SheetExtras } from "./sheet.tsx";
import { getMokaSheet, getTokenScale } from "./view-hooks.ts";

export const screens = createTabletopScreens(
  {
    ruleset: mokaRuleset,
    aidsAttack: ({ art }: MokaItemDesign) => Boolean(art && getAttackKind(art)),
    Means: MokaMeansFields,
    hasMeansChoice: (actor) => getMokaSheet(actor).arts.length > 0,
    useActions: useMokaActions,
    getPromptComponent: getLessonPrompt,
    ItemFields: lazyComponent(async () => (await import("./item-fields.tsx")).ItemFields),
    normalizeItem: normalizeMokaItem,
    getCaption: getRaceCaption,
    BeforeAttitudes: RaceForm,
    AfterAttitudes: ArtsForm,
    SheetExtras,
    OptionFields: lazyComponent(async () => (await import("./options.tsx")).OptionFields),
    getTokenScale,
  },
  () => import("./magister-adapter.ts"),
  "mokaMagister",
);
