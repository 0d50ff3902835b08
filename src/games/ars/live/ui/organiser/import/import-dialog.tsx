import "./import.css";
import { Download, FileSpreadsheet } from "lucide-react";
import { useMemo, useState } from "react";
import { isRefusal } from "../../../../../../engine/refusal.ts";
import { formatExcerpt } from "../../../../../../engine/validation/issues.ts";
import { listColumns } from "../../../../../../formats/roster/columns.ts";
import { detectLayouts, type Layout, selectDefaultLayouts } from "../../../../../../formats/roster/layout.ts";
import { type RosterGame, readRoster } from "../../../../../../formats/roster/read.ts";
import { readSpreadsheet, validateFileSize } from "../../../../../../formats/spreadsheet/read.ts";
import { createMessage, type Message } from "../../../../../../i18n/message.ts";
import { ROSTER_TERMS } from "../../../../../../i18n/roster-terms.ts";
import { Button } from "../../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { ErrorMessage } from "../../../../../../web/components/forms/error-messages.tsx";
import { CheckboxList } from "../../../../../../web/components/forms/fields.tsx";
import { FileButton } from "../../../../../../web/components/forms/file-button.tsx";
import { useSendCommand } from "../../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslatedContent, useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { useOrganiserAdapter } from "../../adapter.ts";
import { useLiveEvent } from "../../event-hooks.ts";
import { useExportCsv } from "../export-csv.ts";
import { useNotes, useRosterSecrets, useSignUpDetails } from "../roster-rows.ts";
import { ColumnMapping } from "./column-mapping.tsx";
import { importRows } from "./import-rows.ts";
import { type Decisions, planImport } from "./plan.ts";
import { ImportPreview, ImportProblems } from "./preview.tsx";
import { DeadRows, MatchQuestions } from "./questions.tsx";

interface OpenFile {
  file: File;
  game: RosterGame;
  layouts: Layout[];
  /** A CSV file's only sheet has the empty name. */
  selectedNames: string[];
}

const getSheetName = ({ sheet }: Layout) => sheet.name ?? "";
const listSelectedLayouts = ({ layouts, selectedNames }: OpenFile) =>
  layouts.filter((layout) => selectedNames.includes(getSheetName(layout)));

/** Parses the file in the browser. Nothing is sent to the server until the preview is accepted. */
export function ImportDialog() {
  const t = useTranslation();
  const [sendCommand, closeDialog, adapter, exportCsv, getNotes] = [
    useSendCommand(),
    useCloseDialog(),
    useOrganiserAdapter(),
    useExportCsv(),
    useNotes(),
  ];
  const [getSecrets, getDetails] = [useRosterSecrets(), useSignUpDetails()];
  const { options, characters } = useLiveEvent();
  const { items } = useTranslatedContent(adapter.blankDesign);
  const [openedFile, setOpenedFile] = useState<OpenFile>();
  const [error, setError] = useState<Message>();
  const [decisions, setDecisions] = useState<Decisions>({});
  const roster = useMemo(
    () =>
      openedFile ? readRoster(openedFile.game, listSelectedLayouts(openedFile), options) : { rows: [], problems: [] },
    [openedFile, options],
  );
  const cast = [...characters.values()].map((character) => ({
    ...character,
    notes: getNotes(character.id),
    secrets: getSecrets(character.id),
    details: getDetails(character.id),
  }));
  const { rows, problems } = planImport(adapter, cast, roster, decisions);

  /** Decisions refer to the rows as parsed, so any change of file, sheet or column discards them. */
  function updateFile(next: OpenFile | undefined) {
    setOpenedFile(next);
    setDecisions({});
  }
  async function openFile(file: File) {
    const [game, sheets] = await Promise.all([
      adapter.loadGame(),
      validateFileSize(file.size) ?? readSpreadsheet(new Uint8Array(await file.arrayBuffer())),
    ]);
    setError(isRefusal(sheets) ? sheets.refused : undefined);
    if (isRefusal(sheets)) return updateFile(undefined);
    const layouts = detectLayouts(adapter.roster, sheets);
    const selectedNames = selectDefaultLayouts(layouts).map(getSheetName);
    updateFile({ file, game: { characters: game.characters, roster: adapter.roster }, layouts, selectedNames });
  }

  const payloads = rows.filter(({ status }) => status !== "dead").map(({ payload }) => payload);
  const undecidedCount = rows.filter(({ status }) => status === "undecided").length;
  function getDisabledReason(): Message | undefined {
    if (openedFile?.selectedNames.length === 0) return createMessage("desk.import.chooseSheets");
    if (problems.some(({ columnKey }) => columnKey)) return createMessage("desk.import.chooseColumns");
    if (undecidedCount > 0) return createMessage("desk.import.decideFirst", { count: undecidedCount });
    return payloads.length === 0 ? createMessage("desk.import.nothing") : undefined;
  }
  const footer = (
    <Button
      variant="primary"
      disabledReason={getDisabledReason()}
      onPress={async () => (await importRows(sendCommand, payloads, items)) && closeDialog()}
    >
      {t("desk.import.confirm", { count: payloads.length })}
    </Button>
  );
  const headings = listColumns(adapter.roster).flatMap(({ headings: [heading], optional }) =>
    optional ? [] : [ROSTER_TERMS.toMessageParam(heading)],
  );
  return (
    <Dialog title={t("desk.import")} footer={footer} wide>
      <p>
        {t("desk.import.text", { headings: { list: headings } })} {adapter.hasExperience && t("desk.import.experience")}
      </p>
      <div className="row wrap">
        <FileButton icon={FileSpreadsheet} accept=".csv,.tsv,.txt,.xlsx" onPick={openFile}>
          {t("desk.import.file")}
        </FileButton>
        {openedFile ? (
          <strong>{openedFile.file.name}</strong>
        ) : (
          <Button variant="quiet" icon={Download} onPress={() => exportCsv([])}>
            {t("desk.import.blank")}
          </Button>
        )}
      </div>
      <ErrorMessage message={error} />
      {openedFile && <SheetSettings openedFile={openedFile} onChange={updateFile} />}
      <ImportProblems problems={problems.filter(({ columnKey }) => !columnKey)} />
      <MatchQuestions rows={rows} decisions={decisions} onChange={setDecisions} />
      <DeadRows rows={rows} decisions={decisions} onChange={setDecisions} />
      <ImportPreview rows={rows} />
    </Dialog>
  );
}

function SheetSettings({ openedFile, onChange }: { openedFile: OpenFile; onChange(openedFile: OpenFile): void }) {
  const t = useTranslation();
  const { file, layouts, selectedNames } = openedFile;
  return (
    <>
      {layouts.length > 1 && (
        <div className="import-sheets">
          <CheckboxList
            label={t("desk.import.sheets")}
            value={selectedNames}
            options={layouts.map((layout) => ({
              value: getSheetName(layout),
              title: getSheetName(layout),
              note: t("desk.import.sheetRows", {
                count: layout.body.length,
                first: formatExcerpt(layout.body[0]?.cells.filter(Boolean).join(", ") ?? ""),
              }),
            }))}
            onChange={(names) => onChange({ ...openedFile, selectedNames: names })}
          />
        </div>
      )}
      {listSelectedLayouts(openedFile).map((layout) => (
        <ColumnMapping
          key={`${file.name}/${file.lastModified}/${getSheetName(layout)}`}
          layout={layout}
          onChange={(next) => onChange({ ...openedFile, layouts: layouts.with(layouts.indexOf(layout), next) })}
        />
      ))}
    </>
  );
}
