import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { formatLevel } from "../../rules/dice.ts";
import { Portrait } from "../portrait.tsx";
import { SealedChoice } from "../round/cancel.tsx";
import { useChallenge, useScene, useViewFragment } from "../view-hooks.ts";
import { listStressedAttributes, RoundDice, StepStatus, StressMarks } from "./participant-state.tsx";

/** A visible character's condition and state in the current round. */
export function ParticipantCard({ id }: { id: string }) {
  const t = useTranslation();
  const token = useViewFragment(`token/${id}`);
  const entrant = useViewFragment(`entrant/${id}`);
  const step = useChallenge()?.step;
  const handedDice = useScene().handed.filter(({ to }) => to === id);
  if (!token) return null;
  const { name, task, out, consequences } = token;
  const isRanked = entrant && !out && (step === "cancel" || step === "resolve");
  return (
    <li className="card tri-party stack" data-pending={task !== null}>
      <div className="row">
        <Portrait token={token} />
        <span className="caption">
          <strong className="truncate">{name}</strong>
          {entrant?.aim && <span className="text-muted tri-aim">{entrant.aim}</span>}
        </span>
        {isRanked && <span className="badge">{t("trinity.ui.place", { place: entrant.place })}</span>}
        {out && <span className="badge">{t("trinity.ui.out")}</span>}
        <StepStatus token={token} />
      </div>
      {consequences.length + handedDice.length + listStressedAttributes(token).length > 0 && (
        <p className="tri-marks">
          {consequences.map((trait) => (
            <span key={trait.id} className="tri-mark">
              {trait.name} · {formatLevel(trait.level)} {trait.attribute && t(`trinity.${trait.attribute}`)}
            </span>
          ))}
          <StressMarks token={token} />
          {handedDice.map((die) => (
            <span key={die.id} className="tri-mark held">
              {t("trinity.ui.holds", { name: die.name, die: formatLevel(die.level) })}
            </span>
          ))}
        </p>
      )}
      <RoundDice id={id} />
      <SealedChoice characterId={id} />
    </li>
  );
}
