import { Plus, X } from "lucide-react";
import { Button, Row } from "../../../../../web/components/button.tsx";
import { openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import type { FormProps } from "../../../../../web/features/cast/character-template.ts";
import { DesignPicker } from "../../../../../web/features/cast/design-picker.tsx";
import { useTranslatedContent, useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Design } from "../../rules/ruleset.ts";
import type { ItemDesign } from "../../rules/state.ts";
import { useDeskAdapter } from "../adapter.ts";
import { ItemDialog } from "./item-dialog.tsx";
import { useCharacterTemplate } from "./use-character-template.tsx";

interface NewCharacterProps extends FormProps<Design> {
  hasPresets?: boolean;
  hasItems?: boolean;
}

/** The builder of a walk-in and of a sign-up: ready-made characters, the game's fields and the starting items. */
export function NewCharacterFields({ design, onChange, hasPresets = true, hasItems = true }: NewCharacterProps) {
  const template = useCharacterTemplate();
  const entries = useTranslatedContent(useDeskAdapter().readyMade).map((build) => ({
    id: build.name,
    name: build.name,
    design: build,
  }));
  return (
    <>
      {hasPresets && (
        <DesignPicker
          template={template}
          design={design}
          entries={entries}
          selectedId={design.name}
          onChange={onChange}
          onPick={onChange}
        />
      )}
      {template.renderForm({ design, onChange })}
      {hasItems && <StartingItems design={design} onChange={onChange} />}
    </>
  );
}

function StartingItems({ design, onChange }: FormProps<Design>) {
  const t = useTranslation();
  const { ruleset } = useDeskAdapter();
  const { items = [] } = design;
  const addItem = (item: ItemDesign) => onChange({ ...design, items: [...items, item] });
  return (
    <Section title={t("live.items")}>
      {items.map((item, index) => (
        <div key={index} className="list-option">
          <Row title={item.name} note={t.tell(ruleset.describeItem(item))} />
          <Button
            variant="quiet"
            icon={X}
            label={t("app.removeNamed", { name: item.name })}
            onPress={() => onChange({ ...design, items: items.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <Button icon={Plus} onPress={() => void openDialog(<ItemDialog draftId="walk-in/item" onDone={addItem} />)}>
        {t("desk.addThing")}
      </Button>
    </Section>
  );
}
