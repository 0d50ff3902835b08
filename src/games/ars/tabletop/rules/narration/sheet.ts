import type { SheetSection } from "../../../../../engine/game.ts";
import { createMessage, joinWithDots } from "../../../../../i18n/message.ts";
import { formatSpaceName } from "../../../../../map/grid.ts";
import { ATTITUDES } from "../../../attitudes.ts";
import { describeItem, getAttitudeLabel, getTotalArmour } from "../items.ts";
import { getDerivedValue, type TableRuleset } from "../ruleset.ts";
import {
  ACTIONS_PER_TURN,
  type ArsState,
  type Character,
  type CharacterDesign,
  type Derived,
  type ItemDesign,
} from "../state.ts";
import { sortByInitiative } from "../turn-order.ts";

type Row = SheetSection["rows"][number];

function buildItemRow(ruleset: TableRuleset, item: ItemDesign): Row {
  const traits = describeItem(ruleset, item);
  return [item.name, item.equipped === false ? createMessage("ars.item.stowed", { traits }) : traits];
}

export function buildSheetSections(ruleset: TableRuleset, design: CharacterDesign): SheetSection[] {
  const values = ruleset.computeDerived(design);
  // The formula gives only the starting coins.
  const describeDerived = (field: keyof Derived) =>
    field === "coins" && design.coins !== undefined && design.coins !== values.coins
      ? design.coins
      : createMessage("ars.withWorking", {
          value: values[field] ?? 0,
          working: ruleset.describeFormula(field, design),
        });
  return [
    {
      heading: createMessage("ars.attitudes"),
      rows: ATTITUDES.map((attitude): Row => [getAttitudeLabel(attitude), design[attitude]]),
    },
    {
      heading: createMessage("ars.derived"),
      rows: ruleset.derivedFields.map((field): Row => [createMessage(`ars.${field}`), describeDerived(field)]),
    },
    ...(ruleset.buildSheetSections?.(design) ?? []),
    { heading: createMessage("ars.gear"), rows: (design.items ?? []).map((item) => buildItemRow(ruleset, item)) },
  ];
}

export function buildSummary(ruleset: TableRuleset, state: ArsState): SheetSection[] {
  const describeStatus = (character: Character) => {
    if (character.dead) return createMessage("ars.dead");
    const pools = {
      hitPoints: character.hitPoints,
      most: getDerivedValue(ruleset, character, "hitPoints"),
      mana: character.mana,
      armour: getTotalArmour(character),
    };
    const details = [
      createMessage("ars.summary.pools", { ...pools, coins: character.coins }),
      ...(character.at ? [formatSpaceName(character.at)] : []),
      ...(character.hidden ? [createMessage("ars.hidden")] : []),
      ...(state.fight?.turn === character.id
        ? [createMessage("ars.summary.turn", { left: ACTIONS_PER_TURN - state.fight.spent })]
        : []),
      ...character.items.map(({ name }) => name),
    ];
    return joinWithDots(details);
  };
  const { fight, ending } = state;
  const heading = ending
    ? createMessage(`ars.ending.${ending}`)
    : fight
      ? createMessage("ars.round", { round: fight.round })
      : createMessage("ars.cast");
  return [
    {
      heading,
      rows: sortByInitiative(state.characters).map((character): Row => [character.name, describeStatus(character)]),
    },
    {
      heading: createMessage("ars.things"),
      rows: state.things.map((thing): Row => {
        const location = createMessage("ars.summary.thing", {
          space: thing.at ? formatSpaceName(thing.at) : "–",
          hidden: thing.hidden,
        });
        const facts = ruleset.objects?.getView(thing, state.options)?.facts;
        return [thing.name, facts ? joinWithDots([location, facts]) : location];
      }),
    },
  ];
}
