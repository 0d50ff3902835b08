import type { SVGProps } from "react";
import type { IconName } from "../../map/icons.ts";

const getIconUrl = (name: IconName) => `${import.meta.env.ICON_DIRECTORY}/${name}.svg`;

/**
 * Returns the style that draws an icon in white as a background image. Each `svg` element has its own clip and
 * transform, which make a map with hundreds of them slow to repaint.
 */
export const getIconStyle = (name: IconName) => ({ backgroundImage: `url(${getIconUrl(name)})` });

/**
 * A decorative icon in `currentColor`, 1em square by default. Its file is fetched on first use. Inside an SVG, position
 * it with `x`, `y`, `width` and `height`.
 */
export function GameIcon({ name, ...props }: { name: IconName } & SVGProps<SVGSVGElement>) {
  return (
    <svg viewBox="0 0 512 512" width="1em" height="1em" aria-hidden {...props}>
      <use href={`${getIconUrl(name)}#icon`} />
    </svg>
  );
}
