import "./review.css";
import { MessageSquareReply } from "lucide-react";
import type { Submission } from "../../../../../../engine/characters/sign-up.ts";
import { Button } from "../../../../../../web/components/button.tsx";
import { openDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import type { Design } from "../../../rules/ruleset.ts";
import { ChangeList, useDescribeItems } from "./change-list.tsx";
import { ReturnDialog } from "./return-dialog.tsx";
import type { SignUpRow } from "./use-sign-ups.ts";

export interface Review extends SignUpRow {
  before: Submission<Design> | undefined;
  after: Submission<Design>;
  hasEntries: boolean;
}

export function NamesakeWarning({ name }: { name: string }) {
  return <p className="text-error">{useTranslation()("desk.approve.namesake", { name })}</p>;
}

interface SignUpDetailsProps {
  review: Review;
  /** Whether this version arrived after the queue was opened. */
  isNew?: boolean;
  hasNamesake: boolean;
}

export function SignUpDetails({ review, isNew, hasNamesake }: SignUpDetailsProps) {
  const t = useTranslation();
  const { signUp, target, before, after, hasEntries } = review;
  const rows = [
    [t("live.items"), useDescribeItems()(after.character)],
    [t("desk.signUp.contact"), after.contact],
    [t("desk.signUp.remarks"), after.remarks],
    [t("desk.signUp.lastNote"), signUp.returned?.note],
  ];
  return (
    <div className="sign-up-review">
      {isNew && <p className="text-error">{t("desk.signUp.justArrived")}</p>}
      {hasNamesake && <NamesakeWarning name={after.character.name} />}
      {target && <p>{t(signUp.approval ? "desk.signUp.isChange" : "desk.signUp.isMatch")}</p>}
      {before && <ChangeList before={before} after={after} />}
      {hasEntries && (signUp.fields?.includes("items") ?? true) && <p>{t("desk.signUp.itemsStay")}</p>}
      {rows.map(
        ([label, text]) =>
          text && (
            <p key={label} className="prose">
              <strong>{label}:</strong> {text}
            </p>
          ),
      )}
      <Button icon={MessageSquareReply} onPress={() => void openDialog(<ReturnDialog signUp={signUp} />)}>
        {t("desk.signUp.return")}
      </Button>
    </div>
  );
}
