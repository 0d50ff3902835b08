import "./dialog.css";
import { X } from "lucide-react";
import { createContext, type ReactNode, use, useEffect, useId, useRef, useState } from "react";
import { submitDrafts } from "../../../client/drafts/draft-submission.ts";
import { drafts } from "../../../client/drafts/drafts.ts";
import { Observable } from "../../../client/observable.ts";
import { createMessage } from "../../../i18n/message.ts";
import { DraftGroup, DraftGroupContext } from "../../drafts/draft-group.ts";
import { DraftNotice } from "../../drafts/draft-notice.tsx";
import { DraftScopeContext } from "../../drafts/draft-scope.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { captureFocus } from "../../platform/focus.ts";
import { useObservable } from "../../platform/use-observable.ts";
import { Announcer } from "../announcer.tsx";
import { Button } from "../button.tsx";
import { ErrorBoundary } from "../error-boundary.tsx";
import { showToast, Toast } from "../toasts.tsx";
import { DialogHistory } from "./dialog-history.ts";

interface Layer {
  id: number;
  content: ReactNode;
  draftGroup: DraftGroup;
  draftScope: string;
  close(): void;
}

const layers = new Observable<Layer[]>([]);
const LayerContext = createContext({ close() {}, isTop: false });
let nextLayerId = 0;

/** The active modes, such as picking a space. They lie under the dialogs in the history. */
const modes = new Set<{ close(): void }>();

export const dialogHistory = new DialogHistory(window, () => [...modes, ...layers.get()]);
layers.subscribe(() => dialogHistory.scheduleSync());
dialogHistory.scheduleSync();

/** While `isActive`, Back calls `cancel` instead of leaving the page. `cancel` must have a stable identity. */
export function useCancelOnBack(isActive: boolean, cancel: () => void): void {
  useEffect(() => {
    if (!isActive) return;
    const removeMode = () => modes.delete(mode) && dialogHistory.scheduleSync();
    const mode = {
      close() {
        removeMode();
        cancel();
      },
    };
    modes.add(mode);
    dialogHistory.scheduleSync();
    return () => void removeMode();
  }, [isActive, cancel]);
}

/** Pushes `content`, a `Dialog`, onto the dialog stack. Resolves when it closes. */
export function openDialog(content: ReactNode): Promise<void> {
  showToast(null);
  return new Promise((resolve) => {
    const id = nextLayerId++;
    function closeLayer() {
      layers.set(layers.get().filter((layer) => layer.id !== id));
      resolve();
    }
    const parentLayer = layers.get().at(-1);
    const draftScope = parentLayer?.draftGroup.nestedScope ?? parentLayer?.draftScope ?? "";
    layers.set([...layers.get(), { id, content, draftGroup: new DraftGroup(), draftScope, close: closeLayer }]);
  });
}

export function closeAllDialogs(): void {
  for (const layer of layers.get()) layer.close();
}

export const useCloseDialog = () => use(LayerContext).close;

/**
 * Returns a function that submits the enclosing dialog. Unless `submit` returns false, the dialog closes and its drafts
 * are discarded, except those edited while it was pending.
 */
export function useSubmitDialog(): (submit: (draftKeys: string[]) => unknown) => Promise<boolean> {
  const closeDialog = useCloseDialog();
  const draftGroup = use(DraftGroupContext);
  return async (submit) => {
    const draftKeys = draftGroup?.listKeys() ?? [];
    const versions = drafts.getVersions(draftKeys);
    if ((await submitDrafts(versions, () => submit(draftKeys))) === false) return false;
    closeDialog();
    drafts.removeVersions(versions);
    return true;
  };
}

/** Renders a page's dialogs and toasts, with access to the enclosing React contexts. */
export function Overlays() {
  // The previous page's dialogs close only after this page renders. Skip them, since their context is not available
  // here.
  const [firstLayerId] = useState(nextLayerId);
  const openLayers = useObservable(layers).filter(({ id }) => id >= firstLayerId);
  useEffect(() => closeAllDialogs, []);
  return (
    <>
      <Announcer />
      {openLayers.length === 0 && <Toast />}
      {openLayers.map(({ id, content, draftGroup, draftScope, close }, index) => (
        <LayerContext key={id} value={{ close, isTop: index === openLayers.length - 1 }}>
          <DraftGroupContext value={draftGroup}>
            <DraftScopeContext value={draftScope}>
              <ErrorBoundary fallback={<DialogErrorFallback />}>{content}</ErrorBoundary>
            </DraftScopeContext>
          </DraftGroupContext>
        </LayerContext>
      ))}
    </>
  );
}

/**
 * Closes a dialog that threw while rendering, leaving the page usable. Discards its restored drafts, which may have
 * caused the error.
 */
function DialogErrorFallback() {
  const closeDialog = useCloseDialog();
  const draftGroup = use(DraftGroupContext);
  useEffect(() => {
    closeDialog();
    drafts.remove(draftGroup?.restoredKeys ?? []);
    showToast(createMessage("app.failed"));
  }, [closeDialog, draftGroup]);
  return null;
}

interface DialogProps {
  title: string;
  /** Rendered beside the title. */
  aside?: ReactNode;
  /** Pinned to the bottom while the body scrolls. */
  footer?: ReactNode;
  wide?: boolean;
  className?: string;
  children: ReactNode;
}

/** A modal dialog: a bottom sheet on a phone, and a centred window on a laptop. */
export function Dialog({ title, aside, footer, wide, className, children }: DialogProps) {
  const t = useTranslation();
  const { close, isTop } = use(LayerContext);
  const draftGroup = use(DraftGroupContext);
  const dialogRef = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const dialog = dialogRef.current;
    const restoreFocus = captureFocus();
    dialog?.showModal();
    // The browser would focus the first control, which can open a phone's on-screen keyboard.
    dialog?.focus();
    return restoreFocus;
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop only does what Escape already does
    <dialog
      ref={dialogRef}
      tabIndex={-1}
      className={["dialog", wide && "wide", className].filter(Boolean).join(" ")}
      aria-labelledby={titleId}
      onClose={close}
      onClick={({ target, currentTarget }) => target === currentTarget && !currentTarget.dataset.edited && close()}
      // After any text input, a backdrop click no longer closes the dialog.
      onInput={({ target, currentTarget }) => {
        if ((target as HTMLElement).matches(".input")) currentTarget.dataset.edited = "yes";
      }}
    >
      <div className="dialog-header row">
        <h2 id={titleId} className="grow">
          {title}
        </h2>
        {aside}
        <Button variant="quiet" icon={X} label={t("app.close")} onPress={close} />
      </div>
      <div className="dialog-body stack" tabIndex={0}>
        {draftGroup && <DraftNotice group={draftGroup} />}
        {children}
      </div>
      {footer && <div className="dialog-footer stack">{footer}</div>}
      {isTop && <Toast />}
      <Announcer />
    </dialog>
  );
}

/** Asks for confirmation of an action that cannot be undone. */
export function ConfirmDialog({
  title,
  text,
  action,
  onConfirm,
}: {
  title: string;
  text: string;
  action: string;
  onConfirm(): unknown;
}) {
  const closeDialog = useCloseDialog();
  async function handleConfirm() {
    await onConfirm();
    closeDialog();
  }
  return (
    <Dialog
      title={title}
      footer={
        <Button variant="primary" onPress={handleConfirm}>
          {action}
        </Button>
      }
    >
      <p>{text}</p>
    </Dialog>
  );
}
