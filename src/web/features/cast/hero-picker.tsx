import { Eraser } from "lucide-react";
import { isWaivedByPreset } from "../../../engine/characters/preset-waiver.ts";
import type { LibraryHero } from "../../../engine/documents/documents.ts";
import { isSameName } from "../../../engine/lookup.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button } from "../../components/button.tsx";
import type { DraftGroup } from "../../drafts/draft-group.ts";
import { useDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { sortByName } from "../documents/sort-by-name.ts";
import { useTableSession, useViewFragments } from "../table/session-context.ts";
import { type CharacterTemplate, listDesignIssues, type Named } from "./character-template.ts";
import { useDesignHistory } from "./design-history.tsx";
import { DesignPicker } from "./design-picker.tsx";

/** The draft of a new hero: its design, and the ready-made hero that it started from, if any. */
export function useHeroDraft<Design extends Named>(
  template: CharacterTemplate<Design>,
  id: string,
  group?: DraftGroup,
) {
  const [design, onChange] = useDraft(id, template.blank, { group });
  const [presetId, setPresetId] = useDraft<string | undefined>(`${id}/preset`, undefined, { group });
  // The engine stores a design without its type, after the game's schema has validated it.
  const presets = useViewFragments("libraryHero") as readonly LibraryHero<Design>[];
  const tokens = useViewFragments("token");
  const takenIds = new Set(tokens.map((token) => token.preset));
  const preset = presets.find((entry) => entry.id === presetId);
  const presetDesign = preset?.design;
  const checkedTemplate = isWaivedByPreset(preset, design) ? { validateDesign: () => [] } : template;
  const issues = listDesignIssues(checkedTemplate, design, presetDesign);
  if (tokens.some(({ npc, name }) => !npc && isSameName(name, design.name.trim())))
    issues.unshift(createMessage("cast.nameTaken", { name: design.name }));
  if (preset && takenIds.has(preset.id)) issues.unshift(createMessage("cast.notFree", { who: preset.name }));

  function replaceDesign(replacement: Design, entry?: { id: string }) {
    onChange(replacement);
    setPresetId(entry?.id);
  }
  const pickerProps = {
    template,
    design,
    entries: sortByName(presets.filter((entry) => !takenIds.has(entry.id))),
    selectedId: preset?.id,
    onChange: replaceDesign,
    onPick: replaceDesign,
  };
  const history = useDesignHistory({ ...pickerProps, entries: presets });
  return {
    design,
    issues,
    pickerProps,
    formProps: { design, presetDesign, onChange },
    history,
    /** Returns the fields of `createCharacter`, and stores the design so that it can be restored after an undo. */
    submit() {
      history.storeSubmitted();
      return { character: design, preset: preset?.id };
    },
  };
}

/** The hint about secret aims is the same for every hero, so that it does not tell which ones have an aim. */
export function HeroPicker<Design extends Named>({ draft }: { draft: ReturnType<typeof useHeroDraft<Design>> }) {
  const t = useTranslation();
  const { isMagister } = useTableSession();
  const { pickerProps, history } = draft;
  return (
    <>
      <DesignPicker {...pickerProps} />
      {pickerProps.selectedId !== undefined && (
        <div className="row wrap">
          <p className="text-muted design-hint">{t("cast.presetNote", { isMagister })}</p>
          <Button variant="quiet" icon={Eraser} onPress={() => history.replaceDesign(pickerProps.template.blank)}>
            {t("cast.fromScratch")}
          </Button>
        </div>
      )}
    </>
  );
}
