import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Message } from "../../i18n/message.ts";
import { showToast } from "./toasts.tsx";

export interface PressProps {
  /** While a promise that it returns is pending, further presses are ignored. */
  onPress(): unknown;
  /** Why the button is disabled. A press shows the reason in a toast, which a natively disabled button could not. */
  disabledReason?: Message | undefined;
}

interface ButtonProps extends PressProps {
  children?: ReactNode;
  icon?: LucideIcon;
  /** The accessible name of an icon-only button. */
  label?: string;
  variant?: "primary" | "quiet" | "danger";
  pressed?: boolean;
  /** Rapid presses all count, as on a stepper. By default the press guard drops the second half of a double tap. */
  repeatable?: boolean;
  className?: string;
  /** The names by which an adventure's hints refer to it, separated by spaces. */
  control?: string;
}

/** Returns the props that give any element the behaviour of a `Button`. */
export function usePress({ onPress, disabledReason }: PressProps) {
  const [isBusy, setBusy] = useState(false);
  async function onClick() {
    if (disabledReason) return showToast(disabledReason);
    if (isBusy) return;
    const result = onPress();
    if (!(result instanceof Promise)) return;
    setBusy(true);
    await result.finally(() => setBusy(false));
  }
  return { onClick, "aria-disabled": disabledReason ? true : undefined, "aria-busy": isBusy || undefined };
}

export function Button({
  children,
  icon: Icon,
  label,
  variant,
  pressed,
  repeatable,
  className,
  control,
  ...pressProps
}: ButtonProps) {
  const classes = ["button", variant, children === undefined && "icon", className].filter(Boolean).join(" ");
  return (
    <button
      type="button"
      className={classes}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      data-control={control}
      data-repeatable={repeatable || undefined}
      {...usePress(pressProps)}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export interface RowContent {
  title: ReactNode;
  note?: ReactNode;
  before?: ReactNode;
  after?: ReactNode;
}

/** The content of a list row: `title` above `note`, between `before` and `after`. */
export function Row({ title, note, before, after }: RowContent) {
  return (
    <>
      {before}
      <span className="caption">
        <strong>{title}</strong>
        {note && <span className="text-muted">{note}</span>}
      </span>
      {after}
    </>
  );
}

export function RowButton({
  onPress,
  disabledReason,
  pressed,
  ...content
}: PressProps & RowContent & { pressed?: boolean }) {
  return (
    <button type="button" className="list-option" aria-pressed={pressed} {...usePress({ onPress, disabledReason })}>
      <Row {...content} />
    </button>
  );
}
