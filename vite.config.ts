import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import react from "@vitejs/plugin-react";
import { gzip } from "libdeflate";
import { marked } from "marked";
import { defineConfig, type Plugin } from "vite";
import { compression, defineAlgorithm } from "vite-plugin-compression2";
import { VitePWA } from "vite-plugin-pwa";
import { emitCatalogues } from "./scripts/catalogue-files.ts";
import { chunkGroups, createPreloadFilter, forbidChunkCycles } from "./scripts/chunks.ts";
import { emitGameIcons } from "./scripts/game-icon-files.ts";
import { directIconImports, precompileIcons } from "./scripts/icons.ts";
import { precompileMessages } from "./scripts/precompile-messages.ts";

const listHeadings = (markdown: string) => [...markdown.matchAll(/^##+ (.*)/gm)].map(([, heading]) => heading);

/** Compiles the rules pages in docs/ from Markdown to HTML at build time, for display in the app. */
const rulesPagesPlugin: Plugin = {
  name: "rules-pages",
  transform(source, id) {
    const [path = "", query] = id.split("?");
    if (!path.endsWith(".md")) return null;
    if (query !== "headings") return `export default ${JSON.stringify(marked.parse(source))}`;
    // A translation has the English page's headings, in the same order.
    const translatedHeadings = listHeadings(source);
    const englishHeadings = listHeadings(readFileSync(join(path, "../..", basename(path)), "utf8"));
    return `export default ${JSON.stringify(Object.fromEntries(englishHeadings.map((heading, index) => [heading, translatedHeadings[index]])))}`;
  },
};

/**
 * A service worker that lets the crew open the app offline. Only a live event's desk registers it, and only over HTTPS.
 */
const offlinePlugin = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg}", "**/*latin*.woff2"],
    globIgnores: ["assets/lab/**", "assets/icons-*/**"],
    navigateFallbackDenylist: [/^\/(api|healthz)/],
    inlineWorkboxRuntime: true,
    skipWaiting: true,
    clientsClaim: true,
  },
});

/** Browsers accept brotli only over HTTPS, so a phone gets gzip. libdeflate's output is 3% smaller than zlib's. */
const libdeflateGzip = defineAlgorithm(async (content) => Buffer.from(gzip(Buffer.from(content as Uint8Array), 12)));

const preloads = createPreloadFilter();

export default defineConfig({
  root: "src/web",
  plugins: [
    react(),
    directIconImports(),
    precompileIcons,
    emitGameIcons(),
    emitCatalogues(),
    forbidChunkCycles,
    preloads.plugin,
    precompileMessages(),
    rulesPagesPlugin,
    offlinePlugin,
    compression({ algorithms: [libdeflateGzip, "brotliCompress"] }),
  ],
  // The lab's worker loads each game on demand.
  worker: {
    format: "es",
    plugins: () => [precompileMessages()],
    rollupOptions: { output: { chunkFileNames: "assets/lab/[name]-[hash].js" } },
  },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies: preloads.resolveDependencies },
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      // The first chunk lists every other's file name, so short names save a phone 2 KB.
      output: {
        codeSplitting: { groups: chunkGroups },
        chunkFileNames: "assets/[hash:7].js",
        assetFileNames: ({ names }) =>
          names[0]?.endsWith(".css") ? "assets/[hash:7].css" : "assets/[name]-[hash][extname]",
      },
      checks: { pluginTimings: false },
    },
  },
});
