import * as fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { LIMITS } from "../../../engine/limits.ts";
import { hasMarkup } from "./has-markup.ts";
import { Markdown } from "./markdown.tsx";

const renderHtml = (text: string) => renderToStaticMarkup(createElement(Markdown, { text })).slice(22, -6);

it("renders common Markdown and preserves line breaks", () => {
  expect(renderHtml("Dear **Bo**,\ncome *soon* & bring `3 < 4`")).toBe(
    "<p>Dear <strong>Bo</strong>,<br/>come <em>soon</em> &amp; bring <code>3 &lt; 4</code></p>",
  );
  expect(renderHtml("3. Salt\n4. Iron")).toBe('<ol start="3"><li>Salt</li><li>Iron</li></ol>');
  expect(renderHtml("| Ale |\n| - |\n| 2 |")).toContain("<tbody><tr><td>2</td></tr></tbody>");
  expect(renderHtml("[Map](https://example.org/)")).toContain(
    '<a href="https://example.org/" target="_blank" rel="noreferrer">',
  );
});

it("renders [[references]] only if asked to, and never inside code", () => {
  const text = "Roll **[[Old_*tales*]]**, not `[[Weather]]`";
  const renderReference = (reference) => createElement("b", null, reference);
  expect(renderToStaticMarkup(createElement(Markdown, { text, renderReference }))).toContain(
    "<strong><b>Old_*tales*</b></strong>, not <code>[[Weather]]</code>",
  );
  expect(renderHtml("Roll [[Rumours]]")).toBe("<p>Roll [[Rumours]]</p>");
});

it("detects the markup of every element but a paragraph and a line break", async () => {
  const fragments = [
    "*",
    "_",
    "`",
    "~~",
    "# ",
    "> ",
    "- ",
    "+ ",
    "1. ",
    "---",
    "===",
    "|",
    "[a](https://a.b)",
    "a",
    " ",
    "\n",
  ];
  const property = fc.property(fc.array(fc.constantFrom(...fragments), { maxLength: 8 }), (inputFragments) => {
    const text = inputFragments.join("");
    // Indented text stays as it was typed, and does not become code.
    if (!hasMarkup(text)) expect(renderHtml(text).replace(/<\/?(p|br|pre)\/?>/g, "")).not.toContain("<");
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(hasMarkup("It is late - very late.\n\n“Who's there?” (3 of them, #2 first)")).toBe(false);
});

it("emits only allow-listed elements and attributes for any input", async () => {
  const fragments = [
    "<script>",
    "<img src=x onerror=a()>",
    "<!--",
    "![a](",
    "[a](",
    "[a]: ",
    "[a]",
    "<",
    ">",
    ")",
    '"',
  ].concat(
    ["javascript:a()", "java&#115;cript:a", "data:text/html,a", "//example.org", "https://example.org"],
    ["\n", "\n\n", "```", "`", "*", "- ", "- [x] ", "# ", "|", "|-|", " ", "a", "\\"],
  );
  const allowedTagPattern =
    /<\/?(p|h3|blockquote|strong|em|del|ol|ul|li|table|thead|tbody|tr|th|td|pre|code|a|span|hr|br)( (data-depth="\d"|start="\d+"|class="prose"|href="(https?:\/\/|mailto:)[^"]*" target="_blank" rel="noreferrer"))?\/?>/g;
  const property = fc.property(
    fc.array(fc.constantFrom(...fragments), { maxLength: 25, size: "max" }),
    (inputFragments) => {
      expect(renderHtml(inputFragments.join("")).replace(allowedTagPattern, "")).not.toContain("<");
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

it.each([">", "- ", "[", "*a ", "**_"])("renders a maximum-length text of repeated %j", (fragment) => {
  const text = `${fragment.repeat(LIMITS.proseLength).slice(0, LIMITS.proseLength - 3)}end`;
  expect(renderHtml(text)).toContain("end");
});
