import { EyeOff } from "lucide-react";
import { useCallback } from "react";
import type { LibraryItem, LibraryNpc } from "../../../../engine/documents/documents.ts";
import type { DocumentCommandOf } from "../../../../engine/documents/schemas.ts";
import type { Game } from "../../../../engine/game.ts";
import { type ResolvedEntry, resolveDuplicates } from "../../../../formats/list/duplicates.ts";
import type { ListFormatFactory } from "../../../../formats/list/library-formats.ts";
import { getColumnLabel } from "../../../../formats/list/line-values.ts";
import { readEntries } from "../../../../formats/list/read-entries.ts";
import type { ListLine } from "../../../../formats/list/structure.ts";
import { joinWithDots } from "../../../../i18n/message.ts";
import type { RowContent } from "../../../components/button.tsx";
import { Toggle } from "../../../components/forms/fields.tsx";
import { Disclosure } from "../../../components/layout.tsx";
import { useDraft } from "../../../drafts/use-draft.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useSendCommand } from "../../table/commands/command-hooks.tsx";
import { useViewFragments } from "../../table/session-context.ts";
import type { BinderAdapter } from "../binder-adapter.ts";
import { ForSaleField, useItemRowBuilder } from "../library/items.tsx";
import { CharacterThumbnail } from "../thumbnail.tsx";
import { PasteDialog } from "./paste-dialog.tsx";
import { useLibraryFormat } from "./use-library-format.ts";

type Entry = ResolvedEntry<LibraryItem & LibraryNpc>;

interface LibraryPasteDialogProps {
  kind: "item" | "npc";
  adapter: BinderAdapter;
  game: Game;
  createFormats: ListFormatFactory;
}

export function LibraryPasteDialog({ kind, adapter, game, createFormats }: LibraryPasteDialogProps) {
  const t = useTranslation();
  const send = useSendCommand<DocumentCommandOf<"fileEntries">>();
  const format = useLibraryFormat(kind, game, createFormats, kind === "npc" || !adapter.items?.renderPicture);
  const binderEntries = useViewFragments(kind === "item" ? "libraryItem" : "libraryNpc");
  const [areForSale, setForSale] = useDraft(`paste/${kind}/forSale`, true);
  const [shouldReplace, setShouldReplace] = useDraft(`paste/${kind}/replace`, false);
  const readLines = useCallback((text: string): ListLine<Entry>[] => readEntries(text, format), [format]);
  const ownEntries = binderEntries.filter(({ isDefault }) => !isDefault);

  /** A replaced entry keeps what its line does not state, and a secret item stays secret. */
  const buildFields = ({ design, icon, forSale, reward, existing }: Entry) => ({
    id: existing?.id,
    icon: existing?.icon ?? icon,
    ...(kind === "item"
      ? { item: design, forSale: forSale ?? (existing ? existing.forSale === true : areForSale) }
      : { character: design, portrait: existing?.portrait, reward: reward ?? existing?.reward }),
  });
  const addEntries = (entries: Entry[], draftKeys: string[]) =>
    send({ type: "fileEntries", [kind === "item" ? "items" : "npcs"]: entries.map(buildFields) }, { draftKeys });

  const { describeDesign } = adapter.useNpcTemplate();
  const buildItemRow = useItemRowBuilder(adapter);
  function buildRow(entry: Entry): RowContent {
    const { design } = entry;
    const fields = buildFields(entry);
    if ("forSale" in fields) {
      const secretMark = !fields.forSale && <EyeOff role="img" aria-label={t("list.secret")} />;
      return { ...buildItemRow({ design, icon: fields.icon }), after: secretMark };
    }
    const { background } = design as { background?: string };
    const details = t.tell(
      joinWithDots([...entry.details, background ?? "", entry.reward?.text ?? ""].filter(Boolean)),
    );
    return {
      before: <CharacterThumbnail entry={{ name: design.name, icon: fields.icon }} isNpc />,
      title: design.name,
      note: (
        <>
          {describeDesign(design)}
          {details && <span className="paste-details">{details}</span>}
        </>
      ),
    };
  }
  const renderOptions = (lines: ListLine<Entry>[]) => (
    <>
      {kind === "item" && <ForSaleField adapter={adapter} value={areForSale} onChange={setForSale} />}
      {(shouldReplace || lines.some((line) => line.kind === "issue" && line.issue.key === "list.nameTaken")) && (
        <Toggle label={t("list.replace")} value={shouldReplace} onChange={setShouldReplace} />
      )}
    </>
  );
  const help = (
    <Disclosure title={t("list.columns")}>
      <p className="text-muted">
        {[t("app.name"), ...format.columns.map((column) => getColumnLabel(column)[t.language])].join(", ")}
      </p>
    </Disclosure>
  );
  return (
    <PasteDialog
      kind={kind}
      example={format.examples[t.language]}
      readLines={readLines}
      reviseLines={(lines) => resolveDuplicates(lines, ownEntries, shouldReplace)}
      buildRow={buildRow}
      onAdd={addEntries}
      help={help}
      renderOptions={renderOptions}
    />
  );
}
