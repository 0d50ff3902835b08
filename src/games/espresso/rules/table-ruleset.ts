import type { SheetSection } from "../../../engine/game.ts";
import { createRefusal } from "../../../engine/refusal.ts";
import { createMessage } from "../../../i18n/message.ts";
import type { Ruleset, TableRuleset } from "../../ars/tabletop/rules/ruleset.ts";
import type { CharacterDesign } from "../../ars/tabletop/rules/state.ts";
import { type Edition, selectByEdition } from "./edition.ts";
import { handleHold } from "./hold.ts";
import { handleCast, handleMishap, validateCasting } from "./magic.ts";
import { chooseEspressoMeans } from "./means.ts";
import { revealPower, setPowers } from "./power-commands.ts";
import { describePowerKind } from "./powers.ts";
import { espressoRuleset, ruleset2611 } from "./ruleset.ts";
import { espressoSchemas } from "./schemas.ts";

const buildTableRuleset = (ruleset: Ruleset): TableRuleset => ({
  ...ruleset,
  getVariant: (options) => selectByEdition(options, espressoTableRuleset, tableRuleset2611),
  schemas: espressoSchemas,
  chooseMeans: chooseEspressoMeans,
  playerHandlers: { hold: handleHold, cast: handleCast, revealPower },
  magisterHandlers: { mishap: handleMishap, setPowers },
});

const buildEditionSection = (edition: Edition): SheetSection => ({
  heading: createMessage("espresso.rules"),
  rows: [[createMessage("espresso.edition"), edition]],
});

export const espressoTableRuleset: TableRuleset = {
  ...buildTableRuleset(espressoRuleset),
  validateSupported: ({ powers }: Partial<CharacterDesign>) =>
    powers?.length ? [{ path: ["powers"], message: createMessage("espresso.fault.powers") }] : [],
  // Shows which edition the values follow when a design that names one is uploaded to this edition's table.
  buildSheetSections: (design) => ("edition" in design ? [buildEditionSection("16.08")] : []),
};

const tableRuleset2611: TableRuleset = {
  ...buildTableRuleset(ruleset2611),
  validateActions: (state, character) => ({
    cast: validateCasting(state, character),
    hold: createRefusal("espresso.refusal.noHolding"),
  }),
  getTokenFields({ powers = [] }) {
    const names = powers.flatMap(({ name, secret }) => (secret ? [] : name));
    return names.length > 0 ? { looks: createMessage("plain", { text: { list: names } }) } : {};
  },
  buildSheetSections: ({ powers = [] }) => [
    buildEditionSection("26.11"),
    { heading: createMessage("espresso.powers"), rows: powers.map((power) => [power.name, describePowerKind(power)]) },
  ],
};
