import { mergeDraft } from "../../../../../../../client/drafts/merge-draft.ts";
import type { Observable } from "../../../../../../../client/observable.ts";
import { type Door, getDoorId } from "../../../../../../../map/grid.ts";
import { hashJson } from "../../../../../../../util/hash-json.ts";
import { openDialog } from "../../../../../../../web/components/dialog/dialog.tsx";
import { DraftScope } from "../../../../../../../web/drafts/draft-scope.tsx";
import { NpcEditor } from "../../../../../../../web/features/binder/npc-editor.tsx";
import type { FieldsOf } from "../../../../rules/schemas.ts";
import { npcGroupAdapter } from "../../add-dialogs.tsx";
import type { SceneLayout } from "../operations/layout.ts";
import { parsePieceId } from "../operations/pieces.ts";
import { removeDoor } from "../operations/tools.ts";
import { TrapDialog } from "../trap-dialog.tsx";
import { DoorDialog } from "./door-dialog.tsx";
import type { EditorHandle } from "./settings-dialog.tsx";

function updateLayout(editor: Observable<EditorHandle>, getChanges: (layout: SceneLayout) => Partial<SceneLayout>) {
  const { layout, commitEdit } = editor.get();
  return commitEdit({ layout: { ...layout, ...getChanges(layout) } });
}

export function openDoorForm(editor: Observable<EditorHandle>, door: Door): void {
  const id = getDoorId(door);
  // Merged, since a player may open the door while its form is displayed.
  const saveDoor = (edited: Door) =>
    updateLayout(editor, ({ grid }) => {
      const doors = grid.doors?.map((other) =>
        getDoorId(other) === id ? mergeDraft(door, edited, other).value : other,
      );
      return { grid: { ...grid, doors } };
    });
  const wallUpDoor = () => updateLayout(editor, ({ grid }) => ({ grid: removeDoor(grid, door, true) }));
  void openDialog(
    <DraftScope id={`door/${id}`}>
      <DoorDialog door={door} onDone={saveDoor} onWallUp={wallUpDoor} />
    </DraftScope>,
  );
}

/** Opens the form of an NPC or a trap. Other things have theirs in the scene's form. */
export function openPieceForm(editor: Observable<EditorHandle>, pieceId: string): void {
  const { kind, index } = parsePieceId(pieceId);
  const { layout } = editor.get();
  const [group, thing] = kind === "npc" ? [layout.npcs?.[index]] : [undefined, layout.things?.[index]];
  const saveGroup = (edited: object) =>
    updateLayout(editor, ({ npcs }) => ({ npcs: npcs?.with(index, edited as FieldsOf<"addNpcs">) }));
  const saveTrap = (edited: FieldsOf<"addThing">) =>
    updateLayout(editor, ({ things }) => ({ things: things?.with(index, edited) }));
  const form = group ? (
    <NpcEditor adapter={npcGroupAdapter} group={group} isInScene onDone={saveGroup} />
  ) : (
    thing?.trap && <TrapDialog thing={thing} onDone={saveTrap} />
  );
  if (form) void openDialog(<DraftScope id={hashJson(group ?? thing)}>{form}</DraftScope>);
}
