import { FileArchive, FilePlus2, Upload } from "lucide-react";
import type { ShippedPackInfo } from "../../../protocol/packs.ts";
import { RadioList } from "../../components/forms/fields.tsx";
import { FileButton } from "../../components/forms/file-button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { buildPackRow, PACK_FILE_TYPES, PackEmblem } from "./pack-row.tsx";

export type WorldChoice = "default" | "empty" | "file" | `pack/${string}`;

interface WorldFieldProps {
  packs: readonly ShippedPackInfo[];
  value: WorldChoice;
  onChange(value: WorldChoice): void;
  file: File | undefined;
  onPickFile(file: File): void;
}

export const toWorldChoice = ({ id, isDefault }: ShippedPackInfo): WorldChoice =>
  isDefault ? "default" : `pack/${id}`;

/** Chooses a new table's world. The default one is offered even while `packs` has not loaded. */
export function WorldField({ packs, value, onChange, file, onPickFile }: WorldFieldProps) {
  const t = useTranslation();
  const buildOption = (pack: ShippedPackInfo) => ({ value: toWorldChoice(pack), ...buildPackRow(pack) });
  const packOptions = packs.filter(({ isAdventure }) => !isAdventure).map(buildOption);
  const adventureOptions = packs.filter(({ isAdventure }) => isAdventure).map(buildOption);
  const defaultOption = { value: "default", before: <PackEmblem />, title: t("newTable.standard") } as const;
  return (
    <>
      <RadioList<WorldChoice>
        label={t("newTable.world")}
        value={value}
        onChange={onChange}
        options={[
          ...(packs.length > 0 ? packOptions : [defaultOption]),
          {
            value: "empty",
            before: <PackEmblem fallback={FilePlus2} />,
            title: t("newTable.empty"),
            note: t("newTable.empty.note"),
          },
          {
            value: "file",
            before: <PackEmblem fallback={FileArchive} />,
            title: t("pack.file"),
            note: file?.name ?? t("pack.file.note"),
          },
        ]}
      />
      {value === "file" && (
        <div ref={scrollIntoView} className="stack">
          <FileButton icon={Upload} accept={PACK_FILE_TYPES} onPick={onPickFile}>
            {t(file ? "pack.file.change" : "pack.file.choose")}
          </FileButton>
        </div>
      )}
      {adventureOptions.length > 0 && (
        <RadioList<WorldChoice>
          label={t("newTable.adventures")}
          value={value}
          onChange={onChange}
          options={adventureOptions}
        />
      )}
    </>
  );
}

const scrollIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: "nearest" });
