import { BrickWall } from "lucide-react";
import { DOOR_STATES, type Door } from "../../../../../../../map/grid.ts";
import { Button } from "../../../../../../../web/components/button.tsx";
import { useSubmitDialog } from "../../../../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, TextField, Toggle } from "../../../../../../../web/components/forms/fields.tsx";
import { DesignDialog } from "../../../../../../../web/features/binder/design-dialog.tsx";
import { useTranslation } from "../../../../../../../web/i18n/use-translation.ts";

interface DoorDialogProps {
  door: Door;
  onDone(door: Door): boolean;
  onWallUp(): boolean;
}

export function DoorDialog({ door, onDone, onWallUp }: DoorDialogProps) {
  const t = useTranslation();
  const submitDialog = useSubmitDialog();
  const stateOptions = DOOR_STATES.map((value) => ({ value, label: t(`mapEditor.door.${value}`) }));
  const saveDoor = ({ name, key, ...fields }: Door) =>
    onDone({ ...fields, name: name?.trim() || undefined, key: key?.trim() || undefined });
  return (
    <DesignDialog title={t("mapEditor.tool.door")} design={door} validateDesign={() => undefined} onDone={saveDoor}>
      {(draft, onChange) => (
        <>
          <SegmentedControl
            label={t("mapEditor.door.state")}
            isLabelHidden
            value={draft.state}
            options={stateOptions}
            onChange={(state) => onChange({ ...draft, state })}
          />
          <Toggle
            label={t("mapEditor.door.secret")}
            note={t("mapEditor.door.secret.note")}
            value={draft.secret}
            onChange={(secret) => onChange({ ...draft, secret })}
          />
          <TextField label={t("app.name")} value={draft.name ?? ""} onChange={(name) => onChange({ ...draft, name })} />
          <TextField
            label={t("mapEditor.door.key")}
            placeholder={t("mapEditor.door.key.example")}
            value={draft.key ?? ""}
            onChange={(key) => onChange({ ...draft, key })}
          />
          <Button icon={BrickWall} onPress={() => submitDialog(onWallUp)}>
            {t("mapEditor.door.wallUp")}
          </Button>
        </>
      )}
    </DesignDialog>
  );
}
