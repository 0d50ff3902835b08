import "./cancel-board.css";
import { useState } from "react";
import { createMessage } from "../../../../i18n/message.ts";
import { Button, Row } from "../../../../web/components/button.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { getCancelledApproach } from "../../rules/challenge/cancelling.ts";
import { describeTerm } from "../../rules/narration/descriptions.ts";
import { APPROACHES, type Cancel, sumTally } from "../../rules/state.ts";
import type { EntrantView } from "../../rules/view.ts";
import { ApproachName } from "../approaches.tsx";
import { Portrait } from "../portrait.tsx";
import { SuccessDie } from "../successes.tsx";
import { type TaskProps, useViewFragment, useViewFragments } from "../view-hooks.ts";
import { type CancelDraft, useCancelDraft } from "./use-cancel-draft.ts";

/** How many opponents are listed until the rest are asked for. */
const SHORT_LIST_LENGTH = 4;

/** The opponents' successes that the actor can cancel, as dice to tap. The opponent with the most is first. */
export function CancelBoard(props: TaskProps<"cancel">) {
  const t = useTranslation();
  const draft = useCancelDraft(props);
  const [isExpanded, setExpanded] = useState(false);
  const offersByTarget = Map.groupBy(props.due.open, ({ target }) => target);
  const opponents = useViewFragments("entrant")
    .filter(({ who }) => offersByTarget.has(who))
    .sort((left, right) => sumTally(right.successes) - sumTally(left.successes) || left.place - right.place);
  const listedOpponents = opponents.filter(
    ({ who }, index) =>
      isExpanded ||
      opponents.length <= SHORT_LIST_LENGTH + 1 ||
      index < SHORT_LIST_LENGTH ||
      draft.cancels.some(({ target }) => target === who),
  );
  return (
    <section className="tri-cancel" aria-label={t("trinity.step.cancel")}>
      <div className="row">
        <strong className="grow">{t("trinity.ui.cancel.title")}</strong>
        <RuleLink heading="Cancel" />
      </div>
      <ul className="tri-parties">
        {listedOpponents.map((entrant) => (
          <OpponentRow
            key={entrant.who}
            entrant={entrant}
            offers={offersByTarget.get(entrant.who) ?? []}
            draft={draft}
          />
        ))}
      </ul>
      {listedOpponents.length < opponents.length && (
        <Button onPress={() => setExpanded(true)}>
          {t("trinity.ui.cancel.more", { count: opponents.length - listedOpponents.length })}
        </Button>
      )}
    </section>
  );
}

function OpponentRow({ entrant, offers, draft }: { entrant: EntrantView; offers: Cancel[]; draft: CancelDraft }) {
  const t = useTranslation();
  const token = useViewFragment(`token/${entrant.who}`);
  const dice = useViewFragment(`dice/${entrant.who}`) ?? [];
  const { remaining, getMarks, setMarks } = draft;
  if (!token) return null;
  const markCount = offers.reduce((sum, offer) => sum + getMarks(offer).length, 0);
  const getMaxCount = (offer: Cancel) => Math.min(offer.count, getMarks(offer).length + remaining[offer.with]);
  const isFull = offers.every((offer) => getMarks(offer).length === getMaxCount(offer));
  const createSpentMessage = (offer: Cancel) =>
    createMessage("trinity.ui.cancel.spent", { approach: describeTerm(offer.with) });
  const toggleAll = () => setMarks(offers.map((offer) => [offer, isFull ? [] : [...Array(getMaxCount(offer)).keys()]]));
  const getLaneIndex = (offer: Cancel) => APPROACHES.indexOf(getCancelledApproach(offer.with));
  const sortedOffers = offers.toSorted((left, right) => getLaneIndex(left) - getLaneIndex(right));
  const total = sumTally(entrant.successes);
  return (
    <li className="card tri-opponent" data-control="cancel">
      <Button
        variant="quiet"
        className="tri-opponent-name"
        disabledReason={isFull && markCount === 0 ? createSpentMessage(offers[0] as Cancel) : undefined}
        onPress={toggleAll}
      >
        <Row
          before={<Portrait token={token} />}
          title={token.name}
          note={t("trinity.ui.cancel.total", { total, count: markCount, left: total - markCount })}
        />
      </Button>
      {sortedOffers.map((offer) => {
        const [approach, marks] = [getCancelledApproach(offer.with), getMarks(offer)];
        return (
          <span key={approach} className={`tri-targets tri-${approach}`}>
            <ApproachName approach={approach} isIconOnly />
            {Array.from({ length: entrant.successes[approach] }, (_, index) => {
              const isMarked = marks.includes(index);
              return (
                <Button
                  key={index}
                  variant="quiet"
                  label={t("trinity.ui.cancel.what", { who: token.name, beaten: t(`trinity.${approach}`) })}
                  pressed={isMarked}
                  disabledReason={isMarked || marks.length < getMaxCount(offer) ? undefined : createSpentMessage(offer)}
                  onPress={() =>
                    setMarks([[offer, isMarked ? marks.filter((mark) => mark !== index) : [...marks, index]]])
                  }
                >
                  <SuccessDie dice={dice} approach={approach} index={index} isStruck={isMarked} />
                </Button>
              );
            })}
          </span>
        );
      })}
    </li>
  );
}
