import "./scene.css";
import type { ReactNode } from "react";
import { EmptyState, Section } from "../../../../../web/components/layout.tsx";
import { IllustratedSetting, SettingText, useSetting } from "../../../../../web/features/cast/setting.tsx";
import { SceneArt } from "../../../../../web/features/scene/scene-art.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useKnownMap, useScene, useThings, useTokens } from "../view-hooks.ts";
import { CuePlayer } from "./cue-player.tsx";
import { Gathering, Sides } from "./sides.tsx";
import { TableBoard } from "./table-board.tsx";
import { ThingList } from "./things.tsx";
import { TurnOrder } from "./turn-order.tsx";

/** `tools` go above the scene, and `children` below its description. */
export function ScenePanel({ tools, children }: { tools?: ReactNode; children?: ReactNode }) {
  const t = useTranslation();
  const { grid, fight, ending } = useScene();
  const map = useKnownMap();
  const { name } = useSetting();
  const tokens = useTokens();
  const things = useThings();
  return (
    <div className="scene stack">
      {ending && (
        <div className="card scene-outcome">
          <h2>{t(`ars.ending.${ending}`)}</h2>
        </div>
      )}
      <CuePlayer />
      {tools}
      {fight && <TurnOrder tokens={tokens} turn={fight.turn} />}
      {map && <TableBoard map={map} />}
      {map && <IllustratedSetting isSecondary />}
      {!map && fight && <Sides />}
      {!map && !fight && (
        <div className="tableau">
          <SceneArt />
          <Gathering />
        </div>
      )}
      {!map && <SettingText />}
      {!grid && !tools && !name && tokens.every(({ npc }) => !npc) && <EmptyState text={t("ars.ui.scene.empty")} />}
      {children}
      {things.length > 0 && (
        <Section title={t("ars.things")}>
          <ThingList things={things} />
        </Section>
      )}
    </div>
  );
}
