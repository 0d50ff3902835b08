import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import { refuse, unwrapRefusal } from "../../engine/refusal.ts";
import { formatExcerpt, type Path, type ValidationIssue } from "../../engine/validation/issues.ts";
import { createMessage } from "../../i18n/message.ts";
import { foldCase } from "../../util/text.ts";

/** A pack's text, and access to the files beside it. */
export interface PackSource {
  text: string;
  /** `path` is normalised and inside the pack. Resolves with undefined if there is no such file. */
  findFile(path: string): Promise<{ size: number; read(): Promise<Uint8Array> } | undefined>;
  /** Rejects with a refusal unless `bytes` is a picture that a table accepts. */
  checkPicture?(bytes: Uint8Array): Promise<unknown>;
}

/** Returns `path` relative to the pack's directory, with forward slashes, or undefined if it could lead outside. */
export function normalizePackPath(path: string): string | undefined {
  const segments = path.normalize().split(/[/\\]/);
  if (/^([/\\]|[a-z][a-z\d+.-]*:)|\p{Cc}/iu.test(path) || segments.includes("..")) return undefined;
  return segments.filter((segment) => segment !== "" && segment !== ".").join("/");
}

interface PictureUse {
  id: string;
  filePath: string;
  /** Where the pack names the file. */
  paths: Path[];
}

/** Gives each picture that a pack names a provisional image id, and then reads the files. */
export class PictureCollector {
  readonly #uses = new Map<string, PictureUse>();

  getId(filePath: string, path: Path): string {
    const use = this.#uses.getOrInsertComputed(foldCase(normalizePackPath(filePath) ?? filePath), () => ({
      id: `f${this.#uses.size.toString(16).padStart(31, "0")}`,
      filePath,
      paths: [],
    }));
    use.paths.push(path);
    return use.id;
  }

  /** Returns the bytes of each picture by id, and appends an issue for each use of a missing or invalid file. */
  async readAll(source: PackSource, issues: ValidationIssue[]): Promise<Map<string, Uint8Array>> {
    const pictures = new Map<string, Uint8Array>();
    let byteCount = 0;
    for (const { id, filePath, paths } of this.#uses.values()) {
      try {
        const file = await source.findFile(normalizePackPath(filePath) ?? refuse("packFile.outside"));
        if (!file) refuse("packFile.noSuchPicture");
        if (file.size > LIMITS.pictureBytes) refuse("picture.tooLarge", { limit: toMegabytes(LIMITS.pictureBytes) });
        byteCount += file.size;
        if (byteCount > LIMITS.packBytes || pictures.size === LIMITS.tablePictures)
          refuse("packFile.tooManyPictures", { count: LIMITS.tablePictures, megabytes: toMegabytes(LIMITS.packBytes) });
        const bytes = await file.read();
        await source.checkPicture?.(bytes);
        pictures.set(id, bytes);
      } catch (error) {
        const params = { file: formatExcerpt(filePath), cause: unwrapRefusal(error).refused };
        issues.push(...paths.map((path) => ({ path, message: createMessage("packFile.picture", params) })));
      }
    }
    return pictures;
  }
}
