const BISECTION_STEPS = 7;
/** The height that is reserved for the page indicator, in pixels. */
const INDICATOR_HEIGHT_PX = 14;

/**
 * Lays the first child of `container` out at the largest scale from `minScale` to `maxScale` at which it fits. If it is
 * too tall at `minScale`, it is split into pages. Returns the page count.
 */
export function fitContent(container: HTMLElement, minScale: number, maxScale: number): number {
  const content = container.firstElementChild as HTMLElement;
  container.toggleAttribute("data-paged", false);
  content.style.height = "";
  function tryScale(scale: number): boolean {
    content.style.width = `${100 / scale}%`;
    content.style.scale = `${scale}`;
    return content.offsetHeight * scale <= container.clientHeight && content.scrollWidth <= content.offsetWidth + 1;
  }
  if (tryScale(maxScale)) return 1;
  if (!tryScale(minScale)) {
    container.toggleAttribute("data-paged", true);
    content.style.height = `${(container.clientHeight - INDICATOR_HEIGHT_PX) / minScale}px`;
    content.style.setProperty("--page-scale", `${minScale}`);
    return Math.round(content.scrollWidth / content.offsetWidth) || 1;
  }
  let [lowerBound, upperBound] = [minScale, maxScale];
  for (let step = 0; step < BISECTION_STEPS; step++) {
    const scale = (lowerBound + upperBound) / 2;
    if (tryScale(scale)) lowerBound = scale;
    else upperBound = scale;
  }
  tryScale(lowerBound);
  return 1;
}
