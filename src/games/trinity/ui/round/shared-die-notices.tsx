import { TrendingDown } from "lucide-react";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { formatLevel } from "../../rules/dice.ts";
import { useNameLookup, useViewFragments } from "../view-hooks.ts";

/** Explains each shared die that shrank or left the tray in this round. */
export function SharedDieNotices() {
  const t = useTranslation();
  const getName = useNameLookup();
  const uses = useViewFragments("entrant")
    .flatMap(({ who, sharedDice = [] }) => sharedDice.map((use) => ({ ...use, who })))
    // A die only shrinks, so this is the order of its uses.
    .sort((left, right) => right.from - left.from);
  if (uses.length === 0) return null;
  return (
    <ul className="tri-notices">
      {uses.map(({ who, name, kind, from, to }, index) => (
        <li key={index}>
          <TrendingDown aria-hidden />
          {t(`trinity.ui.shared.${kind}`, {
            who: getName(who),
            name,
            from: formatLevel(from),
            to: formatLevel(to),
            left: to,
          })}
        </li>
      ))}
    </ul>
  );
}
