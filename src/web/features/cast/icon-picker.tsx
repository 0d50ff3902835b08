import "./icon-picker.css";
import { useState } from "react";
import { ICON_NAMES_BY_GROUP, type IconGroup, type TokenIcon } from "../../../engine/characters/token-icons.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, useSubmitDialog } from "../../components/dialog/dialog.tsx";
import { SegmentedControl } from "../../components/forms/fields.tsx";
import { GameIcon } from "../../components/game-icon.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";

const ICON_GROUPS = Object.keys(ICON_NAMES_BY_GROUP) as IconGroup[];

export interface IconPickerProps {
  value: TokenIcon | undefined;
  /** The group that the picker opens on if `value` is undefined. Defaults to `people`. */
  group?: IconGroup;
  onChange(icon: TokenIcon | undefined): unknown;
}

export function IconPicker({ value, group = "people", onChange }: IconPickerProps) {
  const t = useTranslation();
  const submitDialog = useSubmitDialog();
  const [selectedGroup, setSelectedGroup] = useState(
    ICON_GROUPS.find((candidate) => value && ICON_NAMES_BY_GROUP[candidate].includes(value)) ?? group,
  );
  const groupOptions = ICON_GROUPS.map((option) => ({ value: option, label: t(`icon.group.${option}`) }));
  const pickIcon = (icon?: TokenIcon) => submitDialog(() => onChange(icon));
  const footer = <Button onPress={() => pickIcon()}>{t("icon.useDefault")}</Button>;
  return (
    <Dialog title={t("picture.chooseIcon")} footer={footer} wide>
      <SegmentedControl
        label={t("icon.group")}
        isLabelHidden
        value={selectedGroup}
        options={groupOptions}
        onChange={setSelectedGroup}
      />
      <div className="icon-grid">
        {ICON_NAMES_BY_GROUP[selectedGroup].map((icon) => (
          <Button key={icon} pressed={icon === value} onPress={() => pickIcon(icon)}>
            <GameIcon name={icon} width={40} height={40} />
            {t(`icon.${icon}`)}
          </Button>
        ))}
      </div>
      <p className="text-muted">{t("credit.icons")}</p>
    </Dialog>
  );
}
