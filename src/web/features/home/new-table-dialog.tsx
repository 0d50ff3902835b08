import { useState } from "react";
import { createTableFromPack } from "../../../client/api/packs.ts";
import { createTable } from "../../../client/api/tables.ts";
import { createRefusal, isRefusal, type Refusal } from "../../../engine/refusal.ts";
import type { GameManifest } from "../../../games/manifest.ts";
import type { PackProblems } from "../../../protocol/packs.ts";
import { usePress } from "../../components/button.tsx";
import { Dialog, useSubmitDialog } from "../../components/dialog/dialog.tsx";
import { SegmentedControl, TextField } from "../../components/forms/fields.tsx";
import { Form } from "../../components/layout.tsx";
import { useDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { getAccentStyle } from "../../platform/use-page-metadata.ts";
import { ProblemList } from "../packs/problem-list.tsx";
import { useShippedPacks } from "../packs/use-shipped-packs.ts";
import { toWorldChoice, type WorldChoice, WorldField } from "../packs/world-field.tsx";
import { enterSeat } from "./enter-seat.ts";

export function NewTableDialog({ game }: { game: GameManifest }) {
  const t = useTranslation();
  const submitDialog = useSubmitDialog();
  const [name, setName] = useDraft(`new-table/${game.id}`, "");
  const [world, setWorld] = useDraft<WorldChoice>(`new-table/${game.id}/world`, "default");
  const [chosenOptions, setChosenOptions] = useDraft<Record<string, string>>(`new-table/${game.id}/options`, {});
  const [file, setFile] = useState<File>();
  const [failure, setFailure] = useState<PackProblems | Refusal>();
  const { packs } = useShippedPacks(game.id);
  const packOptions = packs.find((pack) => toWorldChoice(pack) === world)?.options ?? {};
  const messageParams = { game: game.title, isLive: Boolean(game.isLive) };
  const defaultName = t("home.defaultName", messageParams);

  async function requestTable() {
    const options = Object.entries(chosenOptions).filter(([key]) => !(key in packOptions));
    const request = {
      game: game.id,
      name: name.trim() || defaultName,
      language: t.language,
      options: options.length > 0 ? Object.fromEntries(options) : undefined,
    };
    if (world === "file") return file ? createTableFromPack(request, file) : createRefusal("pack.file.missing");
    if (world === "default") return createTable(request);
    return createTable({ ...request, pack: world === "empty" ? null : world.replace("pack/", "") });
  }

  async function handleCreate() {
    setFailure(undefined);
    const result = await requestTable();
    if (isRefusal(result) || "problems" in result) setFailure(result);
    else enterSeat(result);
    return "key" in result;
  }

  const createPress = usePress({ onPress: () => submitDialog(handleCreate) });
  const footer = (
    <button type="button" className="button primary accented" style={getAccentStyle(game)} {...createPress}>
      {t("home.open", messageParams)}
    </button>
  );
  return (
    <Dialog title={t("home.newTable", messageParams)} footer={footer}>
      <div className="accented stack" style={getAccentStyle(game)}>
        <Form className="stack" onSubmit={createPress.onClick}>
          <TextField
            label={t(game.isLive ? "app.name" : "settings.name")}
            placeholder={defaultName}
            value={name}
            onChange={setName}
          />
          {game.creationOptions?.map((option) => (
            <OptionField
              key={option.key}
              option={option}
              packValue={packOptions[option.key]}
              value={chosenOptions[option.key] ?? (world === "file" ? undefined : option.choices[0]?.value)}
              onChange={(value) => setChosenOptions({ ...chosenOptions, [option.key]: value })}
            />
          ))}
          {game.defaultPack && (
            <WorldField
              packs={packs}
              value={world}
              onChange={(choice) => {
                setWorld(choice);
                setFailure(undefined);
              }}
              file={file}
              onPickFile={(pickedFile) => {
                setFile(pickedFile);
                setFailure(undefined);
              }}
            />
          )}
        </Form>
        {failure && <ProblemList failure={failure} />}
      </div>
    </Dialog>
  );
}

interface OptionFieldProps {
  option: NonNullable<GameManifest["creationOptions"]>[number];
  /** The value that the chosen world states, which is then the only choice. */
  packValue: unknown;
  /** Undefined leaves the choice to the pack's file. */
  value: string | undefined;
  onChange(value: string): void;
}

function OptionField({ option, packValue, value, onChange }: OptionFieldProps) {
  const t = useTranslation();
  const choices = option.choices.filter((choice) => packValue === undefined || choice.value === packValue);
  const selected = choices.find((choice) => choice.value === (packValue ?? value));
  const note = packValue === undefined ? (selected?.note ?? "newTable.fromFile") : "newTable.fixed";
  return (
    <div className="stack gap-small">
      <SegmentedControl
        label={t(option.label)}
        value={selected?.value}
        options={choices.map((choice) => ({ value: choice.value, label: t(choice.label) }))}
        onChange={onChange}
      />
      <p className="text-muted creation-note">{t(note)}</p>
    </div>
  );
}
