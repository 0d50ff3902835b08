import { useStoryBlocks } from "../../../web/features/adventure/story/use-story.ts";
import { SceneArt } from "../../../web/features/scene/scene-art.tsx";
import { ScaleToFit } from "../../../web/features/shared-screen/scale-to-fit.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { listLinesSinceChoice } from "./adventure-lines.ts";

/** An adventure's scene on the shared screen: its illustration, behind what was played since the latest choice. */
export function AdventureScene() {
  const t = useTranslation();
  const lines = listLinesSinceChoice(useStoryBlocks());
  return (
    <>
      <SceneArt />
      {lines.length > 0 && (
        <ScaleToFit key={JSON.stringify(lines)} minScale={1} className="cap-played top-aligned">
          <ul>
            {lines.map(({ text, tone }, index) => (
              <li key={index} className="cap-latest" data-tone={tone}>
                {t.tell(text)}
              </li>
            ))}
          </ul>
        </ScaleToFit>
      )}
    </>
  );
}
