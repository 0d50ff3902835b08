import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

export const getFixtureDirectory = (version: number) => join(import.meta.dirname, `version-${version}`);

export const VERSIONS = readdirSync(import.meta.dirname).flatMap(
  (name) =>
    name
      .match(/^version-(\d+)$/)
      ?.slice(1)
      .map(Number) ?? [],
);

/** Lists the tables of `version`: one for each game of that version, named by its id, and since version 2 "adventure". */
export const listFixtureNames = (version: number) =>
  readdirSync(getFixtureDirectory(version)).flatMap((name) => /^(.+)\.facts\.json\.gz$/.exec(name)?.[1] ?? []);

export const readFixture = (version: number, name: string) =>
  gunzipSync(readFileSync(join(getFixtureDirectory(version), `${name}.gz`)));

export const writeFixture = (version: number, name: string, content: string | Buffer) =>
  writeFileSync(join(getFixtureDirectory(version), `${name}.gz`), gzipSync(content, { level: 9 }));
