import "./avatar.css";
import { Moon } from "lucide-react";
import type { ReactNode } from "react";
import type { ImageSize } from "../../../client/api/images.ts";
import type { MemberView } from "../../../engine/characters/member.ts";
import type { TokenIcon } from "../../../engine/characters/token-icons.ts";
import { getIconStyle } from "../../components/game-icon.tsx";
import { useImageUrl } from "../images/use-image-url.ts";

/** Returns "Br" for Brenna, "BO" for Brother Odo, and "G12" for Guard 12. */
function formatMonogram(name: string): string {
  const [firstWord = [], ...otherWords] = name.split(/\s+/).map((word) => [...word]);
  const lastWord = otherWords.at(-1);
  if (!lastWord) return firstWord.slice(0, 2).join("");
  const lastWordText = lastWord.join("");
  return `${firstWord[0] ?? ""}${/^\d{1,2}$/.test(lastWordText) ? lastWordText : (lastWord[0]?.toUpperCase() ?? "")}`;
}

interface AvatarProps {
  token: Pick<MemberView, "name"> & Partial<MemberView>;
  /** Defaults to true for a hero. An NPC for which it is undefined, as in a game with no sides, is neutral. */
  isAlly?: boolean;
  /** Replaces the portrait of a fallen character. */
  fallenIcon?: ReactNode;
  /** For a character with no icon. Others may share it, so the monogram is displayed as a tag. */
  fallbackIcon?: TokenIcon;
  /** The index of the owner among the players, which selects a colour. */
  playerIndex?: number | undefined;
  imageSize?: ImageSize;
  children?: ReactNode;
}

export const PLAYER_COLOUR_COUNT = 8;

/**
 * A character's portrait, icon or monogram. Allies are round and others have corners, so that colour is not the only
 * cue. A numeric suffix of the name is always visible, to distinguish NPCs that share a portrait or an icon.
 */
export function Avatar({
  token,
  isAlly = token.npc ? undefined : true,
  fallenIcon = <Moon />,
  fallbackIcon,
  playerIndex,
  imageSize,
  children,
}: AvatarProps) {
  const { id, name, portrait, fallen, icon = fallbackIcon } = token;
  const iconStyle = icon && !fallen ? getIconStyle(icon) : undefined;
  const number = / (\d{1,3})$/.exec(name)?.[1];
  // "Cu 1" for Cultist 1, since "C1" is the name of a space.
  const monogramTag = number ? `${[...name].slice(0, 2).join("").trim()} ${number}` : formatMonogram(name);
  const tag = token.icon || portrait ? number : icon && monogramTag;
  const classes = [
    "avatar",
    isAlly ? "ally" : isAlly === false ? "foe" : "neutral",
    iconStyle && "iconic",
    token.hidden && "hidden",
    fallen && "dead",
  ];
  return (
    <span
      className={classes.filter(Boolean).join(" ")}
      style={iconStyle}
      data-piece={id}
      data-player={playerIndex === undefined ? undefined : playerIndex % PLAYER_COLOUR_COUNT}
      data-initials={fallen || icon ? undefined : formatMonogram(name)}
      data-tag={fallen ? undefined : tag}
      aria-hidden
    >
      {fallen ? fallenIcon : portrait && <PortraitImage imageId={portrait} size={imageSize} />}
      {children}
    </span>
  );
}

/** Covers the icon or monogram once loaded. */
function PortraitImage({ imageId, size }: { imageId: string; size: ImageSize | undefined }) {
  const url = useImageUrl(imageId, size);
  // A background image, because rounding an `img` requires clipping, which is slow on a map with many tokens.
  return url && <span className="avatar-image" style={{ backgroundImage: `url(${url})` }} />;
}
