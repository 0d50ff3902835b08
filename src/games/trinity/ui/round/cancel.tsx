import { Lock } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { getCancelledApproach } from "../../rules/challenge/cancelling.ts";
import { APPROACHES, sumTally } from "../../rules/state.ts";
import type { EntrantView } from "../../rules/view.ts";
import { ApproachName } from "../approaches.tsx";
import { SuccessDie } from "../successes.tsx";
import { type TaskProps, useNameLookup, useTrinityCommand, useViewFragment } from "../view-hooks.ts";
import { useCancelDraft } from "./use-cancel-draft.ts";

/** The actor's own successes, with those that the marks on the `CancelBoard` spend struck out. */
export function CancelControls(props: TaskProps<"cancel">) {
  const t = useTranslation();
  const send = useTrinityCommand();
  const { actor } = props;
  const { cancels, remaining, draftKey } = useCancelDraft(props);
  const { successes } = actor.entrant as EntrantView;
  const submitCancels = () => send({ type: "cancel", who: actor.id, cancels }, { draftKeys: [draftKey] });
  return (
    <>
      <div className="tri-lanes">
        {APPROACHES.map((approach) => (
          <div key={approach} className={`tri-lane tri-${approach}`}>
            <ApproachName approach={approach}>
              <span className="tri-count" data-zero={remaining[approach] === 0}>
                {remaining[approach]}
              </span>
            </ApproachName>
            <span className="tri-dice">
              {Array.from({ length: successes[approach] }, (_, index) => (
                <SuccessDie
                  key={index}
                  dice={actor.dice}
                  approach={approach}
                  index={index}
                  isStruck={index >= remaining[approach]}
                />
              ))}
            </span>
            <span className="tri-lane-note">
              {t("trinity.ui.cancel.removes", { beaten: t(`trinity.${getCancelledApproach(approach)}`) })}
            </span>
          </div>
        ))}
      </div>
      <Button variant="primary" icon={Lock} onPress={submitCancels}>
        {t("trinity.ui.cancel.seal", { count: sumTally(successes) - sumTally(remaining), left: sumTally(remaining) })}
      </Button>
    </>
  );
}

/** Shows a sealed choice, if it is visible to this seat. */
export function SealedChoice({ characterId }: { characterId: string }) {
  const t = useTranslation();
  const getName = useNameLookup();
  const cancels = useViewFragment(`sealed/${characterId}`);
  if (!cancels) return null;
  const descriptions = cancels.map(({ target, count, with: approach }) =>
    t("trinity.ui.sealed.one", { count, who: getName(target), beaten: t(`trinity.${getCancelledApproach(approach)}`) }),
  );
  return (
    <p className="text-muted row">
      <Lock aria-hidden />
      {t("trinity.ui.sealed.mine", { count: descriptions.length, what: { list: descriptions } })}
    </p>
  );
}
