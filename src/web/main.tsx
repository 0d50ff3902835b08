import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/source-sans-3/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { createRoot } from "react-dom/client";
import { Redirect, Route, Router, Switch } from "wouter";
import { SCREEN_PATH } from "../protocol/links.ts";
import { ErrorBoundary, ErrorPage } from "./components/error-boundary.tsx";
import { installFieldGuard } from "./components/forms/field-guard.ts";
import { lazyComponent } from "./components/lazy-component.tsx";
import { installPressGuard } from "./components/press-guard/index.ts";
import { JoinPage } from "./features/home/join-page.tsx";
import { TablePage } from "./features/table/table-page.tsx";
import { loadCatalogues, withCatalogues } from "./i18n/language.ts";
import { TranslatorContext, useDeviceTranslator } from "./i18n/use-translation.ts";
import { installFocusRestoration } from "./platform/focus.ts";
import { navigateTo } from "./platform/navigation.ts";
import { applyTheme } from "./platform/theme.ts";

const HomePage = lazyComponent(
  async () =>
    (await withCatalogues(import("./features/home/home-page.tsx"), "home", "listing", "packs", "packFile")).HomePage,
);
const SheetPage = lazyComponent(async () => (await import("./features/home/sheet-page.tsx")).SheetPage);
const SignUpPage = lazyComponent(
  async () => (await withCatalogues(import("./features/sign-up/sign-up-page.tsx"), "signUp")).SignUpPage,
);
const ScreenPage = lazyComponent(
  async () => (await withCatalogues(import("./features/shared-screen/screen-page.tsx"), "sharedScreen")).ScreenPage,
);
const LabPage = lazyComponent(
  async () => (await withCatalogues(import("./features/lab/lab-page.tsx"), "sim", "lab", "dice", "diceErrors")).LabPage,
);

function App() {
  return (
    <TranslatorContext value={useDeviceTranslator()}>
      <ErrorBoundary fallback={<ErrorPage />}>
        <Router aroundNav={(_navigate, path, options) => navigateTo(path, options)}>
          <Switch>
            <Route path="/">
              <HomePage />
            </Route>
            <Route path="/join/:code">{({ code }) => <JoinPage key={code} code={code} />}</Route>
            <Route path="/table/:table/:seat">
              {({ table, seat }) => <TablePage key={`${table}/${seat}`} table={table} seat={seat} />}
            </Route>
            <Route path="/sheet/:table/:code">{(params) => <SheetPage {...params} />}</Route>
            <Route path="/sign-up/:table">{({ table }) => <SignUpPage key={table} table={table} />}</Route>
            <Route path={SCREEN_PATH}>
              <ScreenPage />
            </Route>
            <Route path="/lab/:tab?">{({ tab }) => <LabPage tab={tab} />}</Route>
            <Redirect to="/" replace />
          </Switch>
        </Router>
      </ErrorBoundary>
    </TranslatorContext>
  );
}

applyTheme();
installFocusRestoration();
installPressGuard();
installFieldGuard();
void loadCatalogues().then(() => createRoot(document.getElementById("app") as HTMLElement).render(<App />));
