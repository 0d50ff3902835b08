import { File, Mountain, Scissors } from "lucide-react";
import { isPlayedBy } from "../../../../engine/characters/players.ts";
import { createMessage, formatSigned } from "../../../../i18n/message.ts";
import { hashJson } from "../../../../util/hash-json.ts";
import { Button, type PressProps, usePress } from "../../../../web/components/button.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { PromptCard } from "../../../../web/features/cast/prompt-card.tsx";
import { RollButtons } from "../../../../web/features/table/dice/roll-buttons.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { type Card, getCardValue, sumCardValues } from "../../rules/cards.ts";
import { describeAttribute } from "../../rules/narration/breakdown.ts";
import type { Attribute } from "../../rules/options.ts";
import { SIGNS } from "../../rules/state.ts";
import type { PanelView } from "../../rules/view.ts";
import { useHand } from "../cards/hand.tsx";
import { PlayingCard } from "../cards/playing-card.tsx";
import { useCommand, useOpenPanels, useViewFragments } from "../view-hooks.ts";

export const SIGN_ICONS = { scissors: Scissors, stone: Mountain, paper: File };

interface ChoicePromptProps {
  panel: PanelView;
  /** Whether this seat plays the action side rather than the difficulty side. */
  isActing: boolean;
}

/**
 * Returns the side of `seat` in the panel's randomiser if its choice is pending or, with `hasChosen`, can still be
 * changed.
 */
export function findChoiceRole(panel: PanelView, seat: string, hasChosen = false): ChoicePromptProps | undefined {
  const sideIndex =
    panel.call?.sides.findIndex((candidate) => isPlayedBy(candidate, seat) && candidate.hasChosen === hasChosen) ?? -1;
  return sideIndex < 0 || (hasChosen && panel.call?.randomiser === "coins")
    ? undefined
    : { panel, isActing: sideIndex === 0 };
}

/** Returns this seat's first pending choice. */
export function usePendingChoice(): ChoicePromptProps | undefined {
  const { seat } = useTableSession();
  return useOpenPanels().flatMap((panel) => findChoiceRole(panel, seat) ?? [])[0];
}

export function ChoicePrompt({ panel, isActing }: ChoicePromptProps) {
  const t = useTranslation();
  const sendCommand = useCommand();
  const currentChoice = useViewFragments("choice").find((choice) => choice.panel === panel.id);
  const { randomiser, attribute } = panel.call ?? {};
  const params = { who: panel.who.name, isActing, attribute: attribute ? describeAttribute(attribute) : "" };
  if (attribute) {
    return (
      <PromptCard text={t("arc.ui.choose.cards", params)} aside={<RuleLink heading="Cards" />}>
        <CardChoice key={panel.id} panel={panel.id} attribute={attribute} chosenPositions={currentChoice?.places} />
      </PromptCard>
    );
  }
  if (randomiser === "coins") {
    return (
      <PromptCard text={t("arc.ui.choose.coin", params)} aside={<RuleLink heading="Coins" />}>
        <RollButtons
          label={t("arc.ui.flip")}
          onRoll={(rollOptions) => sendCommand({ type: "flipCoin", panel: panel.id }, rollOptions)}
        />
      </PromptCard>
    );
  }
  return (
    <PromptCard text={t("arc.ui.choose.sign", params)} aside={<RuleLink heading="Scissors, stone, paper" />}>
      <div className="arc-icon-grid" data-control="showSign">
        {SIGNS.map((sign) => (
          <Button
            key={sign}
            icon={SIGN_ICONS[sign]}
            pressed={currentChoice?.sign === sign}
            onPress={() => sendCommand({ type: "showSign", panel: panel.id, sign })}
          >
            {t(`arc.sign.${sign}`)}
          </Button>
        ))}
      </div>
    </PromptCard>
  );
}

function CardChoice({
  panel,
  attribute: { suit },
  chosenPositions,
}: {
  panel: string;
  attribute: Attribute;
  chosenPositions?: number[];
}) {
  const t = useTranslation();
  const sendCommand = useCommand();
  const hand = useHand() ?? [];
  const laidPositions = useViewFragments("choice").flatMap((choice) => (choice.panel !== panel && choice.places) || []);
  // Stored as cards rather than positions, so that a redeal selects nothing.
  const [pickedCards, setPickedCards, , draftKey] = useDraft(
    `cards/${panel}/${hashJson(hand)}`,
    hand.filter((_, index) => chosenPositions?.includes(index)),
  );
  const pickedInHand = hand.filter((card) => pickedCards.includes(card));
  const positions = pickedInHand.map((card) => hand.indexOf(card) + 1);
  return (
    <>
      <div className="arc-hand" data-control="playCards">
        {hand.map((card, index) => (
          <CardButton
            key={card}
            card={card}
            value={getCardValue(card, suit)}
            isPicked={pickedCards.includes(card)}
            disabledReason={laidPositions.includes(index) ? createMessage("arc.refusal.cardLaid") : undefined}
            onPress={() =>
              setPickedCards(
                pickedCards.includes(card)
                  ? pickedCards.filter((pickedCard) => pickedCard !== card)
                  : [...pickedCards, card],
              )
            }
          />
        ))}
      </div>
      <Button
        variant="primary"
        onPress={() => sendCommand({ type: "playCards", panel, cards: positions }, { draftKeys: [draftKey] })}
      >
        {t("arc.ui.playCards", { count: positions.length, worth: formatSigned(sumCardValues(pickedInHand, suit)) })}
      </Button>
    </>
  );
}

function CardButton({
  card,
  value,
  isPicked,
  ...pressProps
}: PressProps & { card: Card; value: number; isPicked: boolean }) {
  return (
    <button type="button" aria-pressed={isPicked} {...usePress(pressProps)}>
      <PlayingCard card={card} />
      <span className="arc-card-value">{formatSigned(value)}</span>
    </button>
  );
}
