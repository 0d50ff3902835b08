import {
  createChoiceType,
  createListType,
  flagType,
  integerType,
  type ListColumn,
  textType,
  type ValueType,
} from "../../../formats/list/columns.ts";
import type { ListFormatFactory } from "../../../formats/list/library-formats.ts";
import { createMessage, joinParams } from "../../../i18n/message.ts";
import { createItemColumns, createNpcColumns } from "../../ars/tabletop/ui/list-columns.ts";
import { ART_SUGGESTIONS, WEAPON_KINDS } from "../rules/arts.ts";
import type { ArtName, MokaDesign, MokaOptions } from "../rules/state.ts";
import { MOKA_TERMS } from "../rules/terms.ts";

const findSuggestion = (verb: string) =>
  ART_SUGGESTIONS.find((suggestion) => MOKA_TERMS.isSameTerm(suggestion.verb, verb));

/** Parses a suggested verb with any subject in parentheses, or a kind of weapon alone: "swords". */
function parseArtName(text: string): ArtName | undefined {
  for (const [verb, kinds] of Object.entries(WEAPON_KINDS)) {
    const subject = kinds.find((kind) => MOKA_TERMS.isSameTerm(kind, text));
    if (subject) return { verb, subject };
  }
  const [, verbText = "", subject] = /^([^()]+)(?:\(([^()]+)\))?$/.exec(text) ?? [];
  const verb = findSuggestion(verbText.trim())?.verb;
  return verb ? { verb, ...(subject && { subject: subject.trim() }) } : undefined;
}

/** Parses an Art and its value: "Hide 20". */
function parseArt(text: string) {
  const [, nameText = "", value] = /^(.+)\s\+?(\d+)$/.exec(text) ?? [];
  const artName = parseArtName(nameText.trim());
  return artName && { ...artName, attitude: findSuggestion(artName.verb)?.attitude, value: Number(value) };
}

const describeExample = (en: string, it: string) => createMessage("list.expected.like", { example: { en, it } });
const artType: ValueType = {
  expected: describeExample("Melee attack (swords)", "Attacco in mischia (spade)"),
  parse: parseArtName,
};

export const createListFormats: ListFormatFactory<MokaOptions> = (context) => {
  const materials = Object.keys(context.options.materials).map((name) => [name, MOKA_TERMS.listTranslations(name)]);
  const bodyColumns: ListColumn[] = [
    { key: "size", headings: ["Size", "Taglia", "dimensione"], type: integerType },
    {
      key: "material",
      headings: ["Material", "Materiale"],
      type: createChoiceType(Object.fromEntries(materials)),
      unlabelled: ["distinct"],
    },
  ];
  return {
    item: {
      columns: [
        { key: "art", headings: ["Art", "Arte"], type: artType, unlabelled: ["distinct"] },
        ...createItemColumns(context),
        ...bodyColumns,
        { key: "hands", headings: ["Hands", "Mani"], type: integerType },
        { key: "hollow", headings: ["Hollow", "Cavo"], type: flagType },
      ],
      examples: {
        en: "Sabre, swords +10, iron, size 4, 20\nGrapnel, Climb +10, 5\nMail shirt, armour 10, 30",
        it: "Sciabola, spade +10, ferro, taglia 4, 20\nRampino, Scalare +10, 5\nCotta di maglia, armatura 10, 30",
      },
      buildEntry: (values) => values,
    },
    npc: {
      columns: createNpcColumns(context, [
        ...bodyColumns,
        { key: "race", headings: ["Race", "Razza"], type: textType },
        {
          key: "arts",
          headings: ["Arts", "Arti", "art", "arte"],
          type: createListType(parseArt, describeExample("swords 15, Hide 20", "spade 15, Nascondersi 20")),
          unlabelled: ["rest"],
        },
      ]),
      examples: {
        en: "Brigand 30/25/15, knives 15\nOgre 50/15/10, size 7, Melee attack (clubs) 20",
        it: "Brigante 30/25/15, coltelli 15\nOrco 50/15/10, taglia 7, Attacco in mischia (mazze) 20",
      },
      listDetails: ({ arts = [] }: MokaDesign) =>
        arts.map(({ verb, subject, value }) => joinParams([MOKA_TERMS.toMessageParam(subject ?? verb), value], " ")),
      buildEntry: (values) => values,
    },
  };
};
