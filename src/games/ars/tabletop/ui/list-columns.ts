import {
  createAmountType,
  createChoiceType,
  createListType,
  flagType,
  foldKeyword,
  integerType,
  type ListColumn,
  SIGNED_PATTERN,
  textType,
  type ValueType,
} from "../../../../formats/list/columns.ts";
import { backgroundColumn, type ListContext } from "../../../../formats/list/library-formats.ts";
import { createMessage } from "../../../../i18n/message.ts";

// The columns of a pasted list that Espresso and Moka share. Each key is that of a design.

const COIN_NAMES = ["coin", "coins", "gp", "gold", "denaro", "denari", "moneta", "monete", "mo", "€", "$", "£"];

const singleAttitudeType = createChoiceType({ corpus: ["cor"], celeritas: ["cel"], animus: ["ani"] });

/** One Attitude, or two: "corpus or celeritas". */
const attitudeType: ValueType = {
  expected: singleAttitudeType.expected,
  parse(text) {
    const attitudes = text.split(/[/,]|\s(?:or|o)\s/i).map(singleAttitudeType.parse);
    if (attitudes.length > 2 || attitudes.includes(undefined)) return undefined;
    return attitudes.length === 1 ? attitudes[0] : attitudes;
  },
};

export const createItemColumns = ({ currencyNames }: ListContext): ListColumn[] => [
  {
    key: "attitude",
    headings: ["Attitude", "Attitudine", "attitudes", "attitudini"],
    type: attitudeType,
    unlabelled: ["distinct"],
  },
  {
    key: "bonus",
    headings: ["Bonus", "Bonus", "modifier", "modificatore"],
    type: integerType,
    unlabelled: ["distinct", "ordered"],
    distinctPattern: SIGNED_PATTERN,
    requires: ["attitude", "art"],
  },
  {
    key: "price",
    headings: ["Price", "Prezzo", "cost", "costs", "value", "costo", "valore", ...COIN_NAMES, ...currencyNames],
    type: createAmountType([...COIN_NAMES, ...currencyNames]),
    unlabelled: ["distinct", "ordered"],
    distinctPattern: /[^\d.,\s]/,
  },
  { key: "armour", headings: ["Armour", "Armatura", "armor", "protection", "protezione"], type: integerType },
  { key: "damage", headings: ["Damage", "Danni", "danno"], type: integerType },
  { key: "healing", headings: ["Healing", "Cura", "heals"], type: integerType },
  { key: "turns", headings: ["Turns", "Turni", "duration", "durata"], type: integerType },
  { key: "reach", headings: ["Reach", "Portata", "extra reach", "portata extra"], type: integerType },
  { key: "mana", headings: ["Mana", "Mana"], type: integerType },
  { key: "singleUse", headings: ["Single use", "Monouso", "consumable"], type: flagType },
  { key: "test", headings: ["Test", "Prova"], type: flagType },
  { key: "purpose", headings: ["Purpose", "Scopo", "uso"], type: textType },
  {
    key: "effect",
    headings: ["Effect", "Effetto", "description", "notes", "descrizione", "note"],
    type: textType,
    unlabelled: ["rest"],
  },
];

/** `ownColumns` are the ruleset's. */
export function createNpcColumns({ items }: ListContext, ownColumns: ListColumn[] = []): ListColumn[] {
  const itemsByName = new Map(items.map((item) => [foldKeyword(item.name), item]));
  return [
    { key: "corpus", headings: ["Corpus", "Corpus", "cor"], type: integerType, unlabelled: ["ordered"] },
    { key: "celeritas", headings: ["Celeritas", "Celeritas", "cel"], type: integerType, unlabelled: ["ordered"] },
    { key: "animus", headings: ["Animus", "Animus", "ani"], type: integerType, unlabelled: ["ordered"] },
    ...ownColumns,
    {
      key: "items",
      headings: ["Items", "Oggetti", "item", "gear", "equipment", "weapon", "oggetto", "equipaggiamento", "arma"],
      type: createListType((name) => itemsByName.get(foldKeyword(name)), createMessage("list.expected.items")),
      unlabelled: ["rest"],
    },
    backgroundColumn,
  ];
}
