import { createMessage, type Message } from "../../../i18n/message.ts";
import type { PrintBlock, PrintLayout } from "../../../web/features/print/print-layout.ts";
import {
  CONSEQUENCE_SLOTS,
  findConsequenceInSlot,
  getCurrentLevel,
  isHindrance,
} from "../rules/character/consequences.ts";
import { buildTrait } from "../rules/character/creation.ts";
import { formatLevel } from "../rules/dice.ts";
import { describeTerm, describeTrait } from "../rules/narration/descriptions.ts";
import type { ResourceDesign } from "../rules/schemas.ts";
import { APPROACHES, ATTRIBUTES, type Trait, type TrinityOptions } from "../rules/state.ts";
import type { SheetView } from "../rules/view.ts";

const buildTraitsBlock = (heading: Message, traits: Trait[], minRowCount: number): PrintBlock => ({
  kind: "table",
  heading,
  columns: [[createMessage("app.name")], [createMessage("form.kind"), 18], [createMessage("form.dice"), 38]],
  rows: traits.map((trait) => [trait.name, describeTerm(trait.kind), describeTrait(trait)]),
  minRowCount,
});

const describeCurrentValue = (value: string | number, fullValue: string | number) =>
  value === fullValue ? undefined : createMessage("form.now", { value });

export const printLayout: PrintLayout<SheetView, TrinityOptions> = {
  buildSheet(character) {
    const sheet = character?.sheet;
    const traits = (sheet?.traits ?? []).filter(({ kind }) => kind !== "consequence");
    return [
      {
        kind: "figures",
        heading: createMessage("trinity.approaches"),
        isHalf: true,
        figures: APPROACHES.map((approach) => ({
          label: describeTerm(approach),
          value: sheet?.approaches[approach],
          note: sheet && describeCurrentValue(sheet.scores[approach], sheet.approaches[approach]),
        })),
      },
      {
        kind: "figures",
        heading: createMessage("trinity.attributes"),
        isHalf: true,
        figures: ATTRIBUTES.map((attribute) => ({
          label: describeTerm(attribute),
          value: sheet && formatLevel(sheet.attributes[attribute]),
          note:
            sheet &&
            describeCurrentValue(
              formatLevel(getCurrentLevel(sheet, attribute)),
              formatLevel(sheet.attributes[attribute]),
            ),
        })),
      },
      {
        kind: "tracks",
        heading: createMessage("trinity.determination"),
        tracks: [{ label: createMessage("form.points"), remaining: sheet?.determination }],
        isNumeric: true,
      },
      buildTraitsBlock(
        createMessage("trinity.resources"),
        traits.filter((trait) => !isHindrance(trait)),
        6,
      ),
      buildTraitsBlock(createMessage("trinity.hindrances"), traits.filter(isHindrance), 3),
      {
        kind: "table",
        heading: createMessage("form.consequences"),
        columns: [
          [createMessage("form.attribute"), 16],
          ...CONSEQUENCE_SLOTS.map((slot): [string] => [formatLevel(slot)]),
          [createMessage("form.stress"), 10],
        ],
        rows: ATTRIBUTES.map((attribute) => [
          describeTerm(attribute),
          ...CONSEQUENCE_SLOTS.map((slot) => (sheet && findConsequenceInSlot(sheet, attribute, slot)?.name) ?? ""),
          sheet?.stress[attribute] || "",
        ]),
        minRowCount: 0,
        hasNoSpareRows: true,
      },
    ];
  },
  decks: {
    items: {
      listOwnCards: ({ sheet }) =>
        sheet.traits
          .filter(({ kind }) => kind === "material")
          .map((trait) => ({ title: trait.name, lines: [describeTrait(trait)] })),
      buildLibraryCard: (resource: ResourceDesign) => ({
        title: resource.name,
        lines: [describeTrait(buildTrait(resource))],
      }),
    },
  },
  buildSummary: ({ oddConsequences, bonusDice, spending }) => [
    [createMessage("summary.trinity.round", { bonusDice })],
    [createMessage("summary.trinity.outcomes")],
    [createMessage("summary.trinity.consequences", { oddConsequences })],
    [createMessage("summary.trinity.determination", { spending })],
    [createMessage("summary.trinity.characters")],
  ],
};
