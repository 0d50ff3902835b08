import { Moon } from "lucide-react";
import { ScaleToFit } from "../../../web/features/shared-screen/scale-to-fit.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { CardView } from "../rules/view.ts";
import { CardFace } from "./card-face.tsx";

/** A hand for the shared screen. To keep the reading size, a resting card is not rotated, and a long phrase is paged. */
export function SharedHand({ cards }: { cards: CardView[] }) {
  const t = useTranslation();
  return (
    <ul className="cap-hand">
      {cards.map((card) => (
        <li key={card.id} className="cap-slot" data-enabled={card.rests === 0}>
          <CardFace card={card}>
            <ScaleToFit minScale={1}>
              <p className="cap-text">{card.name}</p>
            </ScaleToFit>
          </CardFace>
          {card.rests > 0 && (
            <span className="cap-reason">
              <Moon aria-hidden />
              {t("cappuccino.rests", { turns: card.rests })}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
