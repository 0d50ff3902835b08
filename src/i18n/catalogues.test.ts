import compile from "icu-minify/compile";
import { describe, expect, it } from "vitest";
import { loadAllCatalogues } from "../games/catalogues.ts";
import { LANGUAGE_CODES } from "./languages.ts";
import { hasArguments } from "./pattern.ts";

const modules = import.meta.glob(["../{i18n,games/*}/locales/*/*.ts", "!**/{index,content,terms}.ts"], { eager: true });
const loadPatterns = async (language) => Object.values(await loadAllCatalogues(language)).flatMap(Object.entries);
const english = new Map(await loadPatterns("en"));

/**
 * Lists the arguments of `pattern`, with the cases of each select. Plural cases are language-specific, and are omitted.
 */
function listArguments(pattern) {
  const SELECT = 1;
  // A compiled argument is [name, type, options]. Text is a string, and the plural's # is 0.
  const collectArguments = (nodes) =>
    (Array.isArray(nodes) ? nodes.filter(Array.isArray) : []).flatMap(([name, type, options = {}]) => [
      name,
      ...(type === SELECT ? Object.keys(options).map((option) => `${name}: ${option}`) : []),
      ...Object.values(options).flatMap(collectArguments),
    ]);
  const names = hasArguments(pattern) ? [...new Set(collectArguments(compile(pattern)))] : [];
  // The translator supplies the currency's arguments, and each language uses those that its grammar needs.
  return names.filter((name) => !/^(currency|hasCurrency)/.test(name)).sort();
}

describe.each(LANGUAGE_CODES)("%s", async (language) => {
  const patterns = await loadPatterns(language);
  const indexed = Object.values(await loadAllCatalogues(language));

  it("exports each catalogue from its index, under the name derived from its file name", () => {
    const files = Object.keys(modules).filter((path) => path.includes(`/locales/${language}/`));
    expect(files.length).toBeGreaterThan(40);
    for (const path of files) {
      const name = path.replace(/.*\/|\.ts$/g, "").replace(/-(.)/g, (_, initial) => initial.toUpperCase());
      expect(modules[path], path).toHaveProperty(name);
      expect(indexed, path).toContain(modules[path][name]);
    }
  });

  it("has ICU patterns that take the same arguments and select cases as the English ones", () => {
    const getSignatures = (entries) =>
      Object.fromEntries(entries.map(([key, pattern]) => [key, listArguments(pattern)]));
    expect(getSignatures(patterns)).toEqual(getSignatures([...english]));
  });

  it("has no straight apostrophe before a brace, which ICU would read as a quotation", () => {
    expect(patterns.filter(([, pattern]) => /'[{}]/.test(pattern))).toEqual([]);
  });

  it("has no tag in a pattern with arguments, which ICU would read as rich text", () => {
    expect(patterns.filter(([, pattern]) => hasArguments(pattern) && /<\/?[a-z]/i.test(pattern))).toEqual([]);
  });

  it("has no duplicate keys", () => {
    const keys = patterns.map(([key]) => key);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });
});
