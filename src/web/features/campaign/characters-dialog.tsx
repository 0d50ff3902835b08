import { Download, Upload } from "lucide-react";
import { useState } from "react";
import { fetchCharacter, readCharacterFile } from "../../../client/api/campaigns.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import type { ParsedCharacter } from "../../../protocol/campaigns.ts";
import { Button, Row } from "../../components/button.tsx";
import { closeAllDialogs, Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { FileButton } from "../../components/forms/file-button.tsx";
import { SheetSections } from "../../components/sheet-sections.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { saveFile } from "../../platform/save-file.ts";
import { PlayerField } from "../cast/member-tools.tsx";
import { usePreviews, useSendCommand } from "../table/commands/command-hooks.tsx";
import { useTableSession, useViewFragments } from "../table/session-context.ts";

export function CharactersDialog() {
  const t = useTranslation();
  const { client, seat, isMagister, game } = useTableSession();
  const tokens = useViewFragments("token")
    .filter((token) => isMagister || isPlayedBy(token, seat))
    .sort((left, right) => Number(left.npc) - Number(right.npc));
  const [uploadError, setUploadError] = useState<{ file: string; issues: string[] }>();

  async function uploadCharacter(file: File) {
    const parsedCharacter = await readCharacterFile(client.key, file, t.language);
    setUploadError(undefined);
    if ("command" in parsedCharacter) return void openDialog(<ImportPreviewDialog parsedCharacter={parsedCharacter} />);
    setUploadError({
      file: file.name,
      issues: isRefusal(parsedCharacter) ? [t.tell(parsedCharacter.refused)] : parsedCharacter.problems,
    });
  }
  return (
    <Dialog title={t("character.title")}>
      <p>{t("character.text", { game: game.title })}</p>
      <FileButton icon={Upload} onPick={uploadCharacter}>
        {t("character.upload")}
      </FileButton>
      {uploadError && (
        <div className="card stack gap-small" role="alert">
          <h3>{t("character.problems", { file: uploadError.file })}</h3>
          {uploadError.issues.map((issue, index) => (
            <p key={index} className="text-error">
              {issue}
            </p>
          ))}
        </div>
      )}
      <ul className="stack gap-small">
        {tokens.map(({ id, name }) => (
          <li key={id} className="list-option">
            <Row title={name} />
            <Button
              icon={Download}
              label={t("character.download", { name })}
              onPress={async () => saveFile(`${name}.yaml`, await fetchCharacter(client.key, id, t.language))}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** Shows the parsed sheet and the result of a dry run against this table's rules, before the import is sent. */
function ImportPreviewDialog({
  parsedCharacter: { command, sections, leftOut },
}: {
  parsedCharacter: ParsedCharacter;
}) {
  const t = useTranslation();
  const send = useSendCommand();
  const { isMagister } = useTableSession();
  const [seat, setSeat] = useState<string | null>(null);
  const fullCommand = { ...command, seat: seat ?? undefined };
  const [preview] = usePreviews([fullCommand]);
  const refusalMessage = isRefusal(preview) ? preview.refused : undefined;
  const { name } = command.character;

  const footer = (
    <>
      {refusalMessage && (
        <p className="text-error" role="alert">
          {t.tell(refusalMessage)} {!isMagister && t("character.askMagister")}
        </p>
      )}
      <Button
        variant="primary"
        disabledReason={refusalMessage}
        onPress={async () => (await send(fullCommand)) && closeAllDialogs()}
      >
        <span className="truncate">{t("character.confirm", { name })}</span>
      </Button>
    </>
  );
  return (
    <Dialog title={name} footer={footer}>
      {isMagister && <PlayerField value={seat} onChange={setSeat} />}
      {leftOut && <p className="card">{t("character.leftOut")}</p>}
      {command.waive && <p className="card">{t("character.veteran")}</p>}
      <SheetSections sections={sections} />
    </Dialog>
  );
}
