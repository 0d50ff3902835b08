import { ArrowLeftRight } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, TextField, Toggle } from "../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { buildGoal } from "../../rules/challenge/goals.ts";
import type { DieName } from "../../rules/dice.ts";
import { describeGoal } from "../../rules/narration/descriptions.ts";
import type { GoalDesign } from "../../rules/schemas.ts";
import { SIDES } from "../../rules/state.ts";
import type { TokenView } from "../../rules/view.ts";
import { DieField } from "../fields.tsx";
import { useDialogCommand, useTokens, useTrinityCommand } from "../view-hooks.ts";
import { GoalsEditor, PoolFields, RoundsField, usePoolDesign } from "./challenge-fields.tsx";

const CHALLENGE_KINDS = ["task", "conflict", "pool", "custom"] as const;

type ChallengeKind = (typeof CHALLENGE_KINDS)[number];

/** A task has a goal only for the heroes. In a conflict or against a pool, both sides have the same goal. */
function buildDefaultGoals(kind: ChallengeKind, die: DieName): GoalDesign[] {
  if (kind === "task") return [{ kind: "progress", die }];
  return SIDES.map((side) => ({ kind: kind === "pool" ? "progress" : "consequence", for: side, die }) as GoalDesign);
}

export function StartChallengeDialog() {
  const t = useTranslation();
  const send = useDialogCommand();
  const eligibleTokens = useTokens().filter(({ hidden, fallen, out }) => !hidden && !fallen && !out);
  const [kind, setKind] = useDraft<ChallengeKind>(
    "challenge/new/kind",
    eligibleTokens.some(({ side }) => side === "foes") ? "conflict" : "task",
  );
  const [name, setName] = useDraft("challenge/new/name", "");
  const [die, setDie] = useDraft<DieName>("challenge/new/die", "d8");
  const [rounds, setRounds] = useDraft("challenge/new/rounds", 0);
  const [waitsForAims, setWaitsForAims] = useDraft("challenge/new/aims", false);
  const [pool, setPool] = usePoolDesign("challenge/new/pool");
  const [customGoals, setCustomGoals] = useDraft<GoalDesign[]>("challenge/new/custom", []);
  const [selectedIds, setSelectedIds] = useDraft<string[]>("challenge/new/picked");
  const includesBothSides = kind === "conflict" || kind === "custom";
  const characterIds =
    selectedIds?.filter((id) => eligibleTokens.some((token) => token.id === id)) ??
    eligibleTokens.filter(({ side }) => includesBothSides || side === "heroes").map(({ id }) => id);
  const goals = kind === "custom" ? customGoals : buildDefaultGoals(kind, die);
  function changeKind(nextKind: ChallengeKind) {
    setCustomGoals(goals);
    setKind(nextKind);
  }
  const pools = kind === "pool" ? [pool] : undefined;
  const footer = (
    <Button
      variant="primary"
      onPress={() =>
        send({
          type: "startChallenge",
          name: name.trim() || undefined,
          who: characterIds,
          goals,
          pools,
          rounds: rounds || undefined,
          skipDeclare: !waitsForAims,
        })
      }
    >
      {t("trinity.ui.begin")}
    </Button>
  );
  return (
    <Dialog title={t("trinity.ui.start")} aside={<RuleLink heading="A challenge" />} footer={footer}>
      <SegmentedControl
        label={t("trinity.ui.kind")}
        isLabelHidden
        value={kind}
        options={CHALLENGE_KINDS.map((value) => ({ value, label: t(`trinity.ui.kind.${value}`) }))}
        onChange={changeKind}
      />
      <TextField label={t("app.name")} placeholder={t("trinity.ui.start.example")} value={name} onChange={setName} />
      {kind === "custom" ? (
        <GoalsEditor design={customGoals} onChange={setCustomGoals} />
      ) : (
        <>
          <DieField label={t("trinity.ui.level")} value={die} onChange={setDie} />
          <p className="text-muted">{goals.map((goal) => t.tell(describeGoal(buildGoal(goal)))).join(" ")}</p>
        </>
      )}
      {pools && <PoolFields design={pool} onChange={setPool} />}
      <ParticipantPicker eligibleTokens={eligibleTokens} value={characterIds} onChange={setSelectedIds} />
      <RoundsField value={rounds} onChange={setRounds} />
      {kind !== "task" && (
        <Toggle
          label={t("trinity.ui.waitForAims")}
          note={t("trinity.ui.waitForAims.note")}
          value={waitsForAims}
          onChange={setWaitsForAims}
        />
      )}
    </Dialog>
  );
}

/** Selects the challenge's participants and their sides. A side change is sent immediately, and persists. */
function ParticipantPicker({
  eligibleTokens,
  value,
  onChange,
}: {
  eligibleTokens: TokenView[];
  value: string[];
  onChange(characterIds: string[]): void;
}) {
  const t = useTranslation();
  const send = useTrinityCommand();
  return (
    <fieldset>
      <legend className="label">{t("trinity.ui.whoIsIn")}</legend>
      {eligibleTokens.map(({ id, name, side }) => (
        <div key={id} className="row tri-lineup" data-side={side}>
          <Toggle
            label={name}
            value={value.includes(id)}
            onChange={(isChecked) => onChange(isChecked ? [...value, id] : value.filter((otherId) => otherId !== id))}
          />
          <Button
            variant="quiet"
            icon={ArrowLeftRight}
            label={t("trinity.ui.changeSide", { name, side: t(`trinity.${side}`) })}
            onPress={() => send({ type: "set", who: id, side: side === "heroes" ? "foes" : "heroes" })}
          >
            {t(`trinity.${side}`)}
          </Button>
        </div>
      ))}
    </fieldset>
  );
}
