import { createMessage } from "../../../i18n/message.ts";
import type { PrintBlock, PrintLayout } from "../../../web/features/print/print-layout.ts";
import { resolveRuleset } from "../../ars/tabletop/rules/ruleset.ts";
import type { SheetView } from "../../ars/tabletop/rules/view.ts";
import {
  buildAttitudesBlock,
  buildGearBlocks,
  buildItemDeck,
  buildPoolsBlock,
  buildSharedTopics,
  buildValuesBlock,
} from "../../ars/tabletop/ui/print-blocks.ts";
import { type EspressoOptions, selectByEdition } from "../rules/edition.ts";
import { describePowerKind } from "../rules/powers.ts";
import { espressoRuleset } from "../rules/ruleset.ts";

const buildPowersBlock = (sheet: SheetView | undefined): PrintBlock => ({
  kind: "table",
  heading: createMessage("espresso.powers"),
  columns: [[createMessage("app.name"), 50], [createMessage("espresso.ui.power.kind")]],
  rows: (sheet?.powers ?? []).map((power) => [power.name, describePowerKind(power)]),
  minRowCount: 2,
});

function buildSummary1608(options: EspressoOptions) {
  const { characters, tests, turns, attacks, together, wounds, gear } = buildSharedTopics(espressoRuleset, options);
  return [
    [tests, createMessage("summary.espresso.value")],
    [turns, createMessage("summary.espresso.turns")],
    [attacks],
    [together],
    [wounds, createMessage("summary.espresso.load")],
    [gear, createMessage("summary.espresso.gear")],
    [characters, createMessage("summary.espresso.derived")],
  ];
}

function buildSummary2611(options: EspressoOptions) {
  const { tests, turns } = buildSharedTopics(espressoRuleset, options);
  return [
    [tests, createMessage("summary.espresso.value"), createMessage("summary.espresso2611.difficulty")],
    [turns, createMessage("summary.espresso2611.rest")],
    [createMessage("summary.espresso2611.attacks")],
    [createMessage("summary.espresso2611.together")],
    [createMessage("summary.espresso2611.magic")],
    [createMessage("summary.espresso2611.wounds")],
    [createMessage("summary.espresso2611.characters", { points: options.points })],
  ];
}

export const printLayout: PrintLayout<SheetView, EspressoOptions> = {
  buildSheet(character, options) {
    const ruleset = resolveRuleset(espressoRuleset, options);
    const sheet = character?.sheet;
    return [
      buildAttitudesBlock(sheet),
      buildValuesBlock(ruleset, sheet),
      buildPoolsBlock(ruleset, sheet),
      // The powers take the height of four gear rows, so that the sheet still fits one page.
      ...(ruleset.hasPowers ? [buildPowersBlock(sheet)] : []),
      ...buildGearBlocks(ruleset, sheet, ruleset.hasPowers ? 6 : 10),
    ];
  },
  decks: buildItemDeck(espressoRuleset),
  buildSummary: (options) => selectByEdition(options, buildSummary1608, buildSummary2611)(options),
};
