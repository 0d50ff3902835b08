import "./documents.css";
import "./markdown-field.css";
import { Eye } from "lucide-react";
import { type ComponentProps, useDeferredValue, useState } from "react";
import { Button } from "../../components/button.tsx";
import { TextArea } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { hasMarkup } from "./has-markup.ts";
import { Prose } from "./prose.tsx";

/** A text area with a preview of its Markdown. Until it is toggled, the preview is open if the text has markup. */
export function MarkdownField(props: ComponentProps<typeof TextArea>) {
  const t = useTranslation();
  const text = useDeferredValue(props.value);
  const [isToggledOpen, setToggledOpen] = useState<boolean>();
  const isOpen = isToggledOpen ?? hasMarkup(text);
  return (
    <div className="markdown-field stack gap-small">
      <TextArea {...props} />
      <Button variant="quiet" icon={Eye} pressed={isOpen} onPress={() => setToggledOpen(!isOpen)}>
        {t("markdown.preview")}
      </Button>
      {isOpen && text.trim() && (
        <section className="handout" aria-label={`${t("markdown.preview")}: ${props.label}`}>
          <Prose className="scene-text" text={text} />
        </section>
      )}
      {isOpen && <p className="text-muted">{t("markdown.hint")}</p>}
    </div>
  );
}
