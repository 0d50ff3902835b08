import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import type { LibraryNpc } from "../../../../engine/documents/documents.ts";
import { RowButton } from "../../../components/button.tsx";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { DraftScope } from "../../../drafts/draft-scope.tsx";
import type { Named } from "../../cast/character-template.ts";
import { toNpcGroup } from "../../cast/npc-library.ts";
import { sortByName } from "../../documents/sort-by-name.ts";
import { useSendCommand } from "../../table/commands/command-hooks.tsx";
import { useViewFragment, useViewFragments } from "../../table/session-context.ts";
import type { BinderAdapter } from "../binder-adapter.ts";
import { DocumentList } from "../document-list.tsx";
import { NpcEditor } from "../npc-editor.tsx";
import { CharacterThumbnail } from "../thumbnail.tsx";

export function NpcList({ adapter }: { adapter: BinderAdapter }) {
  const { describeDesign } = adapter.useNpcTemplate();
  return (
    <DocumentList
      kind="npc"
      documents={sortByName(useViewFragments("libraryNpc"))}
      renderRow={(entry) => (
        <RowButton
          before={<CharacterThumbnail entry={entry} isNpc />}
          title={entry.name}
          note={describeDesign(entry.design)}
          onPress={() => void openDialog(<LibraryNpcEditor adapter={adapter} entry={entry} />)}
        />
      )}
    />
  );
}

export function LibraryNpcEditor({ adapter, ...props }: { adapter: BinderAdapter; entry?: LibraryNpc<Named> }) {
  const entry = useViewFragment(`libraryNpc/${props.entry?.id}`) ?? props.entry;
  const send = useSendCommand<TableCommand>();
  return (
    <DraftScope id={`libraryNpc/${entry?.id ?? "new"}`}>
      <NpcEditor
        adapter={adapter}
        group={entry && toNpcGroup(entry)}
        onDone={({ character, portrait, icon, reward }) =>
          send({ type: "fileNpc", id: entry?.id, character: { ...character }, portrait, icon, reward })
        }
      />
    </DraftScope>
  );
}
