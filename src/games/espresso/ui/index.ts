import { createMessage } from "../../../i18n/message.ts";
import { lazyComponent } from "../../../web/components/lazy-component.tsx";
import { withCatalogues } from "../../../web/i18n/language.ts";
import { createTabletopScreens } from "../../ars/tabletop/ui/screens.tsx";
import { canAidTest, espressoRuleset } from "../rules/ruleset.ts";
import * as adapter from "./adapter.tsx";
import { AllySpells } from "./ally-spells.tsx";
import { normalizeItem } from "./normalize-item.ts";
import { PowersForm } from "./powers-form.tsx";
import { PowersSection } from "./powers-sheet.tsx";
import { useSpellRoll } from "./spell-roll.tsx";

export const screens = createTabletopScreens(
  {
    ruleset: espressoRuleset,
    aidsAttack: (item) => canAidTest(item, "corpus") || canAidTest(item, "celeritas"),
    ItemFields: lazyComponent(async () => (await import("./item-fields.tsx")).ItemFields),
    normalizeItem,
    ...adapter,
    useSpellRoll,
    AllyActions: AllySpells,
    AfterAttitudes: PowersForm,
    SheetExtras: PowersSection,
    getCaption: ({ powers = [] }) =>
      powers.map(({ name, secret }) => (secret ? createMessage("espresso.power.unknown") : name)),
    OptionFields: lazyComponent(async () => (await withCatalogues(import("./options.tsx"), "listing")).OptionFields),
  },
  () => import("./magister-adapter.ts"),
  "espressoMagister",
);
