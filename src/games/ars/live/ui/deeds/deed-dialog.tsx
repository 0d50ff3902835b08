import type { ReactNode } from "react";
import { isRefusal } from "../../../../../engine/refusal.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog } from "../../../../../web/components/dialog/dialog.tsx";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { AnyDeed } from "../adapter.ts";
import { useJudgeDeed, useRecordAndClose } from "./use-record-deed.tsx";

export interface DeedDialogProps {
  title: string;
  ruleHeading?: string;
  deed: AnyDeed;
  /** Replaces the preview and the Record button, where another control records the deed. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** Shows a deed's fields above a preview of its outcome. */
export function DeedDialog({ title, ruleHeading, deed, footer, children }: DeedDialogProps) {
  return (
    <Dialog
      title={title}
      aside={ruleHeading && <RuleLink heading={ruleHeading} />}
      footer={footer ?? <DeedFooter deed={deed} />}
    >
      {children}
    </Dialog>
  );
}

function DeedFooter({ deed }: { deed: AnyDeed }) {
  const t = useTranslation();
  const recordDeed = useRecordAndClose();
  const result = useJudgeDeed()(deed);
  return (
    <>
      <div className="caption" aria-live="polite">
        {isRefusal(result) && <p className="text-error">{t.tell(result.refused)}</p>}
        {!isRefusal(result) && <strong>{t.tell(result.told.text)}</strong>}
        {!isRefusal(result) && result.told.working && <span className="text-muted">{t.tell(result.told.working)}</span>}
      </div>
      <Button variant="primary" onPress={() => recordDeed(deed)}>
        {t("desk.record")}
      </Button>
    </>
  );
}
