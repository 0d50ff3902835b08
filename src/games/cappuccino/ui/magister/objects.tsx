import { Plus, X } from "lucide-react";
import { Button, Row } from "../../../../web/components/button.tsx";
import { Dialog, openDialog, useSubmitDialog } from "../../../../web/components/dialog/dialog.tsx";
import { TextField } from "../../../../web/components/forms/fields.tsx";
import { Disclosure, Form, Section } from "../../../../web/components/layout.tsx";
import { useDraftScope } from "../../../../web/drafts/draft-scope.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { SaveToLibrary } from "../../../../web/features/documents/library.tsx";
import { LibraryItemList } from "../../../../web/features/documents/library-item-list.tsx";
import { useLibraryItems } from "../../../../web/features/documents/use-library-items.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { getObjectPicture } from "../../rules/creation.ts";
import type { GameObject, ObjectDesign, Picture } from "../../rules/state.ts";
import { PictureField, PictureIcon } from "../pictures.tsx";
import { useCommand } from "../view-hooks.ts";

/** Lists the objects carried by `characterId`, or those in the scene if it is omitted. Edits cost no action. */
export function ObjectList({
  title,
  objects,
  characterId,
}: {
  title: string;
  objects: GameObject[];
  characterId?: string;
}) {
  const t = useTranslation();
  const send = useCommand();
  const addButton = (
    <Button
      icon={Plus}
      onPress={() =>
        void openDialog(<ObjectPicker onPick={(object) => send({ type: "addObject", who: characterId, object })} />)
      }
    >
      {t("cappuccino.ui.addThing")}
    </Button>
  );
  return (
    <Section title={title} aside={addButton}>
      <ul>
        {objects.map(({ id, name, picture, on }) => (
          <li key={id} className="row">
            <Row
              before={<PictureIcon picture={picture} />}
              title={name}
              note={characterId && t(on ? "cappuccino.on" : "cappuccino.inBag")}
            />
            <SaveToLibrary command={{ type: "fileItem", item: { name, picture } }} itemName={name} />
            <Button
              variant="quiet"
              icon={X}
              label={t("app.removeNamed", { name })}
              onPress={() => send({ type: "removeObject", who: characterId, object: id })}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export const renderObjectIcon = (object: ObjectDesign) => <PictureIcon picture={getObjectPicture(object)} />;

/** `onPick` returns whether the object was accepted. */
export function ObjectPicker({ onPick }: { onPick(object: ObjectDesign): boolean | Promise<boolean> }) {
  const t = useTranslation();
  const hasOffers = useLibraryItems().length > 0;
  const submit = useSubmitDialog();
  const scope = useDraftScope();
  const [name, setName] = useDraft(`${scope}object/name`, "");
  const [picture, setPicture] = useDraft<Picture>(`${scope}object/picture`, "gem");
  const addObject = (object: ObjectDesign) => submit(() => onPick(object));
  return (
    <Dialog title={t("cappuccino.ui.addThing")}>
      <LibraryItemList<ObjectDesign>
        pageSize={24}
        className="auto-grid"
        getRowProps={({ design }) => ({ before: renderObjectIcon(design), onPress: () => addObject(design) })}
      />
      <Disclosure title={t("cappuccino.ui.addThing.own")} open={!hasOffers}>
        <Form className="stack" onSubmit={() => addObject({ name, picture })}>
          <TextField label={t("app.name")} value={name} onChange={setName} />
          <PictureField value={picture} onChange={setPicture} />
          <button type="submit" className="button primary">
            {t("cappuccino.ui.addThing")}
          </button>
        </Form>
      </Disclosure>
    </Dialog>
  );
}
