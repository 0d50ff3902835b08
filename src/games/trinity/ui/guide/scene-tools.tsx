import { Dices, Flag, Package, Target } from "lucide-react";
import type { ReactNode } from "react";
import { createMessage } from "../../../../i18n/message.ts";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { SetSceneButton } from "../../../../web/features/cast/scene-menu.tsx";
import { TestFightButton } from "../../../../web/features/lab/fights/test-fight-button.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { TRINITY_TACTICS } from "../../rules/tactics/tactics.ts";
import { useChallenge, useTokens } from "../view-hooks.ts";
import { EndChallengeDialog, GoalsDialog, PoolDialog } from "./challenge-dialogs.tsx";
import { TrinitySceneMenu } from "./scene-menu.tsx";
import { SituationDialog } from "./situation-dialog.tsx";

const getSideConfig = (key: string) => ({
  name: createMessage(key === "heroes" ? "lab.heroes" : "lab.foes"),
  tactic: "balanced",
});

export function SceneTools() {
  const t = useTranslation();
  const challenge = useChallenge();
  const hasFoes = useTokens().some(({ side, fallen, hidden }) => side === "foes" && !fallen && !(challenge && hidden));
  const renderToolButton = (icon: typeof Flag, label: string, dialog: ReactNode) => (
    <Button icon={icon} onPress={() => void openDialog(dialog)}>
      {label}
    </Button>
  );
  return (
    <div className="tri-moves">
      <SetSceneButton menu={<TrinitySceneMenu />} />
      {renderToolButton(Package, t("trinity.ui.lay"), <SituationDialog />)}
      {hasFoes && (
        <TestFightButton
          tactics={TRINITY_TACTICS}
          getSideDefaults={getSideConfig}
          note="lab.scene.trinity"
          includesHidden={!challenge}
        />
      )}
      {challenge && (
        <>
          {renderToolButton(Target, t("trinity.goals"), <GoalsDialog challenge={challenge} />)}
          {renderToolButton(Dices, t("trinity.ui.pool"), <PoolDialog />)}
          {renderToolButton(Flag, t("trinity.ui.end"), <EndChallengeDialog />)}
        </>
      )}
    </div>
  );
}
