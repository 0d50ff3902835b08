import { useState } from "react";
import { generateRandomId } from "../../../client/random-id.ts";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { createMessage } from "../../../i18n/message.ts";
import { useEditDraft } from "../../drafts/use-draft.ts";
import { useSendAndClose } from "../table/commands/command-hooks.tsx";
import { useViewFragment } from "../table/session-context.ts";

const FRAGMENT_KINDS = { scene: "prepared", handout: "handout", rollTable: "rollTable", counter: "counter" } as const;

/**
 * The draft of a binder document. It is stored on this device until saved, so it survives closing the dialog or
 * reloading.
 */
export function useDocumentDraft<BinderDocument extends { id: string }>(
  kind: keyof typeof FRAGMENT_KINDS,
  initialDocument: BinderDocument | undefined,
  emptyDocument: Omit<BinderDocument, "id">,
) {
  const save = useSendAndClose<TableCommand>();
  // The schema leaves out the game's own fields of a prepared scene, which `BinderDocument` has.
  const savedDocument =
    (useViewFragment(`${FRAGMENT_KINDS[kind]}/${initialDocument?.id}`) as BinderDocument | undefined) ??
    initialDocument;
  const [newId] = useState(generateRandomId);
  const [draft, setDraft] = useEditDraft(
    `binder/${kind}/${savedDocument?.id ?? "new"}`,
    savedDocument ?? (emptyDocument as BinderDocument),
  );
  const draftDocument = { ...draft, id: draft.id ?? newId };
  return {
    draft: draftDocument,
    updateDraft: (changes: Partial<BinderDocument>) => setDraft({ ...draftDocument, ...changes }),
    save,
  };
}

export const validateName = (name = "") => (name.trim() ? undefined : createMessage("binder.needName"));
