import { TextField } from "../../../../../web/components/forms/fields.tsx";
import type { CharacterTemplate } from "../../../../../web/features/cast/character-template.ts";
import { useTranslatedContent, useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { type Design, getAdvancedBuild } from "../../rules/ruleset.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useDeskAdapter } from "../adapter.ts";
import { useOptions } from "../view-hooks.ts";

/**
 * Returns the template for a new character or, with `revisedCharacter`, one that includes its advancement at this
 * event.
 */
export function useCharacterTemplate(revisedCharacter?: CharacterView): CharacterTemplate<Design> {
  const t = useTranslation();
  const adapter = useDeskAdapter();
  const options = useOptions();
  const blankDesign = useTranslatedContent(adapter.blankDesign);
  const applyAdvancement = (build: Design) =>
    revisedCharacter ? getAdvancedBuild(adapter.ruleset, { ...revisedCharacter, build }) : build;
  return {
    blank: blankDesign,
    describeDesign: (build) => <adapter.Summary build={build} />,
    validateDesign: (design) =>
      adapter.ruleset.validateDesign(applyAdvancement(design), options).map(({ message }) => message),
    renderForm: ({ design, onChange }) => (
      <>
        <TextField label={t("cast.name")} value={design.name} onChange={(name) => onChange({ ...design, name })} />
        <adapter.BuildFields design={design} advancedDesign={applyAdvancement(design)} onChange={onChange} />
      </>
    ),
  };
}
