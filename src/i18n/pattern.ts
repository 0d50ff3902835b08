import compile from "icu-minify/compile";
import format, { type CompiledMessage, type FormatOptions } from "icu-minify/format";
import { memoize } from "../util/memoize.ts";

/** A message in ICU syntax. In the web app, one with arguments is precompiled. */
export type Pattern = CompiledMessage;

export const hasArguments = (pattern: Pattern) => typeof pattern !== "string" || pattern.includes("{");

const compilePattern = memoize(compile);

/** Returns a factory of cached instances of `Formatter`, since constructing an `Intl` formatter is slow. */
function cacheInstances<Instance extends object>(Formatter: new (locale: string, options?: object) => Instance) {
  const getInstance = memoize((key: string) => new Formatter(...(JSON.parse(key) as [string, object])));
  return (locale: unknown, options = {}) => getInstance(JSON.stringify([locale, options]));
}

const FORMAT_OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: cacheInstances(Intl.DateTimeFormat),
    getNumberFormat: cacheInstances(Intl.NumberFormat),
    getPluralRules: cacheInstances(Intl.PluralRules),
  },
};

type ArgumentValues = Record<string, string | number>;

/** icu-minify would print "undefined". A campaign import relies on the error to reject an incomplete message. */
const REQUIRE_ARGUMENTS: ProxyHandler<ArgumentValues> = {
  get(values, name: string) {
    if (!Object.hasOwn(values, name)) throw new Error(`Missing value for message argument "${name}"`);
    return values[name];
  },
};

/** Formats `pattern`. Throws if `values` lacks an argument that it uses. */
export function formatPattern(pattern: Pattern, locale: string, values: ArgumentValues): string {
  const compiled = typeof pattern === "string" ? compilePattern(pattern) : pattern;
  return format(compiled, locale, new Proxy(values, REQUIRE_ARGUMENTS), FORMAT_OPTIONS) as string;
}
