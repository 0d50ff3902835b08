import type { GameManifest } from "../manifest.ts";
import type * as english from "./locales/en/index.ts";

declare module "../../i18n/keys.ts" {
  interface CatalogueModules {
    arc: typeof english;
  }
}

export const manifest = {
  id: "arc",
  title: "ARC",
  sortOrder: 5,
  description: "game.arc",
  credit: "credit.arc",
  magister: "seat.gm",
  defaultPack: "meridian-engine",
  accent: ["#1f55a8", "#8fbaff"],
  catalogues: ["arc", "arcScreens"],
  loadRules: async () => (await import("./rules/index.ts")).arc,
  messageLoaders: { en: () => import("./locales/en/index.ts"), it: () => import("./locales/it/index.ts") },
  contentLoaders: { it: () => import("./locales/it/content.ts") },
} as const satisfies GameManifest;
