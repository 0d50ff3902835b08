import { TextField } from "../../../../web/components/forms/fields.tsx";
import { Avatar } from "../../../../web/features/cast/avatar.tsx";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { getDieLevel } from "../../rules/dice.ts";
import type { CharacterDesign } from "../../rules/schemas.ts";
import { ATTRIBUTES } from "../../rules/state.ts";
import { ApproachScores } from "../approaches.tsx";
import { LevelDice } from "../dice.tsx";

/** The name field, on a card that sums up the design as it is edited. */
export function HeroBanner({ design, onChange, isNpc }: FormProps<CharacterDesign> & { isNpc: boolean }) {
  const t = useTranslation();
  const { name, resources = [], hindrances = [] } = design;
  const traitNames = [...resources, ...hindrances].flatMap((trait) => trait.name.trim() || []);
  return (
    <div className="card tri-banner">
      <Avatar token={{ name: name.trim() || "?", npc: isNpc }} />
      <TextField label={t("cast.name")} value={name} onChange={(nextName) => onChange({ ...design, name: nextName })} />
      <div className="tri-banner-summary" aria-hidden>
        <ApproachScores scores={design} />
        <span className="tri-dice">
          {ATTRIBUTES.map((attribute) => (
            <LevelDice key={attribute} level={getDieLevel(design[attribute])} />
          ))}
        </span>
      </div>
      {traitNames.length > 0 && (
        <p className="tri-banner-traits" aria-hidden>
          {traitNames.join(" · ")}
        </p>
      )}
    </div>
  );
}
