import { defineConfig } from "vite";
import { LANGUAGE_CODES } from "./src/i18n/languages.ts";

/**
 * Modules used together form one chunk. A group also includes its modules' imports, unless an earlier group has them.
 */
const chunkGroups = [
  {
    name: "start",
    test: /commander|cli\/io\/(language|usage|input-error)\.ts|\/limits\.ts|engine\/adventure\/rules\.ts/,
  },
  { name: "i18n", test: /i18n\/(translator|pattern|message|percent)\.ts|engine\/refusal\.ts/ },
  { name: "dice", test: /src\/(dice|odds)\// },
  { name: "engine", test: /src\/(engine|util)\/|i18n\/term-dictionary\.ts/ },
  { name: "registry", test: /games\/(index|registry|[\w-]+\/manifest)\.ts/ },
  { name: "formats", test: /formats\/(yaml\/(document|lenient-parse|file-header)|character\/character-file)\.ts/ },
  ...LANGUAGE_CODES.map((language) => ({
    name: language,
    test: new RegExp(`locales/${language}/(?!(cli|campaigns-cli|dice|dice-errors|content|terms)\\.ts)`),
    includeDependenciesRecursively: false,
  })),
];

// Node takes longer to resolve and open hundreds of small modules than to run them, so the CLI is bundled into a few
// chunks.
export default defineConfig({
  ssr: {
    noExternal: [/^(commander|dequal|fastest-levenshtein|icu-minify|@formatjs|kysely|pure-rand|yaml|zod)/],
  },
  build: {
    ssr: true,
    target: "node26",
    outDir: "dist/cli",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: {
      input: [
        "src/cli/main.ts",
        "src/server/campaigns/inspector.ts",
        "src/server/packs/pack-thread.ts",
        "src/server/search/search-thread.ts",
      ],
      checks: { pluginTimings: false },
      output: {
        // Keep chunks flat: the source resolves paths relative to a depth of two directories, and the inspector as a
        // sibling.
        chunkFileNames: "[name]-[hash].js",
        codeSplitting: { groups: chunkGroups },
        // Preserve function names for stack traces in the server's log.
        minify: { compress: true, mangle: { keepNames: true } },
      },
    },
  },
});
