import type { GameManifest } from "../manifest.ts";
import type * as english from "./locales/en/index.ts";

declare module "../../i18n/keys.ts" {
  interface CatalogueModules {
    cappuccino: typeof english;
  }
}

export const manifest = {
  id: "cappuccino",
  title: "ARS Cappuccino",
  sortOrder: 3,
  description: "game.cappuccino",
  credit: "credit.ars",
  magister: "seat.magister",
  defaultPack: "who-took-the-moon",
  accent: ["#8c3a72", "#f0a6d4"],
  catalogues: ["cappuccino", "cappuccinoScreens"],
  storedMessages: [
    "cappuccino.ui.fate.q.do",
    "cappuccino.ui.fate.q.find",
    "cappuccino.ui.fate.q.sneak",
    "cappuccino.ui.fate.q.help",
  ],
  loadRules: async () => (await import("./rules/index.ts")).cappuccino,
  messageLoaders: { en: () => import("./locales/en/index.ts"), it: () => import("./locales/it/index.ts") },
  contentLoaders: { it: () => import("./locales/it/content.ts") },
} as const satisfies GameManifest;
