import { useState } from "react";
import { useSendAndClose } from "../../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import type { CharacterView } from "../../../rules/view.ts";
import { useDeskAdapter } from "../../adapter.ts";
import { useLiveEvent } from "../../event-hooks.ts";
import { SelectionDialog } from "../selection-dialog.tsx";
import { compareSignUp } from "./changes.ts";
import { NamesakeWarning, type Review, SignUpDetails } from "./sign-up-details.tsx";
import { useApprovalQueue, useNamesakeCheck } from "./use-sign-ups.ts";

/** The approval queue: unapproved characters, and the sign-ups that wait. */
export function ApproveDialog() {
  const t = useTranslation();
  const [sendCommand, queue] = [useSendAndClose(), useApprovalQueue()];
  const [{ ruleset }, event] = [useDeskAdapter(), useLiveEvent()];
  const hasNamesake = useNamesakeCheck(queue.signUps);
  // A row's id includes its version, so a version that arrives while the dialog is open is not selected.
  const reviews = new Map(
    queue.signUps.map((row): [string, Review] => {
      const hasEntries = row.target !== undefined && event.listRecent(row.target.id).length > 0;
      return [`${row.signUp.id}/${row.signUp.version}`, { ...row, ...compareSignUp(row, hasEntries), hasEntries }];
    }),
  );
  const [initialIds] = useState(() => new Set(reviews.keys()));
  const signUpCandidates = [...reviews].map(([id, { after }]): CharacterView => {
    const { character: build, player } = after;
    return { id, code: "", approved: false, player, build, condition: ruleset.createCondition(build) };
  });
  function approveSelected(ids: string[]) {
    const signUps = ids
      .flatMap((id) => reviews.get(id) ?? [])
      .map(({ signUp: { id, version }, target }) => ({ id, version, who: target?.id }));
    return sendCommand({ type: "approve", who: ids.filter((id) => !reviews.has(id)), signUps });
  }
  function renderDetails({ id, build: { name } }: CharacterView) {
    const review = reviews.get(id);
    if (review) return <SignUpDetails review={review} isNew={!initialIds.has(id)} hasNamesake={hasNamesake(name)} />;
    return <div className="sign-up-review">{hasNamesake(name) && <NamesakeWarning name={name} />}</div>;
  }
  return (
    <SelectionDialog
      title={t("desk.task.approve")}
      draftId="approve"
      characters={[...signUpCandidates, ...queue.characters]}
      emptyText={t("desk.approve.empty")}
      showsBackground
      renderDetails={renderDetails}
      formatActionLabel={(count) => t("desk.approve.confirm", { count })}
      onDone={approveSelected}
    />
  );
}
