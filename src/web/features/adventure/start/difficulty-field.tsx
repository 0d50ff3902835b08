import { DIFFICULTIES, type Difficulty } from "../../../../engine/adventure/rules.ts";
import type { GameManifest } from "../../../../games/manifest.ts";
import { SegmentedControl } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";

interface DifficultyFieldProps {
  game: GameManifest;
  value: Difficulty;
  onChange(value: Difficulty): void;
}

/** Renders nothing for a game whose foes have only one tactic. */
export function DifficultyField({ game, value, onChange }: DifficultyFieldProps) {
  const t = useTranslation();
  if (!game.hasDifficulty) return null;
  return (
    <div className="stack gap-small">
      <SegmentedControl
        label={t("adventure.ui.difficulty")}
        value={value}
        options={DIFFICULTIES.map((level) => ({ value: level, label: t(`adventure.ui.difficulty.${level}`) }))}
        onChange={onChange}
      />
      <p className="text-muted">{t(`adventure.ui.difficulty.${value}.note`)}</p>
    </div>
  );
}
