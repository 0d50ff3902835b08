import "./styles/fit.css";
import { type CSSProperties, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { fitContent } from "./fit-content.ts";

/** A page is displayed for `READING_MS_PER_CHARACTER` times its length, and for at least `MIN_PAGE_MS`. */
const MIN_PAGE_MS = 6000;
const READING_MS_PER_CHARACTER = 55;

interface ScaleToFitProps {
  /** Content that does not fit at this scale factor is split into pages. */
  minScale?: number;
  maxScale?: number;
  className?: string;
  children: ReactNode;
}

/**
 * Renders `children` at the largest scale at which they fit, or else as pages that cycle automatically, since a shared
 * screen cannot be scrolled. Change its `key` to return to the first page.
 */
export function ScaleToFit({ minScale = 0.25, maxScale = 1, className = "", children }: ScaleToFitProps) {
  const containerRef = useRef<HTMLDivElement>(null);
  const [pageCount, setPageCount] = useState(1);
  const [advanceCount, setAdvanceCount] = useState(0);
  useLayoutEffect(() => {
    const container = containerRef.current as HTMLElement;
    const content = container.firstElementChild as HTMLElement;
    const updateLayout = () => setPageCount(fitContent(container, minScale, maxScale));
    let frameId = 0;
    // Deferred, because scaling resizes the content, which is not allowed inside a `ResizeObserver` callback.
    function scheduleLayout() {
      cancelAnimationFrame(frameId);
      frameId = requestAnimationFrame(updateLayout);
    }
    const resizeObserver = new ResizeObserver(scheduleLayout);
    for (const element of [container, content]) resizeObserver.observe(element);
    // Paged content has a fixed height, so its changes cause no resize.
    const mutationObserver = new MutationObserver(scheduleLayout);
    mutationObserver.observe(content, { childList: true, characterData: true, subtree: true });
    updateLayout();
    void document.fonts.ready.then(() => container.isConnected && scheduleLayout());
    return () => {
      resizeObserver.disconnect();
      mutationObserver.disconnect();
      cancelAnimationFrame(frameId);
    };
  }, [minScale, maxScale]);
  useEffect(() => {
    if (pageCount === 1) return undefined;
    const pageLength = (containerRef.current?.textContent.length ?? 0) / pageCount;
    const pageMs = Math.max(MIN_PAGE_MS, pageLength * READING_MS_PER_CHARACTER);
    const timer = setInterval(() => setAdvanceCount((count) => count + 1), pageMs);
    return () => clearInterval(timer);
  }, [pageCount]);
  const pageIndex = advanceCount % pageCount;
  return (
    <div ref={containerRef} className={`fit ${className}`} style={{ "--page-index": pageIndex } as CSSProperties}>
      <div>{children}</div>
      {pageCount > 1 && (
        <span className="fit-pages">
          {Array.from({ length: pageCount }, (_, index) => (
            <i key={index} data-current={index === pageIndex} />
          ))}
        </span>
      )}
    </div>
  );
}
