import { useEffect, useState } from "react";
import { fetchSignUpLink } from "../../../../../../client/api/sign-up.ts";
import { SIGN_UP_LIMITS } from "../../../../../../engine/characters/sign-up.ts";
import { isRefusal } from "../../../../../../engine/refusal.ts";
import { getSignUpPath } from "../../../../../../protocol/sign-up.ts";
import { Button } from "../../../../../../web/components/button.tsx";
import { ConfirmDialog, Dialog, openDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { Stepper, TextArea } from "../../../../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../../../../web/components/layout.tsx";
import { SharedLink } from "../../../../../../web/components/shared-link.tsx";
import { useEditDraft } from "../../../../../../web/drafts/use-draft.ts";
import { useSendCommand } from "../../../../../../web/features/table/commands/command-hooks.tsx";
import { useServerAddress } from "../../../../../../web/features/table/seats/use-join-info.ts";
import { useTableSession } from "../../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { listChangedFields } from "../../../rules/edits.ts";
import { isLinkOpen } from "../../../rules/sign-up/review.ts";
import { useIsOnline } from "../../event-hooks.ts";
import { useViewFragment } from "../../view-hooks.ts";
import { SignUpList } from "./sign-up-list.tsx";

export function useLinkStatus(): "none" | "open" | "full" | "closed" {
  const [link, clock] = [useViewFragment("signUpLink"), useViewFragment("clock")];
  if (!link) return "none";
  if (!isLinkOpen(link, clock)) return "closed";
  return link.count < link.maxCount ? "open" : "full";
}

/** Mount it again for each nonce, from which the server derives the key. */
function LinkAndCode() {
  const t = useTranslation();
  const { table, client } = useTableSession();
  const [address, isOnline] = [useServerAddress(), useIsOnline()];
  const [path, setPath] = useState<string>();
  useEffect(() => {
    if (isOnline)
      void fetchSignUpLink(client.key).then((keys) => isRefusal(keys) || setPath(getSignUpPath(table, keys)));
  }, [client, table, isOnline]);
  if (!path) return isOnline ? null : <p className="text-error">{t("app.unreachable")}</p>;
  return (
    <div className="invitation stack gap-small">
      <SharedLink address={address} path={path} label={t("desk.signUp.qr")} />
      {address?.startsWith("http:") && <p className="text-muted">{t("desk.signUp.localOnly")}</p>}
    </div>
  );
}

/** Opens, closes and replaces the sign-up link, and lists what it has received. */
export function SignUpLinkDialog() {
  const t = useTranslation();
  const [sendCommand, link, status] = [useSendCommand(), useViewFragment("signUpLink"), useLinkStatus()];
  const stored = { message: link?.message ?? "", maxCount: link?.maxCount ?? SIGN_UP_LIMITS.defaultCount };
  const [settings, setSettings, , draftKey] = useEditDraft("sign-up-link", stored);
  const changedFields = listChangedFields(stored, settings);
  const changes = Object.fromEntries(Object.entries(settings).filter(([key]) => changedFields.includes(key)));
  const saveSettings = () => sendCommand({ type: "configureSignUp", ...changes }, { draftKeys: [draftKey] });
  const replaceConfirmation = (
    <ConfirmDialog
      title={t("desk.signUp.replace")}
      text={t("desk.signUp.replace.text")}
      action={t("desk.signUp.replace.confirm")}
      onConfirm={() => sendCommand({ type: "configureSignUp", replaceLink: true })}
    />
  );
  const fields = (
    <>
      <TextArea
        label={t("desk.signUp.message")}
        placeholder={t("desk.signUp.message.example")}
        maxLength={SIGN_UP_LIMITS.textLength}
        value={settings.message}
        onChange={(message) => setSettings({ ...settings, message })}
      />
      <Stepper
        label={t("desk.signUp.maxCount")}
        min={1}
        max={SIGN_UP_LIMITS.count}
        value={settings.maxCount}
        onChange={(maxCount) => setSettings({ ...settings, maxCount })}
      />
    </>
  );
  const isClosed = status === "closed";
  const footer =
    !link || changedFields.length > 0 ? (
      <Button variant="primary" onPress={saveSettings}>
        {t(link ? "app.save" : "desk.signUp.open")}
      </Button>
    ) : (
      <div className="auto-grid">
        <Button
          variant={isClosed ? "primary" : undefined}
          onPress={() => sendCommand({ type: "configureSignUp", open: isClosed })}
        >
          {t(isClosed ? "desk.signUp.reopen" : "desk.signUp.close")}
        </Button>
        <Button onPress={() => void openDialog(replaceConfirmation)}>{t("desk.signUp.replace")}</Button>
      </div>
    );
  return (
    <Dialog title={t("desk.task.signUp")} footer={footer}>
      <p role="status">{t("desk.signUp.state", { status })}</p>
      {link && !isClosed && <LinkAndCode key={link.nonce} />}
      {link ? <Disclosure title={t("desk.signUp.settings")}>{fields}</Disclosure> : fields}
      <SignUpList />
    </Dialog>
  );
}
