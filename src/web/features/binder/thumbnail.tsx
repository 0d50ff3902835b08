import { Clapperboard } from "lucide-react";
import type { ReactNode } from "react";
import type { TokenIcon } from "../../../engine/characters/token-icons.ts";
import type { LibraryEntry } from "../../../engine/documents/documents.ts";
import type { Setting } from "../../../engine/scenes/setting.ts";
import { GameIcon } from "../../components/game-icon.tsx";
import { Avatar } from "../cast/avatar.tsx";
import { useImageUrl } from "../images/use-image-url.ts";
import type { BinderAdapter } from "./binder-adapter.ts";

interface ThumbnailProps {
  picture?: string | undefined;
  icon?: TokenIcon | undefined;
  /** Displayed if there is no `icon`. */
  children?: ReactNode;
}

/** A decorative tile for a list row. `picture` covers the icon once its small copy has loaded. */
export function Thumbnail({ picture, icon, children }: ThumbnailProps) {
  return (
    <span className="binder-thumbnail" aria-hidden>
      {icon ? <GameIcon name={icon} /> : children}
      {picture && <ThumbnailImage imageId={picture} />}
    </span>
  );
}

/** Displays the picture of `scene`, or else its map, or else its emblem. */
export function SceneThumbnail({ adapter, scene = {} }: { adapter: BinderAdapter; scene?: Partial<Setting> }) {
  const { picture: mapPicture, plan } = adapter.getMapThumbnail?.(scene) ?? {};
  return (
    <Thumbnail picture={scene.picture ?? mapPicture} icon={plan ? undefined : scene.icon}>
      {plan ?? <Clapperboard />}
    </Thumbnail>
  );
}

export function CharacterThumbnail({
  entry,
  isNpc,
}: {
  entry: Pick<LibraryEntry, "name" | "icon" | "portrait">;
  isNpc: boolean;
}) {
  const { name, icon, portrait } = entry;
  return <Avatar token={{ name, npc: isNpc, icon, portrait }} imageSize="thumbnail" />;
}

function ThumbnailImage({ imageId }: { imageId: string }) {
  const url = useImageUrl(imageId, "thumbnail");
  return url && <span className="avatar-image" style={{ backgroundImage: `url(${url})` }} />;
}
