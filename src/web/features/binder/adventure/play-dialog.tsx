import { Crown, ExternalLink, UserRound } from "lucide-react";
import { useState } from "react";
import { createTrialTable } from "../../../../client/api/trial.ts";
import { saveSeat } from "../../../../client/persistence/saved-seats.ts";
import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import type { Message } from "../../../../i18n/message.ts";
import { formatSeatLink } from "../../../../protocol/links.ts";
import { RowButton } from "../../../components/button.tsx";
import { closeAllDialogs, Dialog } from "../../../components/dialog/dialog.tsx";
import { ErrorMessage } from "../../../components/forms/error-messages.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useSendCommand } from "../../table/commands/command-hooks.tsx";
import { useTableSession, useViewFragment } from "../../table/session-context.ts";
import { truncateText } from "./sentences.ts";

export function PlayDialog({ sceneId }: { sceneId: string }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { client } = useTableSession();
  const name = useViewFragment(`prepared/${sceneId}`)?.name ?? "";
  const [trialLink, setTrialLink] = useState<string>();
  const [error, setError] = useState<Message>();

  async function startTrial() {
    const grant = await createTrialTable({
      key: client.key,
      scene: sceneId,
      name: truncateText(t("authoring.play.trial.name", { name }), LIMITS.nameLength),
      playerName: t("authoring.play.trial.player"),
      language: t.language,
    });
    if (isRefusal(grant)) return setError(grant.refused);
    saveSeat(grant);
    const link = formatSeatLink("", grant.table, grant.seat, grant.key);
    setError(undefined);
    setTrialLink(link);
    // A browser may block this, since the press is no longer recent. The link remains.
    window.open(link, "_blank", "noopener");
  }
  return (
    <Dialog title={t("authoring.play.title", { name })}>
      {trialLink ? (
        <>
          <a className="button primary" href={trialLink} target="_blank" rel="noopener">
            <ExternalLink aria-hidden />
            {t("authoring.play.trial.open")}
          </a>
          <p className="text-muted">{t("authoring.play.trial.ready")}</p>
        </>
      ) : (
        <RowButton
          before={<UserRound aria-hidden />}
          title={t("authoring.play.trial")}
          note={t("authoring.play.trial.note")}
          onPress={startTrial}
        />
      )}
      <ErrorMessage message={error} />
      <RowButton
        before={<Crown aria-hidden />}
        title={t("authoring.play.here")}
        note={t("authoring.play.here.note")}
        onPress={async () => (await send({ type: "startAdventure", scene: sceneId })) && closeAllDialogs()}
      />
      <p className="text-muted">{t("authoring.play.note")}</p>
    </Dialog>
  );
}
