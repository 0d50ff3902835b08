import type { ReactNode } from "react";
import { openLazyDialog } from "../../../../../web/components/lazy-component.tsx";
import { withCatalogues } from "../../../../../web/i18n/language.ts";
import type * as dialogs from "./shop-dialogs.tsx";

/** Loads the shop on demand, and opens the dialog that `renderDialog` returns. */
export const openShop = (renderDialog: (shopDialogs: typeof dialogs) => ReactNode) =>
  openLazyDialog(async () => renderDialog(await withCatalogues(import("./shop-dialogs.tsx"), "shop")));
