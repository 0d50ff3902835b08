import type { GameManifest } from "../manifest.ts";
import type * as english from "./locales/en/index.ts";

declare module "../../i18n/keys.ts" {
  interface CatalogueModules {
    trinity: typeof english;
  }
}

export const manifest = {
  id: "trinity",
  title: "Trinity",
  sortOrder: 4,
  description: "game.trinity",
  credit: "credit.trinity",
  magister: "seat.storyGuide",
  hasDifficulty: true,
  defaultPack: "last-ferry",
  accent: ["#5d3a9b", "#c3a9f5"],
  catalogues: ["trinity", "trinityScreens"],
  storedMessages: ["trinity.ui.pool.default"],
  loadRules: async () => (await import("./rules/index.ts")).trinity,
  messageLoaders: { en: () => import("./locales/en/index.ts"), it: () => import("./locales/it/index.ts") },
  contentLoaders: { it: () => import("./locales/it/content.ts") },
} as const satisfies GameManifest;
