import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import { RefusalError, refuse } from "../../engine/refusal.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";
import { foldCase } from "../../util/text.ts";
import { decodeUtf8 } from "../../util/utf8.ts";
import { normalizePackPath, type PackSource } from "./pictures.ts";
import { PACK_FILE_NAME, type WrittenPack } from "./write.ts";

const MAX_ENTRIES = 5 * LIMITS.tablePictures;
const ZIP_OPTIONS = { useWebWorkers: false };
const PACK_FILE_PATTERN = /(?<=^|\/)pack\.(ya?ml|json)$/;
/** A constant time, so that equal packs give equal archives. */
const ENTRY_OPTIONS = { rawLastModDate: 0x2821_0000, extendedTimestamp: false };

/** Throws a refusal unless `size` is within the limit of a pack's text. */
function assertTextSize(size: number): void {
  if (size > LIMITS.packTextBytes) refuse("packFile.textTooLarge", { megabytes: toMegabytes(LIMITS.packTextBytes) });
}

const decodePackText = (bytes: Uint8Array) => decodeUtf8(bytes) ?? refuse("packFile.notUtf8");

function refuseDamagedArchive(error: unknown): never {
  if (error instanceof RefusalError) throw error;
  refuse("packFile.damagedZip");
}

/** Checks every entry's path and declared size, without inflating any. Returns the files by case-folded path. */
async function listFiles(archive: Blob): Promise<Map<string, FileEntry>> {
  const files = new Map<string, FileEntry>();
  let [entryCount, byteCount] = [0, 0];
  const reader = new ZipReader(new BlobReader(archive), { ...ZIP_OPTIONS, filenameValidation: "tolerant" });
  for await (const entry of reader.getEntriesGenerator()) {
    byteCount += entry.uncompressedSize;
    if (++entryCount > MAX_ENTRIES || byteCount > LIMITS.packBytes)
      refuse("packFile.zipTooLarge", { count: MAX_ENTRIES, megabytes: toMegabytes(LIMITS.packBytes) });
    const params = { file: formatExcerpt(entry.filename) };
    const path = foldCase(normalizePackPath(entry.filename) ?? refuse("packFile.zipPath", params));
    if (entry.symlink) refuse("packFile.zipPath", params);
    if (entry.encrypted) refuse("packFile.zipEncrypted");
    if (entry.directory || path.startsWith("__macosx/")) continue;
    if (files.has(path)) refuse("packFile.zipRepeatedPath", params);
    files.set(path, entry);
  }
  return files;
}

/** zip.js stops inflating an entry that exceeds its declared size. */
const inflateEntry = (entry: FileEntry) =>
  entry.getData(new Uint8ArrayWriter(), { checkSignature: true }).catch(refuseDamagedArchive);

async function openArchive(archive: Blob): Promise<PackSource> {
  const files = await listFiles(archive).catch(refuseDamagedArchive);
  // Compressing a directory puts its name before every path.
  const candidatesByDepth = Map.groupBy(
    files.keys().filter((path) => PACK_FILE_PATTERN.test(path)),
    (path) => path.split("/").length,
  );
  const [path, ...otherPaths] = candidatesByDepth.get(Math.min(...candidatesByDepth.keys())) ?? [];
  if (path === undefined) refuse("packFile.zipHasNoPack");
  if (otherPaths.length > 0)
    refuse("packFile.zipHasSeveralPacks", { files: { list: [path, ...otherPaths.slice(0, 4)] } });
  const packEntry = files.get(path) as FileEntry;
  assertTextSize(packEntry.uncompressedSize);
  return {
    text: decodePackText(await inflateEntry(packEntry)),
    async findFile(filePath) {
      const entry = files.get(path.replace(PACK_FILE_PATTERN, "") + foldCase(filePath));
      return entry && { size: entry.uncompressedSize, read: () => inflateEntry(entry) };
    },
  };
}

/**
 * Opens a zip, or a pack's text, whose pictures `findFile` locates. Rejects with a refusal if the file is too large or
 * unreadable, or if a zip has a path that leads outside it.
 */
export async function openPackFile(
  file: Blob,
  findFile: PackSource["findFile"] = async () => refuse("packFile.needsZip"),
): Promise<PackSource> {
  if (["PK\x03\x04", "PK\x05\x06"].includes(await file.slice(0, 4).text())) return openArchive(file);
  assertTextSize(file.size);
  return { text: decodePackText(new Uint8Array(await file.arrayBuffer())), findFile };
}

/** Rejects with a refusal if the archive would be too large to read. */
export async function writePackArchive({ text, files }: WrittenPack): Promise<Blob> {
  const textBytes = new TextEncoder().encode(text);
  if (files.values().reduce((sum, { length }) => sum + length, textBytes.length) > LIMITS.packBytes)
    refuse("packFile.tooManyPictures", { count: LIMITS.tablePictures, megabytes: toMegabytes(LIMITS.packBytes) });
  const writer = new ZipWriter(new BlobWriter("application/zip"), { ...ZIP_OPTIONS, ...ENTRY_OPTIONS });
  await writer.add(PACK_FILE_NAME, new Uint8ArrayReader(textBytes));
  for (const [path, bytes] of files) await writer.add(path, new Uint8ArrayReader(bytes), { level: 0 });
  return writer.close();
}
