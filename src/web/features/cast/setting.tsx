import "./cast.css";
import { Prose } from "../documents/prose.tsx";
import { SceneArt } from "../scene/scene-art.tsx";
import { useViewFragment } from "../table/session-context.ts";

export const useSetting = () => useViewFragment("setting");

/** The scene's name and description. */
export function SettingText() {
  const { name, description } = useSetting();
  return (
    <>
      {name && <h2>{name}</h2>}
      {description && <Prose className="scene-text" text={description} />}
    </>
  );
}

/** The scene's picture or emblem, above its text. With `isSecondary`, as below a map, only a picture follows the text. */
export function IllustratedSetting({ isSecondary }: { isSecondary?: boolean }) {
  const { picture } = useSetting();
  return (
    <>
      {!isSecondary && <SceneArt />}
      <SettingText />
      {isSecondary && picture && <SceneArt />}
    </>
  );
}
