import {
  createChoiceType,
  createListType,
  integerType,
  type ListColumn,
  type ValueType,
} from "../../../formats/list/columns.ts";
import { backgroundColumn, type ListFormatFactory } from "../../../formats/list/library-formats.ts";
import { createMessage } from "../../../i18n/message.ts";
import { listAttributes, type Options } from "../rules/options.ts";
import { TERMS } from "../rules/terms.ts";

const describeExample = (en: string, it = en) => createMessage("list.expected.like", { example: { en, it } });

/** A number, or signs as on a sheet: "++". */
const rankType: ValueType = {
  expected: describeExample("+2"),
  parse(text) {
    const rank = text.replace(/^\((.*)\)$/, "$1");
    if (/^\++$/.test(rank)) return rank.length;
    return /^[-−]+$/.test(rank) ? -rank.length : integerType.parse(rank);
  },
};

/** Parses a name with or without a rank: "Cudgel +1". */
function parseCharacteristic(text: string) {
  const [, name, rankText = ""] = /^(.+)\s(\S+)$/.exec(text) ?? [];
  const rank = rankType.parse(rankText);
  // A number alone is a rank that has lost its name.
  if (!/\p{L}/u.test(text)) return undefined;
  return rank === undefined ? { name: text } : { name, rank };
}

export const createListFormats: ListFormatFactory<Options> = ({ options }) => {
  const attributeNames = listAttributes(options).map(({ name }) => name);
  const importances = options.importances.map(({ name }) => [name, TERMS.listTranslations(name)]);
  const attributeColumns = attributeNames.map(
    (name, index): ListColumn => ({
      key: `attribute${index}`,
      headings: [TERMS.translate(name, "en"), TERMS.translate(name, "it")],
      type: rankType,
    }),
  );
  return {
    npc: {
      columns: [
        {
          key: "importance",
          headings: ["Importance", "Importanza"],
          type: createChoiceType(Object.fromEntries(importances)),
          unlabelled: ["distinct"],
        },
        ...attributeColumns,
        {
          key: "characteristics",
          headings: ["Characteristics", "Caratteristiche", "characteristic", "traits", "caratteristica", "tratti"],
          type: createListType(parseCharacteristic, describeExample("Cudgel +1, Bored", "Randello +1, Annoiato")),
          unlabelled: ["rest"],
        },
        backgroundColumn,
      ],
      examples: {
        en: "Henchman, goon, Physique +1, Cudgel +1\nSniper, Coordination ++, Hates a brawl -2",
        it: "Scagnozzo, comparsa, Fisico +1, Randello +1\nCecchino, Coordinazione ++, Odia le risse -2",
      },
      buildEntry({ name, importance, background, characteristics = [], ...ranks }) {
        const attributes = attributeNames
          .map((attributeName, index) => ({ name: attributeName, rank: ranks[`attribute${index}`] }))
          .filter(({ rank }) => rank !== undefined);
        return { name, importance, background, characteristics: [...attributes, ...characteristics] };
      },
    },
  };
};
