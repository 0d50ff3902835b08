import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { RATES } from "../../src/server/rate-limit/rates.ts";

function listTokens(page, type) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => {
    if (token.type === type) tokens.push(token);
  });
  return tokens;
}

/** GitHub's anchor for a heading. */
const toAnchor = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

test("every relative link in the docs resolves, with its anchor", () => {
  const pages = globSync(["*.md", "docs/**/*.md"]);
  const anchorsByPage = new Map(pages.map((page) => [page, listTokens(page, "heading").map(toAnchor)]));
  const links = pages.flatMap((page) =>
    [...listTokens(page, "link"), ...listTokens(page, "image")].map(({ href }) => ({ page, href })),
  );
  const brokenLinks = links.filter(({ page, href }) => {
    if (URL.canParse(href)) return false;
    const [path, anchor] = decodeURI(href).split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsByPage.get(target)?.includes(anchor));
  });
  expect(links.length).toBeGreaterThan(100);
  expect(brokenLinks).toEqual([]);
});

test("docs/hosting.md gives the default of every rate", () => {
  const rows = listTokens("docs/hosting.md", "table")
    .filter(({ header }) => header.at(-1).text === "Rate")
    .flatMap((table) => table.rows.map((cells) => cells.map(({ text }) => text)));
  const documentedRates = rows.flatMap((cells) => {
    const [, digits, unit] = /^([\d,]+)( MB)?/.exec(cells.at(-2)) ?? [];
    const value = Number(digits?.replaceAll(",", "")) * (unit ? 1024 * 1024 : 1);
    return cells.at(-1) ? [[cells.at(-1).replaceAll("`", ""), value]] : [];
  });
  expect(Object.fromEntries(documentedRates)).toEqual(RATES);
});
