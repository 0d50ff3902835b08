import { Pencil } from "lucide-react";
import { createMessage, formatSigned } from "../../../../i18n/message.ts";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Toggle } from "../../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../../web/components/layout.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { describeScore } from "../../rules/narration/breakdown.ts";
import { getDefaultBase, listAttributes, listSortedBases, removeByName, type Term } from "../../rules/options.ts";
import type { CommandOf } from "../../rules/schemas.ts";
import { VERDICTS } from "../../rules/state.ts";
import type { PanelView } from "../../rules/view.ts";
import { Attempt } from "../attempt.tsx";
import { SuitSign } from "../cards/playing-card.tsx";
import { Chip, Chips } from "../chips.tsx";
import { ForecastSummary } from "../forecast-summary.tsx";
import { filterNamedRows, TermRowEditor } from "../row-editor.tsx";
import { createOpenPanelDialog, useArcOptions, useFinalCommand, useForecast } from "../view-hooks.ts";
import { AmendDialog } from "./amend-dialog.tsx";
import { SceneFactors } from "./factors.tsx";
import { OppositionFields } from "./opposition.tsx";
import { getTargetDraftId, useRulingDraft } from "./ruling-draft.ts";

export const RuleDialog = createOpenPanelDialog(({ actor: panel }) => <RuleForm panel={panel} />);

function RuleForm({ panel }: { panel: PanelView }) {
  const t = useTranslation();
  const sendCommand = useFinalCommand();
  const gameOptions = useArcOptions();
  const {
    base = getDefaultBase(gameOptions).name,
    factors: tickedFactors,
    attribute,
    secret,
    opposition,
    setOpposition,
    updateDraft,
  } = useRulingDraft(panel);
  const [customFactors, setCustomFactors] = useDraft<Term[]>(`ruling/${panel.id}>written`, []);
  const [excludedParts, setExcludedParts] = useDraft<Term[]>(`${getTargetDraftId(panel)}/leftOut`, []);
  const [waive, setWaive] = useDraft(`ruling/${panel.id}>waive`, false);
  const factors = [...tickedFactors.map((name) => ({ name })), ...filterNamedRows(customFactors)];
  const without = excludedParts.map(({ name }) => name);
  const command = {
    type: "rule",
    panel: panel.id,
    base,
    factors,
    without,
    ...opposition,
    attribute,
    secret,
    waive,
  } as const;
  const prediction = useForecast(command);
  // Previewed separately, so that the form's layout is stable while the ruling itself would be refused.
  const attributes = listAttributes(gameOptions);
  const baseline = useForecast({
    type: "rule",
    panel: panel.id,
    opponent: opposition.opponent,
    attribute: attributes[0]?.name,
    waive: true,
  }).forecast?.ruling;
  const automaticParts = baseline?.parts.filter(({ kind }) => kind !== "base" && kind !== "opponent") ?? [];
  const { ruling } = prediction.forecast ?? {};
  const { randomiser } = gameOptions;
  const outcomeText =
    ruling &&
    createMessage("arc.ui.outlook", {
      margin: formatSigned(ruling.margin),
      grade: createMessage(`arc.grade.${ruling.grade}`),
      randomiser,
    });

  const footer = (
    <>
      <ForecastSummary {...prediction} detail={outcomeText} />
      <div className="row">
        <Toggle
          label={t("arc.ui.secret")}
          value={secret}
          onChange={(isChecked) => updateDraft({ secret: isChecked })}
        />
        <Button variant="primary" className="grow" onPress={() => sendCommand(command)}>
          {t("arc.ui.rule", { randomiser })}
        </Button>
      </div>
    </>
  );
  return (
    <Dialog title={t("arc.ui.ruling")} aside={<RuleLink heading="The ruling" />} footer={footer} wide>
      <div className="card stack gap-small">
        <div className="row">
          <Attempt panel={panel} />
          <Button icon={Pencil} onPress={() => void openDialog(<AmendDialog characterId={panel.id} />)}>
            {t("arc.ui.amend")}
          </Button>
        </div>
        <p className="text-muted">{t.tell(describeScore(panel))}</p>
      </div>
      {panel.whyNotRule && (
        <Toggle label={t("arc.ui.waive")} note={t.tell(panel.whyNotRule)} value={waive} onChange={setWaive} />
      )}
      <Decrees panel={panel.id} secret={secret} waive={waive} />
      <SegmentedControl
        label={t("arc.ui.base")}
        options={listSortedBases(gameOptions).map(({ name, value }) => ({
          value: name,
          label: `${name} ${formatSigned(value)}`,
        }))}
        value={base}
        onChange={(name) => updateDraft({ base: name })}
      />
      {randomiser === "cards" && (
        <SegmentedControl
          label={t("arc.ui.attribute")}
          options={attributes.map(({ name, suit }) => ({
            value: name,
            label: (
              <>
                {name} <SuitSign suit={suit} />
              </>
            ),
          }))}
          value={attribute ?? ruling?.attribute?.name}
          onChange={(name) => updateDraft({ attribute: name })}
        />
      )}
      <OppositionFields
        panel={panel}
        defaultOpponentId={baseline?.opponent?.id}
        value={opposition}
        onChange={(nextOpposition) => {
          if (!nextOpposition.opposing) setExcludedParts([]);
          setOpposition(nextOpposition);
        }}
      />
      <Chips label={t("arc.ui.factors")}>
        {automaticParts.map((part) => {
          const isChecked = !without.includes(part.name);
          const togglePart = () =>
            setExcludedParts(isChecked ? [...excludedParts, part] : removeByName(excludedParts, part.name));
          return (
            <Chip
              key={part.kind + part.name}
              name={part.name}
              sign={formatSigned(part.value)}
              isChecked={isChecked}
              onPress={togglePart}
            />
          );
        })}
        <SceneFactors value={tickedFactors} onChange={(names) => updateDraft({ factors: names })} />
      </Chips>
      <TermRowEditor
        label={t("arc.ui.factor")}
        rows={customFactors}
        blankRow={{ name: "", value: 1 }}
        onChange={setCustomFactors}
      />
    </Dialog>
  );
}

function Decrees(fields: Pick<CommandOf<"decree">, "panel" | "secret" | "waive">) {
  const t = useTranslation();
  const sendCommand = useFinalCommand();
  const [critical, setCritical] = useDraft(`ruling/${fields.panel}>critical`, false);
  return (
    <Disclosure title={t("arc.ui.decree")}>
      <div className="auto-grid">
        {VERDICTS.map((verdict) => (
          <Button key={verdict} onPress={() => sendCommand({ type: "decree", verdict, critical, ...fields })}>
            {t(`arc.ui.verdict.${verdict}`)}
          </Button>
        ))}
      </div>
      <Toggle label={t("arc.ui.critical")} value={critical} onChange={setCritical} />
    </Disclosure>
  );
}
