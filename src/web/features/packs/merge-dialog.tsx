import { Fragment, useState } from "react";
import { applyMerge } from "../../../client/api/packs.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { createMessage } from "../../../i18n/message.ts";
import type { MergeSummary, PackProblems } from "../../../protocol/packs.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, useSubmitDialog } from "../../components/dialog/dialog.tsx";
import { Section } from "../../components/layout.tsx";
import { showToast } from "../../components/toasts.tsx";
import { useDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useTableSession } from "../table/session-context.ts";
import { ConflictList, getResolution, type Resolutions } from "./conflict-list.tsx";
import { ProblemList } from "./problem-list.tsx";

const MAX_LISTED_NAMES = 6;

/** A shipped pack's id, or a file. */
export interface PackChoice {
  pack?: string;
  file?: File;
}

interface MergeDialogProps {
  source: PackChoice;
  /** The outcome if every conflict keeps the table's version. */
  preview: MergeSummary;
  onImport(): void;
}

export function MergeDialog({ source, preview, onImport }: MergeDialogProps) {
  const t = useTranslation();
  const submitDialog = useSubmitDialog();
  const { client } = useTableSession();
  const { name, added, conflicts, identicalCount, dropsDefaults } = preview;
  const [resolutions, setResolutions] = useDraft<Resolutions>(`pack-import/${name}`, {});
  const [failure, setFailure] = useState<PackProblems | Refusal>(preview);
  // Only the conflicts on display are named, so one that has arisen since the preview keeps the table's version.
  const choices = conflicts.map((conflict) => [conflict.key, getResolution(resolutions, conflict)] as const);
  const hasChanges = preview.hasChanges || choices.some(([, resolution]) => resolution !== "keep");

  async function importPack() {
    const request = { pack: source.pack, choices: { byKey: Object.fromEntries(choices) }, language: t.language };
    const result = await applyMerge(client.key, request, source.file);
    if (isRefusal(result) || result.problems.length > 0) {
      setFailure(result);
      return false;
    }
    onImport();
    showToast(createMessage("pack.import.done", { name }));
    return true;
  }

  const footer = (
    <Button
      variant="primary"
      disabledReason={hasChanges ? undefined : createMessage("pack.import.nothing")}
      onPress={() => submitDialog(importPack)}
    >
      {t("pack.import.confirm")}
    </Button>
  );
  if (!hasChanges && conflicts.length === 0)
    return (
      <Dialog title={name}>
        <p>{t("pack.import.same")}</p>
      </Dialog>
    );
  return (
    <Dialog title={name} footer={footer}>
      <ProblemList failure={failure} />
      {conflicts.length > 0 && <ConflictList conflicts={conflicts} value={resolutions} onChange={setResolutions} />}
      {added.length > 0 && <Additions added={added} />}
      {dropsDefaults && <p>{t("pack.import.dropsDefaults")}</p>}
      <p className="text-muted">
        {identicalCount > 0 && t("pack.import.identical", { count: identicalCount })} {t("pack.import.noUndo")}
      </p>
    </Dialog>
  );
}

function Additions({ added }: Pick<MergeSummary, "added">) {
  const t = useTranslation();
  function formatNames(names: string[]): string {
    if (names.length <= MAX_LISTED_NAMES) return names.join(", ");
    const listedNames = names.slice(0, MAX_LISTED_NAMES - 1);
    return t("pack.import.more", { names: listedNames.join(", "), count: names.length - listedNames.length });
  }
  return (
    <Section title={t("pack.import.added")}>
      <dl className="card pack-contents">
        {added.map(({ kind, names }) => (
          <Fragment key={kind}>
            <dt>{t("pack.kinds", { kind })}</dt>
            <dd>{formatNames(names)}</dd>
          </Fragment>
        ))}
      </dl>
    </Section>
  );
}
