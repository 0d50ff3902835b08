import { User, UserPlus, Users } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button } from "../../../web/components/button.tsx";
import { BuilderScreen } from "../../../web/features/cast/builder.tsx";
import { showPanel, TableShell } from "../../../web/features/table/layout/shell.tsx";
import { useTableView } from "../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ChoicePrompt, usePendingChoice } from "./acting/choice-prompt.tsx";
import { PlayerDock } from "./acting/dock.tsx";
import { Hand } from "./cards/hand.tsx";
import { useCharacterTemplate } from "./character-form.tsx";
import { usePagePanel } from "./page/comic-page.tsx";
import { PlayersPanelDialog } from "./page/panel-dialog.tsx";
import { CastOverview, OwnSheet } from "./sheet.tsx";
import { useStatus } from "./status.ts";
import { usePage, usePlayable } from "./view-hooks.ts";

/** With no Magister, selects the tab `pageId` when a panel is added, since the adventure's own tab has only text. */
function useFocusOnNewPanel(pageId: string): void {
  const hasMagister = useTableView().owner === undefined;
  const latestId = usePage().panels.at(-1);
  const previousId = useRef(latestId);
  useEffect(() => {
    if (!hasMagister && latestId && latestId !== previousId.current) showPanel(pageId);
    previousId.current = latestId;
  }, [hasMagister, latestId, pageId]);
}

export function PlayerScreen() {
  const t = useTranslation();
  const playableTokens = usePlayable();
  const [firstToken] = playableTokens;
  /** The id of the fallen character that the player has chosen to replace. */
  const [replacedId, setReplacedId] = useState<string>();
  const pagePanel = usePagePanel(PlayersPanelDialog);
  useFocusOnNewPanel(pagePanel.id);

  const status = useStatus();
  const pendingChoice = usePendingChoice();
  const template = useCharacterTemplate();
  // A pending choice must stay available, whatever the state of the seat's character.
  if (!pendingChoice && (!firstToken || (firstToken.fallen && replacedId === firstToken.id)))
    return <BuilderScreen template={template} scene={pagePanel} />;

  const sheets = (
    <div className="stack gap-large">
      <Hand />
      {playableTokens.map(({ id }) => (
        <OwnSheet key={id} characterId={id} />
      ))}
    </div>
  );
  const newCharacterButton = (
    <Button variant="primary" icon={UserPlus} onPress={() => setReplacedId(firstToken?.id)}>
      {t("cast.startAgain")}
    </Button>
  );
  return (
    <TableShell
      status={status}
      panels={[
        pagePanel,

        { id: "sheet", label: t("cast.sheet"), icon: User, column: "side", content: sheets },
        { id: "cast", label: t("cast.title"), icon: Users, column: "side", content: <CastOverview /> },
      ]}
      dock={
        pendingChoice ? <ChoicePrompt {...pendingChoice} /> : firstToken?.fallen ? newCharacterButton : <PlayerDock />
      }
      isTickerHidden={pendingChoice !== undefined}
    />
  );
}
