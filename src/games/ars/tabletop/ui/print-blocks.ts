import { createMessage, formatSigned, type Param } from "../../../../i18n/message.ts";
import type { PrintBlock, PrintCard, PrintLayout } from "../../../../web/features/print/print-layout.ts";
import { ATTITUDES } from "../../attitudes.ts";
import { describeEffect, describeItem, getAttitudeLabel } from "../rules/items.ts";
import { getItemPrice, type Ruleset, resolveRuleset } from "../rules/ruleset.ts";
import type { ItemDesign, Options } from "../rules/state.ts";
import type { SheetView } from "../rules/view.ts";

// Print layout blocks shared by Espresso and Moka.

export function buildAttitudesBlock(sheet: SheetView | undefined): PrintBlock {
  const figures = ATTITUDES.map((attitude) => ({
    label: getAttitudeLabel(attitude),
    value: sheet?.[attitude],
    note: createMessage(`ars.ui.${attitude}.note`),
  }));
  return { kind: "figures", heading: createMessage("ars.attitudes"), isHalf: true, figures };
}

export function buildValuesBlock(ruleset: Ruleset, sheet: SheetView | undefined): PrintBlock {
  const values = ruleset.derivedFields.filter((value) => value !== "hitPoints" && value !== "mana");
  const figures = values.map((value) => ({
    label: createMessage(`ars.${value}`),
    value: value === "coins" ? sheet?.coins : sheet?.derived[value],
  }));
  return { kind: "figures", heading: createMessage("ars.derived"), isHalf: true, figures };
}

export function buildPoolsBlock(ruleset: Ruleset, sheet: SheetView | undefined): PrintBlock {
  const pools = (["hitPoints", "mana"] as const).map((pool) => ({
    label: createMessage(`ars.${pool}`),
    max: sheet?.derived[pool],
    remaining: sheet?.[pool],
  }));
  const armour = (sheet?.items ?? [])
    .filter((item) => item.armour && item.equipped)
    .map((item) => ({ label: item.name, max: item.armour, remaining: item.armourLeft }));
  const tracks = [...pools, ...(sheet ? armour : [{ label: createMessage("ars.ui.item.armour") }])];
  return { kind: "tracks", heading: createMessage("form.pools"), tracks, isNumeric: ruleset.scale > 1 };
}

export function buildGearBlocks(ruleset: Ruleset, sheet: SheetView | undefined, minRows: number): PrintBlock[] {
  const gear: PrintBlock = {
    kind: "table",
    heading: createMessage("ars.gear"),
    columns: [[createMessage("form.item"), 30], [createMessage("form.does")], [createMessage("form.equipped"), 12]],
    rows: (sheet?.items ?? []).map((item) => [item.name, describeItem(ruleset, item), item.equipped ? "×" : ""]),
    minRowCount: minRows,
  };
  const effects: PrintBlock = {
    kind: "table",
    heading: createMessage("form.effects"),
    columns: [[createMessage("app.name"), 30], [createMessage("form.does")], [createMessage("form.turns"), 12]],
    rows: (sheet?.effects ?? []).map(({ turns, ...effect }) => [effect.name, describeEffect(effect), turns ?? ""]),
    minRowCount: 2,
  };
  return [gear, effects];
}

export function buildItemDeck(ruleset: Ruleset): PrintLayout<SheetView, Options>["decks"] {
  const buildCard = (variant: Ruleset, item: ItemDesign): PrintCard => ({
    title: item.name,
    lines: [describeItem(variant, item)],
  });
  return {
    items: {
      listOwnCards: ({ sheet }) => sheet.items.map((item) => buildCard(resolveRuleset(ruleset, sheet), item)),
      buildLibraryCard(item: ItemDesign, options) {
        const variant = resolveRuleset(ruleset, options);
        const { title, lines } = buildCard(variant, item);
        const coins = getItemPrice(variant, item);
        return { title, lines: [...lines, createMessage("form.price", { coins })] };
      },
    },
  };
}

/** Returns the rule summary topics common to both rulesets, with this ruleset's values and this table's options. */
export function buildSharedTopics(
  { die, scale, attitudeRange }: Ruleset,
  { points, actionPenalties, fewestSuccesses }: Options,
) {
  const [first = "", second = "", third = ""] = actionPenalties.map(formatSigned);
  return {
    characters: createMessage("summary.ars.characters", { points, least: attitudeRange.min, most: attitudeRange.max }),
    tests: createMessage("summary.ars.tests", { die, fewest: fewestSuccesses }),
    turns: createMessage("summary.ars.turns", { first, second, third }),
    attacks: createMessage("summary.ars.attacks", { scale }),
    together: createMessage("summary.ars.together", { scale }),
    wounds: createMessage("summary.ars.wounds"),
    gear: createMessage("summary.ars.gear"),
  } satisfies Record<string, Param>;
}
