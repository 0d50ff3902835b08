import { House, KeyRound } from "lucide-react";
import { Link } from "wouter";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { formatSeatLink } from "../../../protocol/links.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { SegmentedControl, TextField, Toggle } from "../../components/forms/fields.tsx";
import { Form, Section } from "../../components/layout.tsx";
import { useEditDraft } from "../../drafts/use-draft.ts";
import { LanguageSwitch } from "../../i18n/language-switch.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { isChimeOn, setChimeOn } from "../../platform/chime.ts";
import { setTheme, THEMES, theme } from "../../platform/theme.ts";
import { useObservable } from "../../platform/use-observable.ts";
import { AdventureSettings } from "../adventure/adventure-settings.tsx";
import { BetweenSessionsTools, CampaignTools } from "../campaign/campaign-tools.tsx";
import { ClassroomSettings } from "../classroom/classroom-settings.tsx";
import { PrintButton } from "../print/print-button.tsx";
import { useSendCommand } from "./commands/command-hooks.tsx";
import { useHouseRulesForm } from "./house-rules.tsx";
import { RuleLink } from "./rules/rule-link.tsx";
import { RevokeLinksButton } from "./seats/revoke-links-button.tsx";
import { SeatLinkDialog } from "./seats/seat-link-dialog.tsx";
import { useCanManage, useTableSession, useTableView } from "./session-context.ts";

export function SettingsDialog() {
  const t = useTranslation();
  const { client, table, seat, isMagister, game } = useTableSession();
  const { owner } = useTableView();
  const canManage = useCanManage();
  const houseRules = useHouseRulesForm();
  const seatLinkDialog = (
    <SeatLinkDialog
      title={t("settings.myLink")}
      text={t("settings.myLink.text")}
      path={formatSeatLink("", table, seat, client.key)}
    />
  );
  const homeLink = (
    <Link className="button quiet" href="/">
      <House aria-hidden />
      {t("app.home")}
    </Link>
  );
  return (
    <Dialog title={t("settings.title")} aside={homeLink} footer={houseRules.saveButton}>
      {owner && <AdventureSettings />}
      <LanguageSwitch />
      <ThemeSwitch />
      {!game.isLive && <ChimeToggle />}
      <div className="auto-grid">
        <Button icon={KeyRound} onPress={() => void openDialog(seatLinkDialog)}>
          {t("settings.myLink")}
        </Button>
        <PrintButton />
      </div>
      {isMagister && <RevokeLinksButton />}
      {canManage && <TableSettings />}
      <BetweenSessionsTools />
      <Section title={t("settings.rules")} aside={<RuleLink heading="Options" />}>
        {!isMagister && !owner && <p className="text-muted">{t("settings.readOnly")}</p>}
        {houseRules.fields}
      </Section>
      {isMagister && <CampaignTools />}
      <p className="text-muted">
        {t(game.credit)} {t("credit.icons")} {t("credit.unofficial")}
      </p>
    </Dialog>
  );
}

function ThemeSwitch() {
  const t = useTranslation();
  const options = THEMES.map((value) => ({ value, label: t(`settings.theme.${value}`) }));
  return (
    <SegmentedControl label={t("settings.theme")} value={useObservable(theme)} options={options} onChange={setTheme} />
  );
}

function ChimeToggle() {
  const t = useTranslation();
  const isOn = useObservable(isChimeOn);
  return <Toggle label={t("settings.chime")} note={t("settings.chime.note")} value={isOn} onChange={setChimeOn} />;
}

function TableSettings() {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { game } = useTableSession();
  const { name, realDice } = useTableView();
  const [draftName, setDraftName, , draftKey] = useEditDraft("settings/name", name, { isStandalone: true });
  return (
    <>
      <Form className="stack" onSubmit={() => send({ type: "configure", name: draftName }, { draftKeys: [draftKey] })}>
        <TextField label={t("settings.name")} value={draftName} onChange={setDraftName} />
        {draftName.trim() !== name && (
          <button type="submit" className="button">
            {t("settings.rename")}
          </button>
        )}
      </Form>
      {!game.isLive && (
        <Toggle
          label={t("settings.realDice")}
          note={t("settings.realDice.note")}
          value={realDice}
          onChange={(value) => send({ type: "configure", realDice: value })}
        />
      )}
      {!game.isLive && <ClassroomSettings />}
    </>
  );
}
