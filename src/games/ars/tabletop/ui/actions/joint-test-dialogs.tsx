import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Attitude } from "../../../attitudes.ts";
import { useActionFields } from "../interaction-state.ts";
import { Face } from "../token.tsx";
import { useHelpableTests, useTokens, withActor } from "../view-hooks.ts";
import { useActionDraftId } from "./draft-id.ts";
import { RollDialog } from "./roll-dialog.tsx";
import { type TargetOption, useOtherTargets } from "./targets.tsx";
import { AttitudeChoice } from "./test-fields.tsx";

export const ContestDialog = withActor<{ against?: string }>(({ actor, against }) => {
  const t = useTranslation();
  const draftId = useActionDraftId("contest", actor, { against });
  const [attitude, setAttitude] = useDraft<Attitude>(`${draftId}/attitude`, "corpus");
  return (
    <RollDialog
      actor={actor}
      draftId={draftId}
      title={t("ars.ui.contest")}
      ruleHeading="Contests"
      command={{ type: "contest", ...useActionFields(actor).actionFields, attitude }}
      attitude={attitude}
      targets={{
        label: t("ars.ui.against"),
        field: "against",
        options: useOtherTargets(actor, "foes"),
        initialId: against,
      }}
      asksDistance
      canBeSecret
    >
      <AttitudeChoice attitudes={actor.sheet} value={attitude} onChange={setAttitude} />
    </RollDialog>
  );
});

export const HelpDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const draftId = useActionDraftId("help", actor);
  const tokens = useTokens();
  const helpableTests = useHelpableTests(actor.token).reverse();
  const [attitude, setAttitude] = useDraft(`${draftId}/attitude`, helpableTests[0]?.attitude ?? "corpus");
  const options = helpableTests.map(({ id, who, text, result }): TargetOption => {
    const token = tokens.find((candidate) => candidate.id === who);
    return {
      id,
      title: t.tell(text),
      note: t.tell(result),
      before: token && <Face token={token} />,
    };
  });
  return (
    <RollDialog
      actor={actor}
      draftId={draftId}
      title={t("ars.ui.help")}
      ruleHeading="Help"
      command={{ type: "help", ...useActionFields(actor).actionFields, attitude }}
      attitude={attitude}
      targets={{ label: t("ars.ui.help.which"), field: "test", options }}
      asksDistance
    >
      <AttitudeChoice attitudes={actor.sheet} value={attitude} onChange={setAttitude} />
    </RollDialog>
  );
});
