import { pathToFileURL } from "node:url";
import compile from "icu-minify/compile";
import type { Plugin } from "vite";
import { LANGUAGE_CODES } from "../src/i18n/languages.ts";
import { hasArguments } from "../src/i18n/pattern.ts";

const CATALOGUE_PATH = new RegExp(`/locales/(${LANGUAGE_CODES.join("|")})/(?!(?:index|content|terms)\\.)[^/]+\\.ts$`);

const COMPILER_STUB_ID = "\0icu-compiler-stub";

export const compileCatalogue = (catalogue: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(catalogue).map(([key, pattern]) => [key, hasArguments(pattern) ? compile(pattern) : pattern]),
  );

/** Parses every ICU pattern at build time, so that a phone does not download the parser. */
export const precompileMessages = (): Plugin => ({
  name: "precompile-messages",
  enforce: "pre",
  resolveId: { filter: { id: /^icu-minify\/compile$/ }, handler: () => COMPILER_STUB_ID },
  async load(id) {
    if (id === COMPILER_STUB_ID) return "export default (pattern) => pattern;";
    if (!CATALOGUE_PATH.test(id)) return null;
    const catalogues: Record<string, Record<string, string>> = await import(pathToFileURL(id).href);
    const declarations = Object.entries(catalogues).map(
      ([name, catalogue]) => `export const ${name} = ${JSON.stringify(compileCatalogue(catalogue))};`,
    );
    return { code: declarations.join("\n"), moduleType: "js" };
  },
});
