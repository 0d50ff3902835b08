import type { LucideProps } from "lucide-react";

/**
 * Returns the component of a Lucide icon from its SVG `markup`. scripts/icons.ts uses it in place of lucide-react's
 * runtime, which is 1 KB larger and renders a React element for each shape.
 */
export function createIcon(name: string, markup: string) {
  const content = { __html: markup };
  // biome-ignore lint/correctness/noComponentHookFactories: it runs once for each icon, as a module loads
  return function Icon({ size = 24, color = "currentColor", className = "", ...props }: LucideProps) {
    return (
      <svg
        width={size}
        height={size}
        viewBox="0 0 24 24"
        fill="none"
        stroke={color}
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
        className={`lucide lucide-${name} ${className}`.trim()}
        aria-hidden={props["aria-label"] || props.role ? undefined : true}
        {...props}
        // biome-ignore lint/security/noDangerouslySetInnerHtml: the markup is generated from lucide-react at build time
        dangerouslySetInnerHTML={content}
      />
    );
  };
}
