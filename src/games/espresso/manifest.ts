import { ARS_STORED_MESSAGES } from "../ars/tabletop/stored-messages.ts";
import type { GameManifest } from "../manifest.ts";
import type * as english from "./locales/en/index.ts";

declare module "../../i18n/keys.ts" {
  interface CatalogueModules {
    espresso: typeof english;
  }
}

export const manifest = {
  id: "espresso",
  title: "ARS Espresso",
  sortOrder: 1,
  description: "game.espresso",
  credit: "credit.ars",
  magister: "seat.magister",
  awards: { coins: "ars.coins" },
  creationOptions: [
    {
      key: "edition",
      label: "espresso.edition",
      choices: [
        { value: "16.08", label: "espresso.edition.1608", note: "espresso.edition.1608.note" },
        { value: "26.11", label: "espresso.edition.2611", note: "espresso.edition.2611.note" },
      ],
    },
  ],
  hasDifficulty: true,
  defaultPack: "last-coffee",
  accent: ["#a4431c", "#f0a06a"],
  catalogues: ["arsAttitudes", "ars", "arsScreens", "map", "arsMagic", "espresso"],
  storedMessages: ARS_STORED_MESSAGES,
  loadRules: async () => (await import("./rules/index.ts")).espresso,
  messageLoaders: { en: () => import("./locales/en/index.ts"), it: () => import("./locales/it/index.ts") },
} as const satisfies GameManifest;
