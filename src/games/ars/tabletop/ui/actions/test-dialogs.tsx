import { Select } from "../../../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../../../web/components/layout.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Attitude } from "../../../attitudes.ts";
import type { RollRequestView } from "../../rules/view.ts";
import { type MeansSelection, useArsAdapter, useRulesetText } from "../adapter.ts";
import { useActionFields } from "../interaction-state.ts";
import { useScene, withActor } from "../view-hooks.ts";
import { useActionDraftId } from "./draft-id.ts";
import { RollDialog } from "./roll-dialog.tsx";
import { useAttackTargets } from "./targets.tsx";
import { AttitudeChoice, DistanceField, ReasonField } from "./test-fields.tsx";

export const TestDialog = withActor<{ attitude?: Attitude; selection?: MeansSelection }>(
  ({ actor, selection, ...props }) => {
    const t = useTranslation();
    const draftId = useActionDraftId("test", actor, { wish: selection, ...props });
    const [attitude, setAttitude] = useDraft(`${draftId}/attitude`, props.attitude ?? "corpus");
    const [reason, setReason] = useDraft(`${draftId}/reason`, "");
    const [spaces, setSpaces] = useDraft(`${draftId}/spaces`, 1);
    const [target, setTarget] = useDraft(`${draftId}/target`, "");
    const { grid } = useScene();
    const targets = useAttackTargets(actor);
    const command = {
      type: "test",
      ...useActionFields(actor).actionFields,
      attitude,
      reason: reason.trim() || undefined,
      target: target || undefined,
      distance: spaces,
    } as const;
    const extraFields = (
      <>
        <ReasonField value={reason} onChange={setReason} />
        <Disclosure title={t("ars.ui.aimed")}>
          {targets.length > 0 && (
            <Select
              label={t("ars.ui.aimedAt")}
              value={target}
              options={[
                { value: "", label: t("ars.ui.aimedAt.nothing") },
                ...targets.map(({ id, title }) => ({ value: id, label: title })),
              ]}
              onChange={setTarget}
            />
          )}
          {!(grid && target) && <DistanceField actor={actor} value={spaces} onChange={setSpaces} />}
        </Disclosure>
      </>
    );
    return (
      <RollDialog
        actor={actor}
        draftId={draftId}
        title={t("ars.ui.test")}
        ruleHeading="Tests"
        command={command}
        attitude={attitude}
        selection={selection}
        extraFields={extraFields}
        canBeSecret
      >
        <AttitudeChoice attitudes={actor.sheet} value={attitude} onChange={setAttitude} />
      </RollDialog>
    );
  },
);

export const SearchDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const draftId = useActionDraftId("search", actor);
  const formatText = useRulesetText();
  const step = useArsAdapter().ruleset.scale;
  return (
    <RollDialog
      actor={actor}
      draftId={draftId}
      title={t("ars.ui.search")}
      ruleHeading="Search"
      command={{ type: "search", ...useActionFields(actor).actionFields }}
      attitude="animus"
    >
      <p>{formatText("ars.ui.search.note", { step })}</p>
    </RollDialog>
  );
});

export const AnswerDialog = withActor<{ request: RollRequestView }>(({ actor, request }) => {
  const t = useTranslation();
  const draftId = useActionDraftId(`answer/${request.id}`, actor);
  const [attitude, setAttitude] = useDraft(`${draftId}/attitude`, request.attitude);
  const isContest = request.kind === "contest";
  return (
    <RollDialog
      actor={actor}
      draftId={draftId}
      title={t(isContest ? "ars.ui.contest" : "ars.ui.test")}
      ruleHeading={isContest ? "Contests" : "Tests"}
      command={{ type: "answer", who: actor.id, request: request.id, attitude }}
      attitude={attitude}
    >
      <p>{t.tell(request.text)}</p>
      {isContest && <AttitudeChoice attitudes={actor.sheet} value={attitude} onChange={setAttitude} />}
    </RollDialog>
  );
});
