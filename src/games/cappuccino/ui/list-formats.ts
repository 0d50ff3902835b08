import { createChoiceType, createListType } from "../../../formats/list/columns.ts";
import { backgroundColumn, type ListFormatFactory } from "../../../formats/list/library-formats.ts";
import { createMessage } from "../../../i18n/message.ts";
import { type CharacterDesign, PICTURES } from "../rules/state.ts";

const pictureType = createChoiceType(Object.fromEntries(PICTURES.map((picture) => [picture, []])));
const parseName = (name: string) => ({ name });
const textMessage = createMessage("list.expected.text");

export const createListFormats: ListFormatFactory = () => ({
  item: {
    columns: [
      { key: "picture", headings: ["Picture", "Figura", "immagine"], type: pictureType, unlabelled: ["distinct"] },
    ],
    examples: {
      en: "Rope\nMagic lantern, lamp\nTreasure map, secret",
      it: "Corda\nLanterna\nMappa del tesoro, segreta",
    },
    buildEntry: (values) => values,
  },
  npc: {
    columns: [
      {
        key: "phrases",
        headings: ["Phrases", "Frasi", "phrase", "frase"],
        // A phrase may contain commas.
        type: createListType(parseName, textMessage, /[;\n]|\s\/\s/),
        unlabelled: ["rest"],
      },
      {
        key: "objects",
        headings: ["Objects", "Oggetti", "object", "oggetto"],
        type: createListType(parseName, textMessage),
      },
      backgroundColumn,
    ],
    keepsCommas: true,
    examples: {
      en: "Goblin: Mine, all mine!; Have a mud pie!\nOwl: Whoo goes there?",
      it: "Folletto: È mio, tutto mio!; Torta di fango!\nGufo: Chi va là?",
    },
    listDetails: ({ phrases, objects = [] }: CharacterDesign) => [...phrases, ...objects].map(({ name }) => name),
    buildEntry: (values) => ({ phrases: [], ...values }),
  },
});
