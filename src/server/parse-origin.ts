/** Returns the origin of `text`, or undefined unless it is an HTTP or HTTPS URL with no path. */
export function parseOrigin(text: string): string | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) && url.pathname === "/" ? url.origin : undefined;
}
