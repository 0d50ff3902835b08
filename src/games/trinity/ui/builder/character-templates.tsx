import type { CharacterTemplate } from "../../../../web/features/cast/character-template.ts";
import { BLANK_HERO } from "../../rules/blank-designs.ts";
import { listCreationIssues } from "../../rules/character/creation.ts";
import type { CharacterDesign } from "../../rules/schemas.ts";
import { ApproachScores } from "../approaches.tsx";
import { CharacterForm } from "./character-form.tsx";

export function createCharacterTemplate(blank: CharacterDesign, isNpc: boolean): CharacterTemplate<CharacterDesign> {
  return {
    blank,
    describeDesign: (design) => (
      <>
        {design.resources?.[0]?.name}
        <ApproachScores scores={design} />
      </>
    ),
    validateDesign: (design) =>
      listCreationIssues(design, !isNpc || design.central === true).map(({ message }) => message),
    renderForm: (props) => <CharacterForm {...props} isNpc={isNpc} />,
  };
}

export const HERO_TEMPLATE = createCharacterTemplate(BLANK_HERO, false);
