import { Ban, BookCheck, BookX, Check, EyeOff, Feather, SlidersHorizontal, X } from "lucide-react";
import { isRefusal } from "../../../../engine/refusal.ts";
import { formatNumber, formatSigned } from "../../../../i18n/message.ts";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { usePreviews } from "../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { findFirstTickedAttribute, listAttributes, listSortedBases } from "../../rules/options.ts";
import { isSuccess } from "../../rules/scoring.ts";
import { VERDICTS } from "../../rules/state.ts";
import type { Forecast, PanelView } from "../../rules/view.ts";
import { NO_TICKS, TickField } from "../acting/tick-field.tsx";
import { Attempt } from "../attempt.tsx";
import { SuitSign } from "../cards/playing-card.tsx";
import { useArcOptions, useCommand } from "../view-hooks.ts";
import { SceneFactors } from "./factors.tsx";
import { RuleDialog } from "./rule-dialog.tsx";
import { useRulingDraft } from "./ruling-draft.ts";

/** The kinds of difficulty part that apply without being ticked. */
const AUTOMATIC_PART_KINDS = ["aim", "importance", "opening"];

const VERDICT_ICONS = { mustSucceed: BookCheck, mustFail: BookX, trivial: Feather, impossible: Ban };

/**
 * Gives a ruling in one tap, with the verdicts first as in the rules. If a player's defence is pending, a difficulty
 * opens the full form instead.
 */
export function QuickRuling({ panel }: { panel: PanelView }) {
  const t = useTranslation();
  const sendCommand = useCommand();
  const gameOptions = useArcOptions();
  const difficulties = listSortedBases(gameOptions);
  const needsAttribute = gameOptions.randomiser === "cards" && !findFirstTickedAttribute(gameOptions, panel.ticks);
  const { secret, factors, updateDraft, ownResister, awaitsPlayer, draftKeys, ...draft } = useRulingDraft(panel);
  const attribute = needsAttribute ? draft.attribute : undefined;
  const { id } = panel;
  const opposingTicks = (draft.opposition.opponent === ownResister?.id && draft.opposition.opposing) || NO_TICKS;
  const opposition = ownResister ? { opponent: ownResister.id, opposing: opposingTicks } : {};
  const commonFields = { panel: id, secret, attribute, factors: factors.map((name) => ({ name })), ...opposition };
  const rulings = difficulties.map(({ name: base }) => ({ type: "rule", base, ...commonFields }) as const);
  const previews = usePreviews<Forecast>(rulings);
  const predictions = previews.map((preview) => (isRefusal(preview) ? undefined : preview?.forecast?.ruling));
  const automaticParts =
    predictions[0]?.parts.filter(({ kind, value }) => AUTOMATIC_PART_KINDS.includes(kind) && value !== 0) ?? [];
  const partLabels = automaticParts.map(({ name, value }) => `${name}\u00a0${formatSigned(value)}`);
  function openFullForm(base?: string) {
    if (base) updateDraft({ base });
    void openDialog(<RuleDialog characterId={id} />);
  }
  return (
    <div className="card prompt-card stack arc-quick">
      <div className="row">
        <Attempt panel={panel} note={t("arc.ui.counted", { count: partLabels.length, parts: { list: partLabels } })} />
        <span className="stat-value wide-only">
          {t("arc.ui.tally", { score: formatNumber(panel.score), difficulty: "none" })}
        </span>
        <Button
          icon={EyeOff}
          label={t("arc.ui.secret")}
          pressed={secret}
          onPress={() => updateDraft({ secret: !secret })}
        />
        <Button icon={SlidersHorizontal} label={t("arc.ui.more")} onPress={() => openFullForm()} />
      </div>
      <div className="arc-bases arc-verdicts">
        {VERDICTS.map((verdict) => (
          <Button
            key={verdict}
            icon={VERDICT_ICONS[verdict]}
            onPress={() => sendCommand({ type: "decree", panel: id, verdict, secret }, { draftKeys })}
          >
            {t(`arc.ui.verdict.${verdict}`)}
          </Button>
        ))}
      </div>
      <div className="arc-modifiers">
        {ownResister && (
          <TickField
            label={t("arc.ui.theirTicks", { who: ownResister.token.name })}
            actor={ownResister}
            value={opposingTicks}
            onChange={(opposing) => draft.setOpposition({ opponent: ownResister.id, opposing })}
          />
        )}
        <div className="arc-chips">
          <SceneFactors value={factors} onChange={(names) => updateDraft({ factors: names })} />
        </div>
      </div>
      {needsAttribute && <AttributePicker value={attribute} onChange={(name) => updateDraft({ attribute: name })} />}
      <div className="arc-bases">
        {rulings.map((ruling, index) => {
          const grade = awaitsPlayer ? undefined : predictions[index]?.grade;
          return (
            <Button
              key={ruling.base}
              onPress={() => (awaitsPlayer ? openFullForm(ruling.base) : sendCommand(ruling, { draftKeys }))}
            >
              <b data-succeeds={grade && isSuccess(grade)}>
                {formatSigned(difficulties[index]?.value ?? 0)}
                {grade && (isSuccess(grade) ? <Check aria-hidden /> : <X aria-hidden />)}
              </b>
              <span>{ruling.base}</span>
            </Button>
          );
        })}
      </div>
    </div>
  );
}

function AttributePicker({ value, onChange }: { value: string | undefined; onChange(name: string): void }) {
  const t = useTranslation();
  return (
    <fieldset className="arc-bases" aria-label={t("arc.ui.attribute")}>
      {listAttributes(useArcOptions()).map(({ name, suit }) => (
        <Button key={name} pressed={name === value} onPress={() => onChange(name)}>
          <SuitSign suit={suit} /> {name}
        </Button>
      ))}
    </fieldset>
  );
}
