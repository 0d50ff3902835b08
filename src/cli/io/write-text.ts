import { createWriteStream } from "node:fs";
import { rename, rm, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { InputError } from "./input-error.ts";
import { describeSystemError } from "./system-errors.ts";
import { t } from "./translator.ts";

/** Writes `text` to standard output, or to `file` with mode 0600. An existing file is replaced atomically. */
export async function writeText(text: AsyncIterable<string | Uint8Array>, file?: string): Promise<void> {
  if (file === undefined) return pipeline(text, process.stdout, { end: false });
  // A pipe or a device is written directly, and never replaced.
  const isRegularFile = (await stat(file).catch(() => undefined))?.isFile() ?? true;
  const temporaryPath = isRegularFile ? `${file}.${process.pid}.part` : file;
  try {
    await pipeline(text, createWriteStream(temporaryPath, { mode: 0o600, flush: isRegularFile }));
    if (isRegularFile) await rename(temporaryPath, file);
  } catch (error) {
    if (isRegularFile) await rm(temporaryPath, { force: true }).catch(() => {});
    throw new InputError(t("cli.cannotWrite", { file, reason: describeSystemError(error) }));
  }
}
