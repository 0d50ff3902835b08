import { hash } from "node:crypto";
import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vite";
import { MANIFESTS } from "../src/games/index.ts";
import { LANGUAGE_CODES, type Language } from "../src/i18n/languages.ts";
import { COMMON_CATALOGUES, COMMON_FILE_NAME, getGameFileName } from "../src/web/i18n/catalogue-files.ts";
import { compileCatalogue } from "./precompile-messages.ts";

type CompiledCatalogue = ReturnType<typeof compileCatalogue>;

/** Returns the compiled catalogues of `language` by name. Files that export the same name are merged. */
async function readCatalogues(language: Language): Promise<Map<string, CompiledCatalogue>> {
  const cwd = join(import.meta.dirname, "../src");
  const exclude = ["**/{index,content,terms,cli,*-cli}.ts"];
  const catalogues = new Map<string, CompiledCatalogue>();
  for (const path of globSync(`{i18n,games/*}/locales/${language}/*.ts`, { cwd, exclude }).sort()) {
    const exports: Record<string, Record<string, string>> = await import(pathToFileURL(join(cwd, path)).href);
    for (const [name, catalogue] of Object.entries(exports))
      catalogues.set(name, { ...catalogues.get(name), ...compileCatalogue(catalogue) });
  }
  return catalogues;
}

/** Returns a module that exports `catalogue`. Separating the keys from the patterns makes its gzip 4% smaller. */
function renderModule(catalogue: CompiledCatalogue): string {
  const keys = JSON.stringify(Object.keys(catalogue).join(" "));
  const patterns = JSON.stringify(Object.values(catalogue));
  return `const p=${patterns};export default Object.fromEntries(${keys}.split(" ").map((k,i)=>[k,p[i]]))`;
}

async function listFiles(language: Language) {
  const catalogues = await readCatalogues(language);
  const namesByFile: [string, readonly string[]][] = [
    ...catalogues.keys().map((name): [string, string[]] => [name, [name]]),
    ...MANIFESTS.map(({ id, catalogues: names }): [string, readonly string[]] => [getGameFileName(id), names]),
    [COMMON_FILE_NAME, COMMON_CATALOGUES],
  ];
  return namesByFile.map(([fileName, names]) => ({
    path: `${language}/${fileName}.js`,
    source: renderModule(Object.assign({}, ...names.map((name) => catalogues.get(name)))),
  }));
}

/**
 * Emits the catalogues as modules with predictable paths, so that the first chunk needs no list of their hashed names.
 * Defines `import.meta.env.CATALOGUE_DIRECTORY`, which has a content hash because the server marks assets as immutable.
 */
export async function emitCatalogues(): Promise<Plugin> {
  const files = (await Promise.all(LANGUAGE_CODES.map(listFiles))).flat();
  const directory = `assets/messages-${hash("sha256", JSON.stringify(files)).slice(0, 8)}`;
  return {
    name: "catalogue-files",
    config: () => ({ define: { "import.meta.env.CATALOGUE_DIRECTORY": JSON.stringify(`/${directory}`) } }),
    // Only Node and the lab's worker call a manifest's `messageLoaders`. A page would bundle each catalogue again.
    transform: {
      filter: { id: /\/games\/[^/]+\/manifest\.ts$/ },
      handler: (code) => code.replace(/messageLoaders: \{[^}]*\},?/, ""),
    },
    generateBundle() {
      if ([...this.getModuleIds()].some((id) => id.endsWith("/src/games/catalogues.ts")))
        this.error("A page imports games/catalogues.ts, but `messageLoaders` is removed from its manifests");
      for (const { path, source } of files) this.emitFile({ type: "asset", fileName: `${directory}/${path}`, source });
    },
  };
}
