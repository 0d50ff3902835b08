import "./scene-art.css";
import { GameIcon } from "../../components/game-icon.tsx";
import { useImageUrl } from "../images/use-image-url.ts";
import { useViewFragment } from "../table/session-context.ts";

/** The scene's whole picture, over a blurred copy that fills the frame. Until it has loaded, or with none, its emblem. */
export function SceneArt() {
  const { name, picture, icon = "scene" } = useViewFragment("setting");
  const url = useImageUrl(picture);
  return (
    <div className="scene-art" data-picture={picture !== undefined}>
      {url ? (
        <>
          <img className="scene-art-blur" src={url} alt="" draggable={false} />
          <img src={url} alt={name} draggable={false} />
        </>
      ) : (
        <span className="scene-emblem">
          <GameIcon name={icon} />
        </span>
      )}
    </div>
  );
}
