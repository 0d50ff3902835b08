import { ArrowLeft, PackageOpen } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { WorldCast } from "../../../../engine/packs/cast.ts";
import type { Message } from "../../../../i18n/message.ts";
import { IssueList } from "../../../components/forms/error-messages.tsx";
import { Select } from "../../../components/forms/fields.tsx";
import { FileButton } from "../../../components/forms/file-button.tsx";
import { loadCatalogues } from "../../../i18n/language.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useShippedPacks } from "../../packs/use-shipped-packs.ts";
import { isLabFailure, useLabWorker } from "../use-lab-worker.ts";
import type { PrivateWorld } from "./worlds.ts";

interface WorldFieldProps {
  game: string;
  /** The id of the selected shipped pack, or undefined for `privateWorld`. */
  packId: string | undefined;
  privateWorld: PrivateWorld | undefined;
  onSelectPack(id: string): unknown;
  onOpenFile(world: WorldCast): unknown;
}

/** Selects the world whose characters the lab offers: one of the game's shipped packs, or a pack file. */
export function WorldField({ game, packId = "", privateWorld, onSelectPack, onOpenFile }: WorldFieldProps) {
  const t = useTranslation();
  const labWorker = useLabWorker();
  const [issues, setIssues] = useState<Message[]>([]);
  const options = useShippedPacks(game).packs.map(({ id, name }) => ({ value: id, label: name }));
  if (privateWorld) options.unshift({ value: "", label: privateWorld.name });

  async function openFile(file: File) {
    const [result] = await Promise.all([labWorker?.readPackCast(file, t.language), loadCatalogues("packFile")]);
    setIssues(isLabFailure(result) ? result.issues : []);
    if (result && !isLabFailure(result)) await onOpenFile(result);
  }
  function selectPack(id: string) {
    setIssues([]);
    if (id) onSelectPack(id);
  }
  return (
    <>
      <div className="lab-world">
        <Select label={t("lab.world")} value={packId} options={options} onChange={selectPack} />
        <FileButton icon={PackageOpen} accept=".zip,.yaml,.yml" onPick={openFile}>
          {t("lab.world.file")}
        </FileButton>
      </div>
      <IssueList issues={issues} />
    </>
  );
}

/** Replaces the choice of a game and a world while the lab holds those of a table. */
export function TableWorldHeader({ name, tablePath }: { name: string; tablePath: string }) {
  const t = useTranslation();
  return (
    <div className="row">
      <p className="grow text-muted">{t("lab.world.table", { name })}</p>
      <Link className="button" href={tablePath}>
        <ArrowLeft aria-hidden />
        {t("lab.world.back")}
      </Link>
    </div>
  );
}
