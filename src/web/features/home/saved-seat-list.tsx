import { ChevronRight, Crown, User } from "lucide-react";
import { Link } from "wouter";
import type { SavedSeat } from "../../../client/persistence/saved-seats.ts";
import { MAGISTER } from "../../../engine/audience.ts";
import { findManifest } from "../../../games/index.ts";
import { getSeatPath } from "../../../protocol/links.ts";
import { Row } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";

export function SavedSeatList({ seats }: { seats: SavedSeat[] }) {
  const t = useTranslation();
  return (
    <ul className="stack gap-small">
      {seats.map(({ table, seat, name, game, person = "", visitedAt }) => {
        const listing = findManifest(game);
        const isMagister = seat === MAGISTER;
        const seatName = isMagister ? t(listing?.magister ?? "seat.magister") : person;
        const date = new Date(visitedAt).toLocaleDateString(t.locale, { dateStyle: "medium" });
        return (
          <li key={`${table}/${seat}`}>
            <Link className="list-option" href={getSeatPath(table, seat)}>
              <Row
                before={isMagister ? <Crown aria-hidden /> : <User aria-hidden />}
                title={name}
                note={t("join.seat", { game: listing?.title ?? game, who: seatName, date })}
                after={<ChevronRight aria-hidden />}
              />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
