import { Store } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { openLazyDialog } from "../../../../web/components/lazy-component.tsx";
import { useViewFragments } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { ResourceDesign } from "../../rules/schemas.ts";

/** Opens the table's resources. It renders nothing if this seat is offered none. */
export function PickResourceButton({ onPick }: { onPick(resource: ResourceDesign): void }) {
  const t = useTranslation();
  const openPicker = () =>
    openLazyDialog(() =>
      import("./resource-picker.tsx").then(({ ResourcePicker }) => <ResourcePicker onPick={onPick} />),
    );
  return (
    useViewFragments("libraryItem").length > 0 && (
      <Button icon={Store} onPress={openPicker}>
        {t("trinity.ui.resources.pick")}
      </Button>
    )
  );
}
