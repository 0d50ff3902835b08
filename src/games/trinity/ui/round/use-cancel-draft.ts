import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { useRevision } from "../../../../web/features/table/session-context.ts";
import type { Cancel } from "../../rules/state.ts";
import type { EntrantView } from "../../rules/view.ts";
import type { TaskProps } from "../view-hooks.ts";

const getCancelKey = (cancel: Cancel) => `${cancel.target}/${cancel.with}`;

/**
 * The draft of the secret choice, shared by the board and the dock. For each available cancel, it holds the indexes of
 * the opponent's successes that are marked. Marks beyond what the offer allows are ignored.
 */
export function useCancelDraft({ actor, due: { open: availableCancels } }: TaskProps<"cancel">) {
  const [draft, setDraft, , draftKey] = useDraft<Record<string, number[]>>(
    `cancel-marks/${actor.id}/${useRevision("round")}`,
    {},
  );
  const remaining = { ...(actor.entrant as EntrantView).successes };
  const marks: Record<string, number[]> = {};
  const cancels: Cancel[] = [];
  for (const offer of availableCancels) {
    const indexes = (draft[getCancelKey(offer)] ?? []).slice(0, Math.min(offer.count, remaining[offer.with]));
    if (indexes.length === 0) continue;
    marks[getCancelKey(offer)] = indexes;
    remaining[offer.with] -= indexes.length;
    cancels.push({ ...offer, count: indexes.length });
  }
  return {
    cancels,
    /** The actor's successes that are not spent. */
    remaining,
    draftKey,
    getMarks: (offer: Cancel) => marks[getCancelKey(offer)] ?? [],
    setMarks(changes: [offer: Cancel, indexes: number[]][]) {
      setDraft({ ...marks, ...Object.fromEntries(changes.map(([offer, indexes]) => [getCancelKey(offer), indexes])) });
    },
  };
}

export type CancelDraft = ReturnType<typeof useCancelDraft>;
