export const getControlSelector = (control: string) => `[data-control~="${CSS.escape(control)}"]`;

/** Returns the topmost dialog, which makes the rest of the page inert, or else the page's main element. */
export const findActiveRoot = () =>
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".shell");

/**
 * Returns the smallest enabled, rendered element that `control` names: on a phone, a tab rather than its panel. The
 * result does not depend on scrolling, so a hint that displaces its own target stays.
 */
export function findTarget(control: string): Element | undefined {
  return [...(findActiveRoot()?.querySelectorAll(getControlSelector(control)) ?? [])]
    .filter((element) => !element.matches('[aria-disabled="true"]') && element.clientWidth > 0)
    .sort((left, right) => left.clientHeight - right.clientHeight)[0];
}
