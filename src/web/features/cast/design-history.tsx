import { Undo2 } from "lucide-react";
import { isSameJson } from "../../../client/drafts/merge-draft.ts";
import type { LibraryHero } from "../../../engine/documents/documents.ts";
import { isSameName } from "../../../engine/lookup.ts";
import { Button } from "../../components/button.tsx";
import { useDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useViewFragments } from "../table/session-context.ts";
import { type CharacterTemplate, getOfferedDesign, type Named } from "./character-template.ts";

const MAX_HISTORY_LENGTH = 4;

interface StoredDesign<Design> {
  design: Design;
  wasSubmitted: boolean;
  /** The id of the ready-made character that it started from. */
  originId?: string | undefined;
}

export interface DesignHistoryProps<Design extends Named> {
  design: Design;
  /** `origin` is the ready-made character that a restored design started from, if it is still offered. */
  onChange(design: Design, origin?: LibraryHero<Design>): void;
  /** The id of the ready-made character that `design` started from. */
  selectedId?: string | undefined;
  template: CharacterTemplate<Design>;
  /** The ready-made characters, which need not be stored. */
  entries: readonly LibraryHero<Design>[];
  /** Heroes and NPCs have separate lists. */
  isNpc?: boolean;
}

/**
 * Stores user-edited designs that were replaced by a preset, or submitted (which can be undone), so that they can be
 * restored.
 */
export function useDesignHistory<Design extends Named>({
  template,
  design,
  onChange,
  entries: offeredEntries,
  selectedId,
  isNpc,
}: DesignHistoryProps<Design>) {
  const [entries, setEntries] = useDraft<StoredDesign<Design>[]>(`earlier-designs/${isNpc ? "npc" : "hero"}`, [], {
    isStandalone: true,
  });
  const tokens = useViewFragments("token");

  function storeCurrentDesign(wasSubmitted: boolean, restoredDesign?: Design): void {
    const otherEntries = entries.filter(
      (entry) => entry.design !== restoredDesign && !isSameJson(entry.design, design),
    );
    const isUnedited =
      isSameJson(design, template.blank) ||
      offeredEntries.some(
        (entry) => entry.name === design.name && isSameJson(getOfferedDesign(template, entry), design),
      );
    setEntries(
      isUnedited
        ? otherEntries
        : [{ design, wasSubmitted, originId: selectedId }, ...otherEntries].slice(0, MAX_HISTORY_LENGTH),
    );
  }
  const isInPlay = ({ name }: Design) => tokens.some((token) => isSameName(token.name, name));
  return {
    designs: entries
      .filter((entry) => !(entry.wasSubmitted && isInPlay(entry.design)) && !isSameJson(entry.design, design))
      .map((entry) => entry.design),
    /** Call before sending the design. */
    storeSubmitted: () => storeCurrentDesign(true),
    /** Call before replacing the design with a ready-made one. */
    storeReplaced: () => storeCurrentDesign(false),
    replaceDesign(replacement: Design): void {
      const { originId } = entries.find((entry) => entry.design === replacement) ?? {};
      storeCurrentDesign(false, replacement);
      onChange(
        replacement,
        offeredEntries.find(({ id }) => id === originId),
      );
    },
  };
}

export function DesignHistory<Design extends Named>(props: DesignHistoryProps<Design>) {
  const t = useTranslation();
  const { designs, replaceDesign } = useDesignHistory(props);
  return designs.map((design, index) => (
    <Button key={index} icon={Undo2} onPress={() => replaceDesign(design)}>
      <span className="truncate">
        {design.name.trim() ? t("draft.backToNamed", { name: design.name }) : t("draft.backToUnnamed")}
      </span>
    </Button>
  ));
}
