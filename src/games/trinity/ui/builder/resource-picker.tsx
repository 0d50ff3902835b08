import { Dialog, useCloseDialog } from "../../../../web/components/dialog/dialog.tsx";
import { LibraryItemList } from "../../../../web/features/documents/library-item-list.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { buildTrait } from "../../rules/character/creation.ts";
import { describeTrait } from "../../rules/narration/descriptions.ts";
import type { ResourceDesign } from "../../rules/schemas.ts";

export function useResourceDescriber() {
  const t = useTranslation();
  return (resource: ResourceDesign) => t.tell(describeTrait(buildTrait(resource)));
}

/** Picks one of the table's resources, and closes. */
export function ResourcePicker({ onPick }: { onPick(resource: ResourceDesign): void }) {
  const t = useTranslation();
  const close = useCloseDialog();
  const describeResource = useResourceDescriber();
  function pickResource(resource: ResourceDesign) {
    onPick(resource);
    close();
  }
  return (
    <Dialog title={t("trinity.resources")}>
      <LibraryItemList<ResourceDesign>
        pageSize={40}
        getRowProps={({ design }) => ({ note: describeResource(design), onPress: () => pickResource(design) })}
      />
    </Dialog>
  );
}
