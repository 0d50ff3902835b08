import { Button } from "../../components/button.tsx";
import { GameIcon } from "../../components/game-icon.tsx";
import { openLazyDialog } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import type { IconPickerProps } from "./icon-picker.tsx";

/** `onChange` receives undefined for the default icon. The picker stays open if it resolves to false. */
export function IconField(props: IconPickerProps) {
  const t = useTranslation();
  async function loadPicker() {
    const { IconPicker } = await withCatalogues(import("./icon-picker.tsx"), "iconPicker");
    return <IconPicker {...props} />;
  }
  return (
    <Button onPress={() => openLazyDialog(loadPicker)}>
      {props.value && <GameIcon name={props.value} width={28} height={28} />}
      {t("picture.chooseIcon")}
    </Button>
  );
}
