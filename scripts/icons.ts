import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vite";

const ICON_DIRECTORY = "lucide-react/dist/esm";
const CREATE_ICON_PATH = join(import.meta.dirname, "../src/web/components/create-icon.tsx");

/** The module of each icon, by export name. */
function readIconPaths(): Map<string, string> {
  const barrel = readFileSync(new URL(import.meta.resolve(`${ICON_DIRECTORY}/lucide-react.mjs`)), "utf8");
  return new Map(
    barrel
      .matchAll(/^export \{(.*)\} from '\.\/(icons\/.*)';/gm)
      .flatMap(([, exports = "", path]) =>
        exports.matchAll(/default as (\w+)/g).map(([, name = ""]) => [name, `${ICON_DIRECTORY}/${path}`] as const),
      ),
  );
}

/**
 * Imports each icon from its own module. Through lucide-react's barrel, every importer appears to depend on every icon,
 * so chunks.ts could not tell which icons a game uses.
 */
export function directIconImports(): Plugin {
  const iconPaths = readIconPaths();
  const rewriteImports = (_statement: string, keyword: string, specifiers: string) =>
    specifiers
      .matchAll(/(\w+)(?: as (\w+))?/g)
      .map(([, name = "", alias = name]) => `${keyword} { default as ${alias} } from "${iconPaths.get(name)}";`)
      .toArray()
      .join("");
  return {
    name: "direct-icon-imports",
    // After TypeScript's transform, which removes the type imports.
    enforce: "post",
    transform: {
      filter: { id: /\.tsx?$/, code: "lucide-react" },
      handler: (code) => ({
        code: code.replace(/(import|export) \{([^}]*)\} from "lucide-react";/g, rewriteImports),
        map: null,
      }),
    },
  };
}

type IconShape = [tag: string, attributes: Record<string, string>];

function renderShape([tag, { key: _reactKey, ...attributes }]: IconShape): string {
  const attributeList = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${attributeList.join("")}/>`;
}

/** Replaces each icon's module with a call of `createIcon` on its SVG markup. */
export const precompileIcons: Plugin = {
  name: "precompile-icons",
  enforce: "pre",
  load: {
    filter: { id: new RegExp(`${ICON_DIRECTORY}/icons/`) },
    async handler(id) {
      const { name, node } = (await import(pathToFileURL(id).href)).__iconData;
      return `import { createIcon } from ${JSON.stringify(CREATE_ICON_PATH)};
        export default /* @__PURE__ */ createIcon("${name}", ${JSON.stringify(node.map(renderShape).join(""))});`;
    },
  },
};
