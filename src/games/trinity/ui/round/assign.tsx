import { createMessage } from "../../../../i18n/message.ts";
import { Button, usePress } from "../../../../web/components/button.tsx";
import { Die } from "../../../../web/components/die.tsx";
import { RollButtons } from "../../../../web/features/table/dice/roll-buttons.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { groupKeysByApproach, groupSidesByApproach, validatePlacement } from "../../rules/challenge/pool.ts";
import { computeDiceChances } from "../../rules/odds/odds.ts";
import { APPROACHES, type Approach } from "../../rules/state.ts";
import { ApproachName } from "../approaches.tsx";
import { type TaskProps, useTrinityCommand, useWaive } from "../view-hooks.ts";
import { PoolChances } from "./chances.tsx";
import { AvailableDiceTray } from "./tray.tsx";
import { usePoolDraft } from "./use-pool-draft.ts";

export function AssignControls(props: TaskProps<"assign">) {
  const t = useTranslation();
  const send = useTrinityCommand();
  const waive = useWaive();
  const { actor, due } = props;
  const { placed, commitPool } = usePoolDraft(props);
  async function submitPool(options?: { realDice: boolean }) {
    if (
      await send(
        { type: "assign", who: actor.id, ...groupKeysByApproach(placed), roll: options && true, waive },
        options,
      )
    )
      commitPool();
  }
  return (
    <>
      <AvailableDiceTray {...props} className="tri-wide" />
      <div className="tri-lanes" data-control="assign">
        {APPROACHES.map((approach) => (
          <ApproachLane key={approach} {...props} approach={approach} />
        ))}
      </div>
      {placed.length > 0 ? (
        <PoolChances pool={{ ...groupSidesByApproach(placed), ...due.bonus }} />
      ) : (
        <p className="tri-hint text-muted">{t("trinity.ui.pickDie")}</p>
      )}
      {placed.length === 0 ? (
        <Button onPress={submitPool}>{t("trinity.ui.sitOut")}</Button>
      ) : due.canRoll ? (
        <RollButtons label={t("trinity.ui.rollDice", { count: placed.length })} onRoll={submitPool} />
      ) : (
        <Button variant="primary" onPress={submitPool}>
          {t("trinity.ui.placeDice", { count: placed.length })}
        </Button>
      )}
    </>
  );
}

function ApproachLane({ approach, ...props }: TaskProps<"assign"> & { approach: Approach }) {
  const t = useTranslation();
  const waive = useWaive();
  const { placed, held, updatePool } = usePoolDraft(props);
  const { caps } = props.actor.offers;
  const laneSides = groupSidesByApproach(placed)[approach];
  const otherPlacements = placed.filter(({ die }) => die !== held);
  const refusalMessage =
    held && !waive ? validatePlacement(caps, otherPlacements, { die: held, approach })?.refused : undefined;
  const { onClick } = usePress({
    disabledReason: held ? refusalMessage : createMessage("trinity.ui.pickDie"),
    onPress: () => held && updatePool([...otherPlacements, { die: held, approach }]),
  });

  return (
    <button
      type="button"
      className={`tri-lane tri-${approach}`}
      data-enabled={held && !refusalMessage}
      onClick={onClick}
    >
      <ApproachName approach={approach}>
        <span className="tri-cap">
          {" "}
          {laneSides.length}/{caps[approach]}
        </span>
      </ApproachName>
      <span className="tri-dice">
        {laneSides.map((sides, index) => (
          <Die key={index} sides={sides} />
        ))}
        {Array.from({ length: Math.max(0, caps[approach] - laneSides.length) }, (_, index) => (
          <span key={index} className="tri-empty-slot" />
        ))}
      </span>
      <span className="tri-odds">
        {laneSides.length > 0 && t("trinity.ui.laneChances", computeDiceChances(laneSides))}
      </span>
    </button>
  );
}
