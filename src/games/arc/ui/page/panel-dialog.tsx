import { Shield, Trash2, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { createMessage, type Message } from "../../../../i18n/message.ts";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { useReplaceDialog } from "../../../../web/components/dialog/use-replace-dialog.ts";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { describeRevealedSides, describeScore, formatSum } from "../../rules/narration/breakdown.ts";
import type { PanelView } from "../../rules/view.ts";
import { DeclareDialog } from "../acting/declare-dialog.tsx";
import { ResistDialog } from "../acting/resist-dialog.tsx";
import { WithdrawButton } from "../acting/withdraw-button.tsx";
import { Attempt } from "../attempt.tsx";
import { createPanelDialog, useActor, usePlayable, useViewFragment } from "../view-hooks.ts";

/** A panel's full breakdown and its available actions. `children` are additional buttons. */
export function PanelDetails({
  panel,
  children,
  below,
}: {
  panel: PanelView;
  children?: ReactNode;
  below?: ReactNode;
}) {
  const t = useTranslation();
  const swapDialog = useReplaceDialog();
  const { isMagister } = useTableSession();
  const { id, who, target, defence, grade, call, shown } = panel;
  const ruling = useViewFragment(`ruling/${id}`);
  const isOwnPanel = useActor(who.id) !== undefined;
  const canResist = useActor(panel.resister) !== undefined;
  const canAct = usePlayable().length > 0;
  const lines: Message[] = [
    describeScore(panel, shown),
    ...(defence && !ruling
      ? [createMessage("arc.ui.defence", { ...defence, ticks: formatSum(defence.ticks), who: target?.name ?? "" })]
      : []),
    ...describeRevealedSides(shown, who.name),
    ...(ruling?.reasons ?? []),
    ...((ruling ? ruling.secret : call || grade) ? [createMessage("arc.working.secret")] : []),
  ];
  return (
    <Dialog title={t("arc.ui.panelOf", { who: who.name })} aside={<RuleLink heading="The ruling" />}>
      <Attempt panel={panel} />
      <ul className="card stack gap-small">
        {lines.map((line, index) => (
          <li key={index}>{t.tell(line)}</li>
        ))}
        <li className="stat-value">{t(grade ? `arc.grade.${grade}` : "arc.open")}</li>
      </ul>
      <div className="auto-grid">
        {children}
        {canResist && (
          <Button icon={Shield} onPress={swapDialog(<ResistDialog characterId={id} />)}>
            {t("arc.ui.resist")}
          </Button>
        )}
        {canAct && (
          <Button
            icon={Zap}
            disabledReason={(!isMagister && panel.whyNotCutInto) || undefined}
            onPress={swapDialog(<DeclareDialog cutsInto={panel} />)}
          >
            {t("arc.ui.cutIn")}
          </Button>
        )}
        {isOwnPanel && !grade && <WithdrawButton panel={panel} variant="danger" icon={Trash2} />}
      </div>
      {below}
    </Dialog>
  );
}

export const PlayersPanelDialog = createPanelDialog(({ actor: panel }) => <PanelDetails panel={panel} />);
