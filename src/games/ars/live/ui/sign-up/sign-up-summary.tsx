import { BadgeCheck, CircleOff, Hourglass, MessageSquareReply, Pencil } from "lucide-react";
import type { SignUpForm, Submission } from "../../../../../engine/characters/sign-up.ts";
import { getSignUpPath } from "../../../../../protocol/sign-up.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { CopyableLink } from "../../../../../web/components/copyable-link.tsx";
import { Disclosure, Section } from "../../../../../web/components/layout.tsx";
import { QrCode } from "../../../../../web/components/qr-code.tsx";
import { SheetSections } from "../../../../../web/components/sheet-sections.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { buildItemSection } from "../../rules/narration/sheet.ts";
import type { Design } from "../../rules/ruleset.ts";
import { useDeskAdapter } from "../adapter.ts";
import { useOptions } from "../view-hooks.ts";

const STATUS_ICONS = { waiting: Hourglass, returned: MessageSquareReply, approved: BadgeCheck, removed: CircleOff };

export function StatusCard({ own, isLocked }: { own: NonNullable<SignUpForm<Design>["own"]>; isLocked: boolean }) {
  const t = useTranslation();
  const { status, note, approvedDesign, submission } = own;
  const Icon = STATUS_ICONS[status];
  return (
    <section className="card sign-up-card sign-up-status" data-status={status} aria-live="polite">
      <Icon aria-hidden />
      <h2>{t(`signUp.status.${status}`)}</h2>
      {note && <blockquote className="prose">{note}</blockquote>}
      <p>
        {t(`signUp.status.${status}.text`, { name: submission.character.name })}{" "}
        {status === "approved" && !isLocked && t("signUp.needsApproval")}
        {approvedDesign && status !== "approved" && t("signUp.earlierStands")}
      </p>
    </section>
  );
}

export function CharacterSummary({ submission, onEdit }: { submission: Submission<Design>; onEdit?: () => void }) {
  const t = useTranslation();
  const [{ ruleset, getBackground, Summary }, options] = [useDeskAdapter(), useOptions()];
  const { character, player, contact } = submission;
  const background = getBackground(character);
  return (
    <section className="card sign-up-card stack">
      <div>
        <h2>{character.name}</h2>
        <p className="text-muted">{[player, contact].filter(Boolean).join(" · ")}</p>
      </div>
      <strong>
        <Summary build={character} />
      </strong>
      {background && <p className="prose">{background}</p>}
      {onEdit && (
        <Button variant="primary" icon={Pencil} onPress={onEdit}>
          {t("signUp.edit")}
        </Button>
      )}
      <Disclosure title={t("signUp.sheet")}>
        <SheetSections
          sections={[
            ...ruleset.buildSections(character, options),
            buildItemSection(ruleset, ruleset.createCondition(character)),
          ]}
        />
      </Disclosure>
    </section>
  );
}

export function PersonalLink({ personalKey }: { personalKey: string | undefined }) {
  const t = useTranslation();
  const link = location.origin + getSignUpPath(useTableSession().table, { personalKey });
  return (
    <Section title={t("signUp.link")}>
      <p>{t("signUp.link.text")}</p>
      <CopyableLink link={link} />
      <Disclosure title={t("signUp.link.qr")}>
        <QrCode link={link} label={t("signUp.link")} />
      </Disclosure>
    </Section>
  );
}
