import { FastForward } from "lucide-react";
import { useState } from "react";
import { createMessage } from "../../../../i18n/message.ts";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "../../../../web/components/dialog/dialog.tsx";
import { CheckboxList } from "../../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { TokenView } from "../../rules/view.ts";
import { useTokens, useTrinityCommand, useViewFragment } from "../view-hooks.ts";

function useAutoplay() {
  const send = useTrinityCommand();
  const onlineSeats = useViewFragment("online") ?? [];
  return {
    awaitedTokens: useTokens().filter(({ task }) => task),
    isPlayerOnline: ({ seat }: TokenView) => seat !== null && onlineSeats.includes(seat),
    autoplayTokens: (tokens: TokenView[]) => send({ type: "autoplay", who: tokens.map(({ id }) => id) }),
  };
}

/**
 * Asks the story guide first if an awaited player is online, since that player may have an unsent choice in progress.
 */
export function PlayForAllButton({ isCompact }: { isCompact?: boolean }) {
  const t = useTranslation();
  const { awaitedTokens, isPlayerOnline, autoplayTokens } = useAutoplay();
  const requestAutoplay = () =>
    awaitedTokens.some(isPlayerOnline) ? void openDialog(<PlayForDialog />) : autoplayTokens(awaitedTokens);
  return (
    <Button icon={FastForward} label={t("trinity.ui.moveOn")} onPress={requestAutoplay}>
      <span className={isCompact ? "wide-only" : undefined}>{t("trinity.ui.moveOn")}</span>
    </Button>
  );
}

function PlayForDialog() {
  const t = useTranslation();
  const closeDialog = useCloseDialog();
  const { awaitedTokens, isPlayerOnline, autoplayTokens } = useAutoplay();
  // A selection is keyed by task, so it does not carry over if the step advances while the dialog is open.
  const getKey = ({ id, task }: TokenView) => `${id}/${task}`;
  const [selectedKeys, setSelectedKeys] = useState(() =>
    awaitedTokens.filter((token) => !isPlayerOnline(token)).map(getKey),
  );
  const selectedTokens = awaitedTokens.filter((token) => selectedKeys.includes(getKey(token)));
  const options = awaitedTokens.map((token) => ({
    value: getKey(token),
    title: token.name,
    note: isPlayerOnline(token) ? t("trinity.ui.playFor.online") : undefined,
  }));
  return (
    <Dialog
      title={t("trinity.ui.moveOn")}
      footer={
        <Button
          variant="primary"
          disabledReason={selectedTokens.length > 0 ? undefined : createMessage("trinity.ui.playFor.nobody")}
          onPress={async () => (await autoplayTokens(selectedTokens)) && closeDialog()}
        >
          {t("trinity.ui.playFor", { count: selectedTokens.length })}
        </Button>
      }
    >
      <CheckboxList
        label={t("trinity.ui.playFor.who")}
        value={selectedKeys}
        options={options}
        onChange={setSelectedKeys}
      />
    </Dialog>
  );
}
