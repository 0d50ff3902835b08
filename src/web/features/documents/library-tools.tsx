import { BookmarkPlus } from "lucide-react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button } from "../../components/button.tsx";
import { showToast } from "../../components/toasts.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { AutosaveText } from "../table/autosave/autosave-text.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";

/**
 * Sends `command` to save an NPC or item to the library. With `itemName` it renders as an icon-only button, for lists.
 */
export function SaveToLibrary({ command, itemName }: { command: TableCommand; itemName?: string }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  return (
    <Button
      icon={BookmarkPlus}
      variant={itemName ? "quiet" : undefined}
      label={itemName && t("library.fileNamed", { name: itemName })}
      onPress={async () => (await send(command)) && showToast(createMessage("library.filed"))}
    >
      {itemName ? undefined : t("library.file")}
    </Button>
  );
}

export function PrivateNote({ characterId }: { characterId: string }) {
  const t = useTranslation();
  return <AutosaveText key={characterId} id={`privateNote/${characterId}`} label={t("note.label")} />;
}
