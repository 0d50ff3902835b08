import { createMessage } from "../../../i18n/message.ts";
import { joinInline, type PrintLayout } from "../../../web/features/print/print-layout.ts";
import { getAttitudeLabel } from "../../ars/tabletop/rules/items.ts";
import {
  buildAttitudesBlock,
  buildGearBlocks,
  buildItemDeck,
  buildPoolsBlock,
  buildSharedTopics,
  buildValuesBlock,
} from "../../ars/tabletop/ui/print-blocks.ts";
import { describeArt, TEACHING } from "../rules/arts.ts";
import { describeTraitKind } from "../rules/creation.ts";
import { mokaRuleset as ruleset } from "../rules/ruleset.ts";
import type { MokaOptions } from "../rules/state.ts";
import { MOKA_TERMS } from "../rules/terms.ts";
import type { getMokaSheet } from "./view-hooks.ts";

export const printLayout: PrintLayout<ReturnType<typeof getMokaSheet>, MokaOptions> = {
  buildSheet(character) {
    const sheet = character?.sheet;
    return [
      buildAttitudesBlock(sheet),
      buildValuesBlock(ruleset, sheet),
      buildPoolsBlock(ruleset, sheet),
      {
        kind: "table",
        heading: createMessage("moka.race"),
        columns: [
          [createMessage("app.name"), 20],
          [createMessage("moka.size"), 9],
          [createMessage("moka.material"), 14],
          [createMessage("form.traits")],
          [createMessage("moka.ui.experience"), 12],
        ],
        rows: sheet
          ? [
              [
                sheet.race,
                sheet.size,
                MOKA_TERMS.toMessageParam(sheet.material),
                joinInline(sheet.traits.map((trait) => joinInline([trait.name, describeTraitKind(trait)], ": "))),
                sheet.experience,
              ],
            ]
          : [],
        minRowCount: 1,
        hasNoSpareRows: true,
      },
      {
        kind: "table",
        heading: createMessage("moka.arts"),
        columns: [
          [createMessage("form.art")],
          [createMessage("ars.ui.attitude"), 18],
          [createMessage("form.value"), 12],
          [createMessage("form.withAttitude"), 22],
        ],
        rows: (sheet?.arts ?? []).map((art) => [
          describeArt(art),
          getAttitudeLabel(art.attitude),
          art.value,
          art.value + (sheet?.[art.attitude] ?? 0),
        ]),
        minRowCount: 5,
      },
      ...buildGearBlocks(ruleset, sheet, 4).filter(
        (block, index) => index === 0 || (block.kind === "table" && block.rows.length > 0),
      ),
    ];
  },
  decks: buildItemDeck(ruleset),
  buildSummary(options) {
    const { characters, tests, turns, attacks, together, wounds, gear } = buildSharedTopics(ruleset, options);
    const materials = joinInline(
      Object.entries(options.materials).map(([material, multiplier]) =>
        joinInline([MOKA_TERMS.toMessageParam(material), multiplier], "\u00a0"),
      ),
      ", ",
    );
    return [
      [tests, createMessage("summary.moka.value")],
      [turns, createMessage("summary.moka.turns", { rest: options.restMana })],
      [attacks, createMessage("summary.moka.size")],
      [together],
      [wounds],
      [gear, createMessage("summary.moka.gear")],
      [characters, createMessage("summary.moka.derived", { ...TEACHING, hitPoints: options.hitPoints, materials })],
    ];
  },
};
