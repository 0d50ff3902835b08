import { visit } from "jsonc-parser";
import { refuse } from "../../engine/refusal.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";

/** `JSON.parse` gives no location in Safari, and none for a bad token elsewhere, so a second parser finds it. */
function refuseSyntax(text: string): never {
  const onError = (_code: number, offset: number, length: number, lineIndex: number, columnIndex: number) => {
    const location = { line: lineIndex + 1, column: columnIndex + 1 };
    const [nonFinite] = /^[+-]?(nan|inf(inity)?)\b/i.exec(text.slice(offset, offset + 10)) ?? [];
    if (nonFinite) refuse("mapFile.notFinite", { ...location, found: nonFinite });
    const token = text.slice(offset, offset + length);
    if (offset + length >= text.trimEnd().length && token !== "}") refuse("mapFile.truncated", location);
    refuse("mapFile.syntax", { ...location, found: formatExcerpt(token) });
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    // The parser is recursive, so deep nesting overflows the stack.
    if (!(error instanceof RangeError)) throw error;
  }
  refuse("mapFile.otherFormat");
}

/** Parses `text`, or throws a refusal with the line and column of its first syntax error. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuseSyntax(text);
  }
}
