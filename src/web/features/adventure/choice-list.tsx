import "./adventure.css";
import { Check, Hourglass, Repeat, Target } from "lucide-react";
import { useState } from "react";
import type { AdventureView, ChoiceView } from "../../../engine/adventure/view.ts";
import type { MemberView } from "../../../engine/characters/member.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { Button, RowButton } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { Avatar } from "../cast/avatar.tsx";
import { useTableSession, useTableView, useViewFragment } from "../table/session-context.ts";
import { useHeroes, useSecondsUntil, useTableCommand } from "./adventure-hooks.ts";

/** The open choices. A player's press is a vote, which another press changes, and the Magister's applies at once. */
export function ChoiceList({ adventure }: { adventure: AdventureView }) {
  const t = useTranslation();
  return (
    <div className="choice-list stack gap-small" data-control="choices">
      <ul className="stack gap-small" aria-label={t("adventure.ui.choices")}>
        {adventure.choices.map((choice) => (
          <ChoiceRow key={choice.id} choice={choice} />
        ))}
      </ul>
      <VoteStatus adventure={adventure} />
    </div>
  );
}

function ChoiceRow({ choice }: { choice: ChoiceView }) {
  const t = useTranslation();
  const send = useTableCommand();
  const { seat, isMagister } = useTableSession();
  const { id, text, test, voters } = choice;
  const heroes = useHeroes().filter(({ fallen }) => !fallen);
  const ownHeroes = heroes.filter((hero) => isMagister || isPlayedBy(hero, seat));
  const [selectedId, setSelectedId] = useState<string>();
  const volunteer = ownHeroes.find((hero) => hero.id === selectedId);
  const actor = volunteer ?? heroes.find((hero) => hero.id === (test?.volunteerId ?? test?.bestHeroId));
  const hasVoted = voters.includes(seat);
  // The button cycles through this seat's other heroes, and then returns to the best one.
  const candidates = ownHeroes.filter((hero) => hero.id !== test?.bestHeroId);
  const nextVolunteer = candidates[actor ? candidates.indexOf(actor) + 1 : 0];
  const nextActor = nextVolunteer ?? heroes.find((hero) => hero.id === test?.bestHeroId);

  function selectNextActor() {
    setSelectedId(nextVolunteer?.id);
    return hasVoted && send({ type: "choose", choice: id, who: nextVolunteer?.id });
  }
  return (
    <li className="row">
      <RowButton
        title={text}
        note={(test || voters.length > 0) && <ChoiceNote choice={choice} actor={actor} />}
        after={hasVoted && <Check aria-hidden />}
        pressed={hasVoted || undefined}
        onPress={() => send({ type: "choose", choice: id, who: volunteer?.id })}
      />
      {test && actor && nextActor && nextActor !== actor && (
        <Button
          className="choice-actor"
          label={t("adventure.ui.volunteer", { name: nextActor.name, choice: text })}
          onPress={selectNextActor}
        >
          <Avatar token={actor} imageSize="thumbnail" />
          <Repeat aria-hidden />
        </Button>
      )}
    </li>
  );
}

/** A choice's test with the hero who would make it, and its voters. */
export function ChoiceNote({ choice: { test, voters }, actor }: { choice: ChoiceView; actor?: MemberView }) {
  const t = useTranslation();
  const isAlone = useTableView().players.length === 1;
  return (
    <span className="choice-note">
      {test && (
        <span>
          <Target aria-hidden />{" "}
          {[t.tell(test.heroLabels?.[actor?.id ?? ""] ?? test.label), actor?.name].filter(Boolean).join(" · ")}
        </span>
      )}
      {!isAlone &&
        voters.map((seat) => (
          <span key={seat} className="badge">
            <Check aria-hidden />
            {t.tell({ seat })}
          </span>
        ))}
    </span>
  );
}

/** At a table with several players and no Magister, names those who have not voted, and counts down the timeout. */
export function VoteStatus({ adventure: { choices, voteDeadline } }: { adventure: AdventureView }) {
  const t = useTranslation();
  const { players, owner, paused } = useTableView();
  const onlineSeats = useViewFragment("online") ?? [];
  const votedSeats = choices.flatMap(({ voters }) => voters);
  if (owner === undefined || players.length === 1) return null;
  const pendingSeats = players.filter((seat) => !votedSeats.includes(seat));
  const connectedSeats = pendingSeats.filter((seat) => onlineSeats.includes(seat));
  const awaitedSeats = connectedSeats.length > 0 ? connectedSeats : pendingSeats;
  return (
    <p className="adventure-status">
      <Hourglass aria-hidden />
      {voteDeadline === undefined || paused || awaitedSeats.length === 0 ? (
        t("adventure.ui.vote")
      ) : (
        <VoteCountdown seats={awaitedSeats} deadline={voteDeadline} />
      )}
    </p>
  );
}

const MAX_NAMED_SEATS = 4;

function VoteCountdown({ seats, deadline }: { seats: string[]; deadline: number }) {
  const t = useTranslation();
  const seconds = useSecondsUntil(deadline);
  if (seats.length > MAX_NAMED_SEATS) return t("adventure.ui.vote.waitingCount", { count: seats.length, seconds });
  return t("adventure.ui.vote.waiting", { seats: { list: seats.map((seat) => ({ seat })) }, seconds });
}
