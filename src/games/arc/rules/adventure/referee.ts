import { getById } from "../../../../engine/lookup.ts";
import { toTicks } from "../characteristics.ts";
import { findResister } from "../guards.ts";
import { findByName } from "../options.ts";
import type { ArcCommand } from "../schemas.ts";
import type { ArcState, Panel } from "../state.ts";
import { addHarmFactors, selectAttributeName, selectDefence, selectHighestTerms, selectTerms } from "./rulings.ts";

/** The referee cannot judge which characteristics are relevant, so it limits how many may help. */
const MAX_HELPFUL_TICKS = 2;

/** Whether success would remove a character that the plot may need, or stack openings by repeated attempts. */
function conflictsWithPlot({ characters, options }: ArcState, { aim, target }: Panel): boolean {
  if (!aim || !target) return false;
  const { npc, importance, openings } = getById(characters, target.id);
  if (aim.kind === "opening") return openings.length > 0;
  const isMinor = npc && importance !== null && (findByName(options.importances, importance)?.value ?? 0) < 0;
  return aim.final && !isMinor;
}

/** Returns the referee's next command on an unruled `panel`, which the adventure did not foresee. */
export function chooseRuling(state: ArcState, panel: Panel): ArcCommand {
  const { id, ticks, defence } = panel;
  const actor = getById(state.characters, panel.who.id);
  if (conflictsWithPlot(state, panel)) return { type: "decree", panel: id, verdict: "mustFail" };
  if (ticks.filter(({ value }) => value > 0).length > MAX_HELPFUL_TICKS) {
    const terms = selectTerms(actor, toTicks(ticks));
    const keptTerms = [...selectHighestTerms(terms, MAX_HELPFUL_TICKS), ...terms.filter(({ value }) => value < 0)];
    return { type: "amend", panel: id, ...toTicks(keptTerms) };
  }
  const resister = defence ? undefined : findResister(state, panel);
  return {
    type: "rule",
    panel: id,
    factors: addHarmFactors(actor, state.scene.factors),
    attribute: selectAttributeName(
      state.options,
      ticks.map(({ name }) => name),
    ),
    opposing: resister && selectDefence(resister),
  };
}
