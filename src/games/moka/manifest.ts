import { ARS_STORED_MESSAGES } from "../ars/tabletop/stored-messages.ts";
import type { GameManifest } from "../manifest.ts";
import type * as english from "./locales/en/index.ts";

declare module "../../i18n/keys.ts" {
  interface CatalogueModules {
    moka: typeof english;
  }
}

export const manifest = {
  id: "moka",
  title: "ARS Moka",
  sortOrder: 2,
  description: "game.moka",
  credit: "credit.ars",
  magister: "seat.magister",
  awards: { coins: "ars.coins", experience: "moka.ui.experience" },
  hasDifficulty: true,
  defaultPack: "midnight-train",
  accent: ["#1f6660", "#7fd0c3"],
  catalogues: ["arsAttitudes", "ars", "arsScreens", "map", "moka", "mokaScreens"],
  storedMessages: ARS_STORED_MESSAGES,
  loadRules: async () => (await import("./rules/index.ts")).moka,
  messageLoaders: { en: () => import("./locales/en/index.ts"), it: () => import("./locales/it/index.ts") },
} as const satisfies GameManifest;
