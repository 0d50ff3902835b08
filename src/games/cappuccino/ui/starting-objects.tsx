import { Check } from "lucide-react";
import { createMessage } from "../../../i18n/message.ts";
import { Disclosure } from "../../../web/components/layout.tsx";
import type { FormProps } from "../../../web/features/cast/character-template.ts";
import { LibraryItemList } from "../../../web/features/documents/library-item-list.tsx";
import { useLibraryItems } from "../../../web/features/documents/use-library-items.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { getObjectPicture, isSameObject, listNeededObjects, listStartingObjects } from "../rules/creation.ts";
import { type CharacterDesign, MAX_OBJECTS, type ObjectDesign } from "../rules/state.ts";
import { PictureIcon } from "./pictures.tsx";

/** Toggles the table's objects on a new hero. Those that its phrases need cannot be removed. */
export function StartingObjects({ design, onChange }: FormProps<CharacterDesign>) {
  const t = useTranslation();
  if (useLibraryItems().length === 0) return null;
  const objects = listStartingObjects(design);
  const neededObjects = listNeededObjects(design.phrases);
  function getRowProps({ design: object }: { design: ObjectDesign }) {
    const otherObjects = objects.filter((other) => !isSameObject(other, object));
    const isCarried = otherObjects.length < objects.length;
    const disabledReason = isCarried
      ? neededObjects.some((other) => isSameObject(other, object)) && createMessage("cappuccino.ui.build.needed")
      : objects.length >= MAX_OBJECTS && createMessage("cappuccino.ui.build.bagFull", { most: MAX_OBJECTS });
    return {
      before: <PictureIcon picture={getObjectPicture(object)} />,
      after: isCarried && <Check aria-hidden />,
      pressed: isCarried,
      disabledReason: disabledReason || undefined,
      onPress: () => onChange({ ...design, objects: isCarried ? otherObjects : [...objects, object] }),
    };
  }
  return (
    <Disclosure title={t("cappuccino.ui.build.things")}>
      <LibraryItemList pageSize={24} className="auto-grid" getRowProps={getRowProps} />
    </Disclosure>
  );
}
