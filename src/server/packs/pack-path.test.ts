import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../engine/limits.ts";
import { writePackArchive } from "../../formats/pack/archive.ts";
import { writePack } from "../../formats/pack/write.ts";
import { collectProblems } from "../../formats/testing/problems.ts";
import { createSolidImage } from "../testing/images.ts";
import { readPackAt, readPackBlob } from "./pack-path.ts";

const picture = new Uint8Array(await createSolidImage().png().toBuffer());
const text = strToU8("game: arc\nname: Test\nhandouts:\n  - { name: Map, pictures: [art/città.png] }\n");
const readZip = (files) => readPackBlob(new Blob([files instanceof Uint8Array ? files : zipSync(files)]));
const getRefusalKey = (promise) => promise.then(expect.unreachable, (error) => error.refusal.refused.key);
const listPictures = ({ pictures }) => [...pictures.values()].map((bytes) => new Uint8Array(bytes));

describe("a zip", () => {
  test("may hold the pack's directory, with macOS's extra files and other letter case", async () => {
    const file = await readZip({
      "My pack/Pack.YML": text,
      "My pack/Art/Citta\u0300.PNG": picture,
      "__MACOSX/My pack/pack.yaml": Uint8Array.of(0),
    });
    expect(listPictures(file)).toEqual([picture]);
  });

  test("is written identically after it is read", async () => {
    const archive = await writePackArchive(writePack(await readZip({ "pack.yaml": text, "art/città.png": picture })));
    const copy = await writePackArchive(writePack(await readPackBlob(archive)));
    expect(await copy.bytes()).toEqual(await archive.bytes());
  });

  test.each([
    ["packFile.zipPath", { "pack.yaml": text, "../outside.txt": text }],
    ["packFile.zipPath", { "pack.yaml": text, "/absolute.txt": text }],
    ["packFile.zipPath", { "pack.yaml": text, "art\\..\\..\\outside.txt": text }],
    ["packFile.zipPath", { "pack.yaml": text, link: [strToU8("/"), { os: 3, attrs: 0o120777 << 16 }] }],
    ["packFile.zipRepeatedPath", { "pack.yaml": text, "PACK.yaml": text }],
    ["packFile.zipHasNoPack", { "notes.txt": text }],
    ["packFile.zipHasNoPack", {}],
    ["packFile.zipHasSeveralPacks", { "a/pack.yaml": text, "b/pack.yaml": text }],
    ["packFile.notUtf8", { "pack.yaml": Uint8Array.of(0xe0, 0x20) }],
  ])("is refused with %s", async (key, files) => {
    expect(await getRefusalKey(readZip(files))).toBe(key);
  });

  /** Rewrites the size that the archive declares for its only entry. */
  function declareSize(archive, size) {
    const bytes = Buffer.from(archive);
    bytes.writeUInt32LE(size, 22);
    bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
    return bytes;
  }

  test("is refused by its declared size, before it is inflated", async () => {
    const archive = zipSync({ "pack.yaml": text });
    expect(await getRefusalKey(readZip(declareSize(archive, LIMITS.packBytes + 1)))).toBe("packFile.zipTooLarge");
    expect(await getRefusalKey(readZip(declareSize(archive, LIMITS.packTextBytes + 1)))).toBe("packFile.textTooLarge");
  });

  test("is refused if it is cut short, or inflates beyond its declared size", async () => {
    const archive = zipSync({ "pack.yaml": new Uint8Array(1_000_000).fill(32) });
    expect(await getRefusalKey(readZip(archive.slice(0, 100)))).toBe("packFile.damagedZip");
    expect(await getRefusalKey(readZip(declareSize(archive, 100)))).toBe("packFile.damagedZip");
  });

  test("has a damaged picture listed with its line", async () => {
    const problems = await collectProblems(() => readZip({ "pack.yaml": text, "art/città.png": text }), "");
    expect(problems).toEqual([expect.stringMatching(/^4: “art\/città.png”: .*PNG/)]);
  });
});

describe("a pack's text", () => {
  function createDirectory(files) {
    const directory = mkdtempSync(join(tmpdir(), "pack-"));
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), bytes);
    }
    return directory;
  }

  test("has its pictures beside it, in any letter case", async () => {
    const directory = createDirectory({ "pack.yaml": text, "ART/Città.png": picture });
    expect(listPictures(await readPackAt(join(directory, "pack.yaml")))).toEqual([picture]);
  });

  test("cannot reach a picture outside its directory through a link", async () => {
    const directory = createDirectory({ "pack/pack.yaml": text, "pack-private/città.png": picture });
    symlinkSync(join(directory, "pack-private"), join(directory, "pack/art"));
    expect(await collectProblems(readPackAt, join(directory, "pack/pack.yaml"))).toEqual([
      expect.stringContaining("must be inside"),
    ]);
  });

  test("that is uploaded alone says that its pictures need a zip", async () => {
    expect(await collectProblems(() => readPackBlob(new Blob([text])), "")).toEqual([
      expect.stringMatching(/^4: .*in one \.zip/),
    ]);
  });
});
