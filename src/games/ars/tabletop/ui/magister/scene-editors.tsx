import type { ReactNode } from "react";
import { createMessage } from "../../../../../i18n/message.ts";
import { formatSpaceName, parseSpaceName } from "../../../../../map/grid.ts";
import { Button, RowButton } from "../../../../../web/components/button.tsx";
import { Dialog, useSubmitDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { TextArea, TextField, Toggle } from "../../../../../web/components/forms/fields.tsx";
import { useDraftScope } from "../../../../../web/drafts/draft-scope.tsx";
import { useEditDraft } from "../../../../../web/drafts/use-draft.ts";
import { SettingEditor } from "../../../../../web/features/cast/setting-tools.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { type ThingFormProps, useItemFormatter } from "../adapter.ts";
import { createUnknownSpaceMessage } from "../scene/space-field.tsx";
import { openShop } from "../shop/open-shop.tsx";
import { GridField } from "./map/grid-field.tsx";
import { openMapEditor, openPlayedMapEditor } from "./map/open-editor.tsx";
import { DEFAULT_GRID, useLayoutDraft } from "./map/use-layout-draft.ts";

export function SceneEditor({ isNew }: { isNew?: boolean }) {
  const { grid, npcs, things, setDraft, buildFields } = useLayoutDraft(isNew);
  const openEditor = () =>
    isNew ? openMapEditor({ grid: grid ?? DEFAULT_GRID, npcs, things }, setDraft) : openPlayedMapEditor();
  return (
    <SettingEditor isNew={isNew} extraFields={buildFields()}>
      <GridField value={grid} onChange={(value) => setDraft({ grid: value, npcs, things })} onDraw={openEditor} />
    </SettingEditor>
  );
}

interface ThingEditorProps {
  kind: "clue" | "item";
  /** For a ruleset-specific kind of thing: the dialog title, the extra command fields, and their inputs. */
  title?: string;
  extra?: object;
  children?: ReactNode;
}

export function ThingForm({ kind, title, extra, children, grid, thing, onDone }: ThingEditorProps & ThingFormProps) {
  const t = useTranslation();
  const formatItem = useItemFormatter();
  const submit = useSubmitDialog();
  const draftId = useDraftScope() + (extra ? "object" : kind);
  const [name, setName] = useEditDraft(`${draftId}/name`, thing?.name ?? "");
  const [text, setText] = useEditDraft(`${draftId}/text`, thing?.text ?? "");
  const [item, setItem] = useEditDraft(`${draftId}/item`, thing?.item);
  const [space, setSpace] = useEditDraft(`${draftId}/space`, thing?.at ? formatSpaceName(thing.at) : "");
  const [hidden, setHidden] = useEditDraft(`${draftId}/hidden`, thing?.hidden ?? !extra);
  const missingFieldError =
    kind === "item" ? !item && createMessage("ars.ui.pickFirst") : !name.trim() && createMessage("cast.needName");
  const at = grid ? parseSpaceName(grid, space) : undefined;
  const spaceError = grid && space.trim() && !at && createUnknownSpaceMessage(grid);
  const editedThing = { ...thing, name: name.trim() || undefined, text: text || undefined, item, at, hidden, ...extra };
  const footer = (
    <Button
      variant="primary"
      disabledReason={missingFieldError || spaceError || undefined}
      onPress={() => submit(() => onDone(editedThing))}
    >
      {t(thing ? "app.save" : "ars.ui.thing.add")}
    </Button>
  );
  return (
    <Dialog title={title ?? t(`ars.ui.scene.${kind}`)} footer={footer}>
      {kind === "clue" ? (
        <TextField label={t("app.name")} value={name} onChange={setName} />
      ) : (
        <RowButton
          title={item?.name ?? t("ars.ui.thing.pick")}
          note={item && formatItem(item)}
          onPress={() => openShop(({ ItemPicker }) => <ItemPicker onPick={setItem} />)}
        />
      )}
      {children}
      <TextArea label={t("ars.ui.thing.text")} value={text} onChange={setText} />
      {grid && <TextField label={t("ars.ui.thing.space")} placeholder="B2" value={space} onChange={setSpace} />}
      {grid && !at && <p className="text-muted">{spaceError ? t.tell(spaceError) : t("map.thing.nowhere")}</p>}
      <Toggle label={t("cast.startHidden")} note={t("ars.ui.thing.hidden")} value={hidden} onChange={setHidden} />
    </Dialog>
  );
}
