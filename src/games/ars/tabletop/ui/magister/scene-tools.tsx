import { Clapperboard, Dices, Eye, Flag, Play, Swords, UserPlus } from "lucide-react";
import { createMessage } from "../../../../../i18n/message.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { useSetting } from "../../../../../web/features/cast/setting.tsx";
import { FirstInvitation } from "../../../../../web/features/cast/setting-tools.tsx";
import { TestFightButton } from "../../../../../web/features/lab/fights/test-fight-button.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { FOES, PARTY } from "../../rules/state.ts";
import { SEARCH_TACTIC_NAMES, TACTIC_NAMES } from "../../rules/tactics/names.ts";
import { isHiddenByMagister } from "../token.tsx";
import { useCommand, useFinalCommand, useScene, useTokens } from "../view-hooks.ts";
import { AddHero } from "./add-dialogs.tsx";
import { AskDialog } from "./ask-dialog.tsx";
import { ArsSceneMenu } from "./scene-menu.tsx";

const getSideConfig = (key: string) => ({
  name: key === PARTY ? createMessage("lab.heroes") : key === FOES ? createMessage("lab.foes") : key,
  tactic: key === PARTY ? "heal-when-low" : "nearest",
});

export function SceneTools() {
  const t = useTranslation();
  const { name } = useSetting();
  const { fight, ending } = useScene();
  const hasCast = useTokens().length > 0;
  const hasFoes = useFoes().length > 0;
  return (
    <div className="toolbar">
      {(hasCast || fight || ending) && <FightButton />}
      {hasCast && (
        <Button icon={Dices} onPress={() => void openDialog(<AskDialog />)}>
          {t("ars.ui.ask")}
        </Button>
      )}
      <Button
        variant={name || hasFoes ? undefined : "primary"}
        icon={Clapperboard}
        onPress={() => void openDialog(<ArsSceneMenu />)}
      >
        {t("scene.set")}
      </Button>
      {hasFoes && (
        <TestFightButton
          tactics={TACTIC_NAMES}
          searchTactics={SEARCH_TACTIC_NAMES}
          getSideDefaults={getSideConfig}
          note="lab.scene.ars"
          includesHidden
        />
      )}
    </div>
  );
}

const useFoes = () => useTokens().filter(({ side, fallen }) => side !== PARTY && !fallen);

function FightButton() {
  const t = useTranslation();
  const send = useCommand();
  const { fight, ending } = useScene();
  const foes = useFoes();
  if (ending === "success") {
    return (
      <Button variant="primary" icon={Play} onPress={() => send({ type: "resumeStory" })}>
        {t("ars.ui.resume")}
      </Button>
    );
  }
  if (ending === "defeat") {
    return (
      <Button variant="primary" icon={UserPlus} onPress={() => void openDialog(<AddHero />)}>
        {t("cast.addHero")}
      </Button>
    );
  }
  if (fight) {
    return (
      <Button icon={Flag} onPress={() => send({ type: "endFight" })}>
        {t("ars.ui.endFight")}
      </Button>
    );
  }
  const isAmbush = foes.some(isHiddenByMagister) && foes.every(({ hidden }) => hidden);
  return (
    <Button
      variant={foes.length > 0 ? "primary" : undefined}
      icon={Swords}
      onPress={() => (isAmbush ? void openDialog(<AmbushDialog />) : send({ type: "startFight" }))}
    >
      {t("ars.ui.startFight")}
    </Button>
  );
}

/** Offers to reveal the foes first: NPCs are added hidden, so the fight would otherwise have no opponents. */
function AmbushDialog() {
  const t = useTranslation();
  const [send, sendFinal] = [useCommand(), useFinalCommand()];
  const hiddenFoes = useFoes().filter(isHiddenByMagister);
  const startFight = () => sendFinal({ type: "startFight" });
  const footer = (
    <>
      <Button
        variant="primary"
        icon={Eye}
        onPress={async () => (await send({ type: "reveal", who: hiddenFoes.map(({ id }) => id) })) && startFight()}
      >
        {t("ars.ui.ambush.reveal", { count: hiddenFoes.length })}
      </Button>
      <Button onPress={startFight}>{t("ars.ui.ambush.keep", { count: hiddenFoes.length })}</Button>
    </>
  );
  return (
    <Dialog title={t("ars.ui.startFight")} footer={footer}>
      <p>{t("ars.ui.ambush", { count: hiddenFoes.length })}</p>
    </Dialog>
  );
}

/** Shows setup hints until play has started. */
export function FirstSteps() {
  const t = useTranslation();
  const { name } = useSetting();
  const { fight } = useScene();
  return (
    <>
      {!fight && <FirstInvitation />}
      {!name && !fight && <p className="text-muted">{t("ars.ui.scene.first")}</p>}
    </>
  );
}
