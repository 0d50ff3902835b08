import { isSameJson } from "../../../../client/drafts/merge-draft.ts";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { useRevision } from "../../../../web/features/table/session-context.ts";
import type { AvailableDie, Placement } from "../../rules/challenge/pool.ts";
import type { Approach } from "../../rules/state.ts";
import type { TaskProps } from "../view-hooks.ts";
import { carryOverPool } from "./carry-over-pool.ts";

type StoredPlacements = [key: string, approach: Approach][];

const serializePlacements = (placements: Placement[]): StoredPlacements =>
  placements.map(({ die, approach }) => [die.key, approach]);

/**
 * The draft of the pool being built, shared by the tray and the lanes and kept across reloads. Until it is edited, it
 * is carried over from the custom pool of this challenge's previous round, or else the suggested one. Dice that are no longer available
 * are omitted.
 */
export function usePoolDraft({ actor, due: { spares: availableDice, suggested } }: TaskProps<"assign">) {
  const [draft, setDraft, discard] = useDraft<{ placed: StoredPlacements; held?: string }>(
    `pool/${actor.id}/${useRevision("round")}`,
  );
  const [lastPool, setLastPool] = useDraft<{ placed: StoredPlacements; suggestedKeys: string[] } | null>(
    `own-pool/${actor.id}/${useRevision("challenge")}`,
    null,
  );
  const findDie = (dieKey?: string) => availableDice.find((die) => die.key === dieKey);
  const resolvePlacements = (storedPlacements: StoredPlacements) =>
    storedPlacements.flatMap(([dieKey, approach]): Placement[] => {
      const die = findDie(dieKey);
      return die ? [{ die, approach }] : [];
    });
  const previousPlacements = lastPool
    ? carryOverPool(actor.offers.caps, { ...lastPool, placed: resolvePlacements(lastPool.placed) }, suggested)
    : [];
  const suggestedPool = serializePlacements(suggested);
  const defaultPool = previousPlacements.length > 0 ? serializePlacements(previousPlacements) : suggestedPool;
  const placed = resolvePlacements(draft?.placed ?? defaultPool);
  const isSuggested = isSameJson(serializePlacements(placed).toSorted(), suggestedPool.toSorted());
  return {
    placed,
    held: findDie(draft?.held),
    isSuggested,
    updatePool(placements: Placement[], selectedDie?: AvailableDie) {
      setDraft({ placed: serializePlacements(placements), held: selectedDie?.key });
    },
    commitPool() {
      const suggestedKeys = suggested.map(({ die }) => die.key);
      setLastPool(isSuggested || placed.length === 0 ? null : { placed: serializePlacements(placed), suggestedKeys });
      discard();
    },
  };
}
