import { Row } from "../../../../web/components/button.tsx";
import { Die } from "../../../../web/components/die.tsx";
import { showToast } from "../../../../web/components/toasts.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { AvailableDie } from "../../rules/challenge/pool.ts";
import { type TaskProps, useWaive } from "../view-hooks.ts";
import { addToPool } from "./add-to-pool.ts";
import { PoolTools } from "./pool-tools.tsx";
import { SharedDieNotices } from "./shared-die-notices.tsx";
import { usePoolDraft } from "./use-pool-draft.ts";

/** The dice available for placement. A tap adds a die to the pool or removes it, and selects it for a lane. */
export function AvailableDiceTray({ className, ...props }: TaskProps<"assign"> & { className: string }) {
  const t = useTranslation();
  const { placed, held, updatePool } = usePoolDraft(props);
  const waive = useWaive();
  function toggleDie(die: AvailableDie) {
    const otherPlacements = placed.filter((placement) => placement.die !== die);
    const result =
      otherPlacements.length < placed.length ? otherPlacements : addToPool(props.actor.offers.caps, placed, die, waive);
    if (Array.isArray(result)) updatePool(result, die);
    else showToast(result.refused);
  }
  function getDieNote({ kind, only, note }: AvailableDie) {
    if (kind === "consequence") return t("trinity.ui.theirs", { who: note ?? "" });
    if (kind === "material")
      return [only && t(`trinity.${only}`), note].filter(Boolean).join(", ") || t("trinity.material");
    return kind === "attribute" || kind === "situational" || kind === "handed" || kind === "determination"
      ? t(`trinity.ui.${kind}`)
      : t(`trinity.${kind}`);
  }
  return (
    <div className={`tri-pool ${className}`}>
      <PoolTools {...props} />
      <SharedDieNotices />
      <fieldset data-control="tray" className="tri-tray" aria-label={t("trinity.ui.tray")}>
        {props.due.spares.map((die) => {
          const placedApproach = placed.find((placement) => placement.die === die)?.approach;
          return (
            <button
              key={die.key}
              type="button"
              className={placedApproach ? `list-option tri-placed tri-${placedApproach}` : "list-option"}
              aria-pressed={placedApproach !== undefined}
              data-held={die === held || undefined}
              onClick={() => toggleDie(die)}
            >
              <Row
                title={t.tell(die.label)}
                note={
                  placedApproach
                    ? t("trinity.ui.placedIn", { approach: t(`trinity.${placedApproach}`) })
                    : getDieNote(die)
                }
                after={<Die sides={die.sides} />}
              />
            </button>
          );
        })}
      </fieldset>
      {placed.length > 0 && <p className="tri-lane-note">{t("trinity.ui.pickDie")}</p>}
    </div>
  );
}
