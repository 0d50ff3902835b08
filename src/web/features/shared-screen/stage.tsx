import "./styles/story.css";
import { lazyComponent } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { useSetting } from "../cast/setting.tsx";
import { Prose } from "../documents/prose.tsx";
import { useTableView, useViewFragments } from "../table/session-context.ts";
import { FeaturedHandout } from "./featured-handout.tsx";
import { ScaleToFit } from "./scale-to-fit.tsx";
import type { SharedScreenView } from "./shared-screen-view.ts";
import { JoinPanel } from "./side-panel.tsx";
import { useIsAdventureRunning } from "./use-is-adventure-running.ts";
import { useStageHandout } from "./use-stage-handout.ts";
import { useStoryTexts } from "./use-story-texts.ts";

const ScreenChoices = lazyComponent(
  async () =>
    (await withCatalogues(import("../adventure/screen-choices.tsx"), "adventureScreens", "adventure")).ScreenChoices,
  null,
);

/** The game's scene and the story. There are never more than two columns, so that the story keeps a readable width. */
export function Stage({ screenView: { Scene, Footer, useLayout, useTurnOrder } }: { screenView: SharedScreenView }) {
  const layout = useLayout();
  const hasAdventure = useIsAdventureRunning();
  const handout = useStageHandout(layout);
  const handoutElement = handout && <FeaturedHandout key={handout.id} handout={handout} />;
  const isIllustration = layout === "illustration";
  const texts = useStoryTexts(isIllustration || (layout === "board" && !handoutElement), hasAdventure);
  const { name, picture } = useSetting();
  const isCastEmpty = useTurnOrder().entries.length === 0;
  const { locked } = useTableView();
  const hasClass = useViewFragments("classList").length > 0;
  const isSceneReplaceable = isIllustration || isCastEmpty || (hasClass && layout === "board");
  const isInviting = !name && !locked && !picture && isSceneReplaceable;
  const storyHandout = !isIllustration && handoutElement;
  return (
    <div className="screen-stage" data-layout={layout}>
      <div className="screen-main">
        {(isIllustration && handoutElement) ||
          (isInviting ? (
            <div className="screen-invitation">
              <JoinPanel />
            </div>
          ) : (
            <div className="screen-scene" inert>
              <Scene />
            </div>
          ))}
        {(storyHandout || texts.length > 0) && (
          <div className="screen-story">
            {storyHandout}
            {texts.length > 0 && (
              <ScaleToFit key={texts.join()} minScale={1} maxScale={1.4}>
                <div className="screen-prose">
                  {texts.map((text, index) => (
                    <Prose key={index} text={text} />
                  ))}
                </div>
              </ScaleToFit>
            )}
          </div>
        )}
      </div>
      {hasAdventure ? <ScreenChoices /> : Footer && <Footer />}
    </div>
  );
}
