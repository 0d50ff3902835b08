import { createMessage } from "../../../i18n/message.ts";
import type { PrintCard, PrintLayout } from "../../../web/features/print/print-layout.ts";
import { getObjectPicture } from "../rules/creation.ts";
import {
  HEALTH_LEVELS,
  type ObjectDesign,
  type Options,
  PHRASE_COUNT,
  type PhraseDesign,
  type Picture,
} from "../rules/state.ts";
import { PHRASE_SUGGESTIONS } from "../rules/suggestions.ts";
import type { SheetView, TokenView } from "../rules/view.ts";
import { PICTURE_ICONS } from "./picture-icons.ts";

function OutlineIcon({ picture = "star" }: { picture: Picture | undefined }) {
  const [Icon] = PICTURE_ICONS[picture];
  return <Icon aria-hidden />;
}

const buildPhraseCard = ({ name, picture, rank, needs = [] }: PhraseDesign): PrintCard => ({
  title: name,
  icon: <OutlineIcon picture={picture} />,
  lines: [
    ...(rank ? [createMessage(`cappuccino.rank.${rank}`)] : []),
    ...(needs.length > 0 ? [createMessage("cappuccino.needs", { objects: { list: needs } })] : []),
  ],
});

const buildObjectCard = (object: ObjectDesign): PrintCard => ({
  title: object.name,
  icon: <OutlineIcon picture={getObjectPicture(object)} />,
  lines: [],
});

export const printLayout: PrintLayout<SheetView, Options, TokenView> = {
  buildSheet: (character) => [
    {
      kind: "scale",
      heading: createMessage("cappuccino.health"),
      steps: HEALTH_LEVELS.map((health) => createMessage("cappuccino.health.state", { health })),
      currentIndex: character && HEALTH_LEVELS.indexOf(character.token.health),
    },
    {
      kind: "table",
      heading: createMessage("cappuccino.phrases"),
      columns: [
        [createMessage("form.words")],
        [createMessage("form.label"), 15],
        [createMessage("form.needs"), 22],
        [createMessage("form.rests"), 12],
      ],
      rows: (character?.sheet.cards ?? []).map(({ name, rank, needs, rests }) => [
        name,
        rank ? createMessage(`cappuccino.rank.${rank}`) : "",
        { list: needs },
        rests || "",
      ]),
      minRowCount: PHRASE_COUNT,
      hasNoSpareRows: true,
      hasTallRows: true,
    },
    {
      kind: "table",
      heading: createMessage("cappuccino.objects"),
      columns: [
        [createMessage("app.name")],
        [createMessage("cappuccino.on"), 17],
        [createMessage("cappuccino.inBag"), 17],
      ],
      rows: (character?.token.objects ?? []).map(({ name, on }) => [name, on ? "×" : "", on ? "" : "×"]),
      minRowCount: 7,
      hasTallRows: true,
    },
  ],
  decks: {
    phrases: {
      listOwnCards: ({ sheet }) => sheet.cards.map(buildPhraseCard),
      listPresetCards: (translateContent) => Object.values(translateContent(PHRASE_SUGGESTIONS)).map(buildPhraseCard),
    },
    items: {
      listOwnCards: ({ token }) => token.objects.map(buildObjectCard),
      buildLibraryCard: buildObjectCard,
    },
  },
  buildSummary: ({ restTurns }) => [
    [createMessage("summary.cappuccino.turns")],
    [createMessage("summary.cappuccino.cards", { turns: restTurns })],
    [createMessage("summary.cappuccino.things")],
    [createMessage("summary.cappuccino.fate")],
    [createMessage("summary.cappuccino.health")],
  ],
};
