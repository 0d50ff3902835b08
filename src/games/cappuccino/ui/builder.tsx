import { isSameName } from "../../../engine/lookup.ts";
import { Button } from "../../../web/components/button.tsx";
import { TextField } from "../../../web/components/forms/fields.tsx";
import { Section } from "../../../web/components/layout.tsx";
import type { CharacterTemplate, FormProps } from "../../../web/features/cast/character-template.ts";
import { useTranslatedContent, useTranslation } from "../../../web/i18n/use-translation.ts";
import { replacePhrases, validatePhrases } from "../rules/creation.ts";
import type { CharacterDesign } from "../rules/state.ts";
import { HERO_NAMES } from "../rules/suggestions.ts";
import { PhrasePicker } from "./phrase-picker.tsx";
import { PictureIcon } from "./pictures.tsx";
import { StartingObjects } from "./starting-objects.tsx";
import { useTokens } from "./view-hooks.ts";

export const heroTemplate: CharacterTemplate<CharacterDesign> = {
  blank: { name: "", phrases: [] },
  describeDesign: ({ phrases }) => (
    <span className="cap-template">
      <span>
        {phrases.map(({ name, picture }) => (
          <PictureIcon key={name} picture={picture} />
        ))}
      </span>
    </span>
  ),
  validateDesign: ({ phrases }) => validatePhrases(phrases).map(({ message }) => message),
  renderForm: (props) => <CharacterForm {...props} />,
};

function CharacterForm({ design, onChange }: FormProps<CharacterDesign>) {
  const t = useTranslation();
  const tokens = useTokens();
  const names = useTranslatedContent(HERO_NAMES);
  // Renaming a pregenerated hero discards its background.
  const setName = (name: string) => onChange({ name, phrases: design.phrases, objects: design.objects });
  return (
    <div className="stack">
      <Section title={t("cappuccino.ui.build.own")}>
        <div className="cap-names">
          {names
            .filter((name) => !tokens.some((token) => isSameName(token.name, name)))
            .map((name) => (
              <Button key={name} pressed={name === design.name} onPress={() => setName(name)}>
                {name}
              </Button>
            ))}
        </div>
        <TextField label={t("app.name")} value={design.name} onChange={setName} />
      </Section>
      <PhrasePicker phrases={design.phrases} onChange={(phrases) => onChange(replacePhrases(design, phrases))} />
      <StartingObjects design={design} onChange={onChange} />
    </div>
  );
}
