import { hash } from "node:crypto";
import { createRequire } from "node:module";
import type { IconifyJSON } from "@iconify-json/game-icons";
import type { Plugin } from "vite";
import { ICON_SOURCES } from "../src/map/icons.ts";

/**
 * Emits one SVG file for each name in `ICON_SOURCES`, and defines `import.meta.env.ICON_DIRECTORY`. The directory's
 * name has a content hash, because the server marks assets as immutable.
 */
export function emitGameIcons(): Plugin {
  const { icons }: IconifyJSON = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  const files = Object.entries(ICON_SOURCES).map(([name, id]) => {
    const icon = icons[id];
    if (!icon) throw new Error(`Icon "${name}" has the id "${id}", which is not in @iconify-json/game-icons`);
    // `color` applies only where the file is an image. A `use` of the group inherits the page's colour instead.
    const attributes = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" color="#fffaf0"`;
    const source = `<svg ${attributes}><g id="icon">${icon.body}</g></svg>`;
    return { name, source };
  });
  const directory = `assets/icons-${hash("sha256", JSON.stringify(files)).slice(0, 8)}`;
  return {
    name: "game-icon-files",
    config: () => ({ define: { "import.meta.env.ICON_DIRECTORY": JSON.stringify(`/${directory}`) } }),
    generateBundle() {
      for (const { name, source } of files)
        this.emitFile({ type: "asset", fileName: `${directory}/${name}.svg`, source });
    },
  };
}
