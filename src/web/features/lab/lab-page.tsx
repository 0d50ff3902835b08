import "./lab.css";
import { ChartColumn, Grid3x3, House, Swords } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { Overlays } from "../../components/dialog/dialog.tsx";
import { lazyComponent } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { usePageMetadata } from "../../platform/use-page-metadata.ts";
import { OddsTab } from "./odds/odds-tab.tsx";
import { forgetPrivateStates } from "./use-url-state.ts";

const TABS = {
  odds: { icon: ChartColumn, Tab: OddsTab },
  builds: {
    icon: Grid3x3,
    Tab: lazyComponent(
      async () =>
        (await withCatalogues(import("./builds/builds-tab.tsx"), "arsAttitudes", "ars", "arsScreens", "listing"))
          .BuildsTab,
    ),
  },
  fights: { icon: Swords, Tab: lazyComponent(async () => (await import("./fights/fights-tab.tsx")).loadFightsTab()) },
};

export function LabPage({ tab: requestedTab }: { tab: string | undefined }) {
  const t = useTranslation();
  usePageMetadata(t("lab.title"));
  useEffect(() => forgetPrivateStates, []);
  const tabNames = Object.keys(TABS) as (keyof typeof TABS)[];
  const currentTab = tabNames.find((name) => name === requestedTab) ?? "odds";
  const { Tab } = TABS[currentTab];
  return (
    <div className="lab">
      <header className="lab-header">
        <Link className="button quiet icon" href="/" aria-label={t("app.home")}>
          <House aria-hidden />
        </Link>
        <h1>{t("lab.title")}</h1>
        <nav>
          {tabNames.map((name) => {
            const Icon = TABS[name].icon;
            return (
              <Link key={name} href={`/lab/${name}`} aria-current={name === currentTab ? "page" : undefined}>
                <Icon aria-hidden />
                {t(`lab.tab.${name}`)}
              </Link>
            );
          })}
        </nav>
      </header>
      <main className="lab-body" data-tab={currentTab}>
        <Tab />
      </main>
      <Overlays />
    </div>
  );
}
