import "./shared-scene.css";
import { Meter } from "../../../../web/components/layout.tsx";
import { SceneArt } from "../../../../web/features/scene/scene-art.tsx";
import { ScaleToFit } from "../../../../web/features/shared-screen/scale-to-fit.tsx";
import type { SharedScreenView, StageLayout } from "../../../../web/features/shared-screen/shared-screen-view.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { FollowingBoard } from "./map/following-board.tsx";
import { ThingIcon } from "./map/stack.tsx";
import { CuePlayer } from "./scene/cue-player.tsx";
import { Sides } from "./scene/sides.tsx";
import { useStatus } from "./status.ts";
import { Face } from "./token.tsx";
import { useKnownMap, useListedTokens, useScene, useThings } from "./view-hooks.ts";

function useLayout(): StageLayout {
  const map = useKnownMap();
  if (useScene().fight) return "action";
  return map ? "board" : "illustration";
}

function SharedScene() {
  const { fight } = useScene();
  const map = useKnownMap();
  if (map) return <FollowingBoard map={map} />;
  if (!fight) return <SceneArt />;
  return (
    <ScaleToFit className="screen-sides" maxScale={1.5}>
      <Sides />
    </ScaleToFit>
  );
}

/** The things of a scene that has no map to show them on. */
function ThingList() {
  const [map, things] = [useKnownMap(), useThings()];
  if (map || things.length === 0) return null;
  return (
    <ScaleToFit className="screen-footer" minScale={1}>
      <ul className="row wrap">
        {things.map((thing) => (
          <li key={thing.id} className="card row">
            <ThingIcon thing={thing} />
            <strong>{thing.name}</strong>
          </li>
        ))}
      </ul>
    </ScaleToFit>
  );
}

function useTurnOrder() {
  const t = useTranslation();
  const { fight } = useScene();
  const entries = useListedTokens()
    .filter(({ fallen }) => !fallen)
    .map((token) => ({
      id: token.id,
      name: token.name,
      avatar: <Face token={token} />,
      note: <Meter share={token.health} />,
      isActive: token.id === fight?.turn,
    }));
  return { title: t(fight ? "screen.order" : "screen.cast"), entries: entries };
}

export const sharedScreenView: SharedScreenView = {
  Scene: () => (
    <>
      <SharedScene />
      <CuePlayer />
    </>
  ),
  Footer: ThingList,
  useLayout,
  useStatus: () => useStatus(undefined),
  useTurnOrder,
};
