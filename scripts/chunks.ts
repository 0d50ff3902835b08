import { globSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Plugin, type ResolveModulePreloadDependenciesFn, type Rolldown } from "vite";
import { GAME_IDS } from "../src/games/index.ts";

// By default the bundler emits a chunk for each set of entry points that share a module. A phone then fetches dozens of
// small files, which compress badly. These groups join the modules that a first visit fetches in any case.

type ModuleGraph = Rolldown.ChunkingContext;

/** Starts the name of each chunk that a game's screens import statically. */
const SCREENS_PREFIX = "screens-";

const importClosures = new Map<string, Set<string>>();

/** Whether the module that matches `entryGlob`, under `src/`, imports `moduleId` statically and transitively. */
function isImportedBy(graph: ModuleGraph, entryGlob: string, moduleId: string): boolean {
  const closure = importClosures.getOrInsertComputed(entryGlob, () => {
    const cwd = join(import.meta.dirname, "../src");
    const moduleIds = new Set(globSync(entryGlob, { cwd }).map((path) => normalizePath(join(cwd, path))));
    for (const id of moduleIds)
      for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) moduleIds.add(imported);
    return moduleIds;
  });
  return closure.has(moduleId);
}

/** Groups code by the games whose screens import it. Its imports have the same games or more, so no cycle arises. */
function getCodeChunk(moduleId: string, graph: ModuleGraph): string | null {
  if (isImportedBy(graph, "web/main.tsx", moduleId)) return "app";
  const gameIds = GAME_IDS.filter((id) => isImportedBy(graph, `games/${id}/ui/index.{ts,tsx}`, moduleId));
  if (gameIds.length === 0) return null;
  if (/\/src\/(games|map)\//.test(normalizePath(moduleId))) return SCREENS_PREFIX + gameIds.join("+");
  // Shared code has chunks of its own, or a dialog would load another game for the sake of one icon.
  return SCREENS_PREFIX + (gameIds.length > GAME_IDS.length / 2 ? "table" : `shared-${gameIds.join("+")}`);
}

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: getCodeChunk, debugName: "code", includeDependenciesRecursively: false },
];

/** Lists the chunks that `fileName` imports, statically and transitively. */
function listChunkImports(bundle: Rolldown.OutputBundle, fileName: string): Set<string> {
  const getImports = (name: string) => (bundle[name]?.type === "chunk" ? bundle[name].imports : []);
  const dependencies = new Set(getImports(fileName));
  for (const dependency of dependencies) for (const imported of getImports(dependency)) dependencies.add(imported);
  return dependencies;
}

/** Fails the build if chunks import each other, since one would then read the other's constants before they are set. */
export const forbidChunkCycles: Plugin = {
  name: "forbid-chunk-cycles",
  generateBundle(_options, bundle) {
    for (const [fileName, { name }] of Object.entries(bundle))
      if (listChunkImports(bundle, fileName).has(fileName)) this.error(`Chunk ${name} is part of an import cycle`);
  },
};

/**
 * To preload a dynamic import's dependencies, Vite writes their file names into the importer, which adds 4 KB to a first
 * visit. This filter keeps only the games' screens that the importer has not loaded. A dialog's small shared chunks
 * then load one round trip later.
 */
export function createPreloadFilter() {
  let outputBundle: Rolldown.OutputBundle = {};
  const plugin: Plugin = {
    name: "preload-filter",
    generateBundle(_options, bundle) {
      outputBundle = bundle;
    },
  };
  const resolveDependencies: ResolveModulePreloadDependenciesFn = (target, dependencies, { hostId }) => {
    const loadedChunks = listChunkImports(outputBundle, hostId);
    const missingChunks = dependencies.filter((fileName) => !loadedChunks.has(fileName));
    // Vite awaits stylesheets before it calls `import()`, so without a preload the target would load after them.
    const hasStylesheet = missingChunks.some((fileName) => outputBundle[fileName]?.viteMetadata?.importedCss.size);
    return missingChunks.filter((fileName) =>
      fileName === target ? hasStylesheet : outputBundle[fileName]?.name?.startsWith(SCREENS_PREFIX),
    );
  };
  return { plugin, resolveDependencies };
}
