import { type ComponentType, type ReactNode, useEffect } from "react";
import { isServerReachable, reloadFromServer } from "../../client/connection/reload.ts";
import { Observable } from "../../client/observable.ts";
import { createMessage } from "../../i18n/message.ts";
import { useTranslation } from "../i18n/use-translation.ts";
import { useObservable } from "../platform/use-observable.ts";
import { Button } from "./button.tsx";
import { ConfirmDialog, openDialog } from "./dialog/dialog.tsx";
import { EmptyState } from "./layout.tsx";
import { showToast } from "./toasts.tsx";

// Code that is not needed for play loads on first use, possibly while offline. If loading fails although the server is
// reachable, only a reload helps: some browsers cache a failed import, and an update deletes the old chunks.

/**
 * Returns a component that loads its code on first render. React's `lazy` hides suspended content for 300 ms, however
 * fast it loads. `fallback` renders while loading, and replaces the error message on failure.
 */
export function lazyComponent<Props extends object>(
  loadModule: () => Promise<ComponentType<Props>>,
  fallback?: ReactNode | ((props: Props) => ReactNode),
) {
  const loadState = new Observable<{ Loaded?: ComponentType<Props>; hasFailed?: true }>({});
  const loadComponent = () =>
    loadModule().then(
      (Loaded) => loadState.set({ Loaded }),
      () => loadState.set({ hasFailed: true }),
    );
  async function retryLoad() {
    await loadComponent();
    if (loadState.get().hasFailed && (await isServerReachable())) await reloadFromServer();
  }
  let loadPromise: Promise<void> | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: it runs once for each component, as a module loads
  return function LazyComponent(props: Props) {
    const { Loaded, hasFailed } = useObservable(loadState);
    useEffect(() => {
      if (!loadPromise || loadState.get().hasFailed) loadPromise = loadComponent();
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (typeof fallback === "function") return fallback(props);
    return hasFailed && fallback === undefined ? <LoadError onRetry={retryLoad} /> : fallback;
  };
}

function LoadError({ onRetry }: { onRetry(): Promise<void> }) {
  const t = useTranslation();
  return (
    <EmptyState text={t("app.unreachable")}>
      <Button onPress={onRetry}>{t("app.retry")}</Button>
    </EmptyState>
  );
}

/**
 * Runs `loadModule` for a user action. On failure it shows the reason and returns undefined, leaving the page intact.
 */
export async function tryLoadModule<Loaded>(loadModule: () => Promise<Loaded>): Promise<Loaded | undefined> {
  try {
    return await loadModule();
  } catch {
    if (await isServerReachable()) void openDialog(<ReloadDialog />);
    else showToast(createMessage("app.unreachable"));
    return undefined;
  }
}

/** Loads a dialog's code on demand, then opens the dialog. */
export async function openLazyDialog(loadModule: () => Promise<ReactNode>): Promise<void> {
  const dialog = await tryLoadModule(loadModule);
  if (dialog) void openDialog(dialog);
}

function ReloadDialog() {
  const t = useTranslation();
  return (
    <ConfirmDialog
      title={t("app.unfetched")}
      text={t("app.crashed.text")}
      action={t("app.reload")}
      onConfirm={reloadFromServer}
    />
  );
}
