import { LIMITS } from "../../../engine/limits.ts";
import type { TranslationRow } from "../../../protocol/translations.ts";
import { Button } from "../../components/button.tsx";
import { TextArea } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";

interface TranslationFieldProps {
  row: TranslationRow;
  /** The unsaved translation, if there is one. */
  draft: string | undefined;
  onChange(translation: string | undefined): void;
}

/** A stored text, as the label of the field for its translation. */
export function TranslationField({ row, draft, onChange }: TranslationFieldProps) {
  const t = useTranslation();
  const { text, section, entry, translation = "", builtIn, isTyped } = row;
  const origin = [t("translations.section", { section }), entry !== text && entry].filter(Boolean).join(" · ");
  const status = draft === undefined ? (translation || builtIn ? "translated" : "missing") : "edited";
  return (
    <div className="translation-row" data-status={status}>
      <p className="translation-origin">
        {origin}
        {status === "edited" && <span className="badge">{t("translations.unsaved")}</span>}
      </p>
      <TextArea
        label={text}
        value={draft ?? translation}
        placeholder={builtIn}
        // A longer translation of a name could not be sent back from a form.
        maxLength={entry === text ? Math.max(LIMITS.nameLength, text.length) : LIMITS.proseLength}
        onChange={(value) => onChange(value === translation ? undefined : value)}
      />
      {isTyped && translation && draft === undefined && (
        <div className="row">
          <p className="text-muted grow">{t("translations.typed")}</p>
          <Button onPress={() => onChange(translation)}>{t("translations.typed.apply")}</Button>
        </div>
      )}
    </div>
  );
}
