import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";

export interface PagedListProps<Item> {
  items: readonly Item[];
  /** The number of items that are rendered at first, and added each time, so that a long list opens quickly. */
  pageSize: number;
  /** Adds a page when the end is scrolled into view. Only for a list with nothing important below it. */
  growsOnScroll?: boolean;
  /** Renders at least this many items, such as up to one that has just been added. */
  minVisibleCount?: number;
  className?: string;
  /** Returns a keyed element for `item`. */
  children(item: Item): ReactNode;
}

/** Renders the first page of `items`, and a button that adds the next. */
export function PagedList<Item>({
  items,
  pageSize,
  minVisibleCount = 0,
  growsOnScroll,
  className,
  children,
}: PagedListProps<Item>) {
  const t = useTranslation();
  const [pagedCount, setVisibleCount] = useState(pageSize);
  const visibleCount = Math.max(pagedCount, minVisibleCount);
  const endRef = useRef<HTMLDivElement>(null);
  const hasMore = items.length > visibleCount;
  useEffect(() => {
    if (!growsOnScroll || !hasMore || !endRef.current) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setVisibleCount(visibleCount + pageSize);
    });
    observer.observe(endRef.current);
    return () => observer.disconnect();
  }, [growsOnScroll, hasMore, visibleCount, pageSize]);
  return (
    <>
      <div className={className ?? "stack gap-small"}>{items.slice(0, visibleCount).map((item) => children(item))}</div>
      {hasMore && (
        <div ref={endRef} className="stack">
          <Button variant="quiet" onPress={() => setVisibleCount(visibleCount + pageSize)}>
            {t("library.more", { count: items.length - visibleCount })}
          </Button>
        </div>
      )}
    </>
  );
}
