import "./classroom.css";
import { useState } from "react";
import { Button } from "../../components/button.tsx";
import { Section } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";

/** Lets a child on a class list join by tapping their name. A second tap confirms it, since the first may miss. */
export function NamePicker({ names, onJoin }: { names: readonly string[]; onJoin(name: string): unknown }) {
  const t = useTranslation();
  const [pickedName, setPickedName] = useState("");
  return (
    <Section title={t("classList.pickName")}>
      <div className="class-names">
        {names.toSorted(new Intl.Collator(t.language).compare).map((name) => (
          <Button key={name} pressed={name === pickedName} onPress={() => setPickedName(name)}>
            {name}
          </Button>
        ))}
      </div>
      {names.includes(pickedName) && (
        <Button variant="primary" className="class-confirmation" onPress={() => onJoin(pickedName)}>
          {t("classList.confirmName", { name: pickedName })}
        </Button>
      )}
    </Section>
  );
}
