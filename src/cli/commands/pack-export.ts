import { lstat, mkdir, readFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { Readable } from "node:stream";
import { writePackArchive } from "../../formats/pack/archive.ts";
import { type WrittenPack, writePack } from "../../formats/pack/write.ts";
import { readPictures, readTablePack } from "../../server/packs/export.ts";
import { listTextProblems } from "../../server/packs/tasks.ts";
import { InputError, sanitizeForTerminal } from "../io/input-error.ts";
import { type OutputOptions, printJson, printLines } from "../io/output.ts";
import type { DataOptions } from "../io/store-location.ts";
import { describeSystemError } from "../io/system-errors.ts";
import { withHost } from "../io/table-host.ts";
import { t } from "../io/translator.ts";
import { writeText } from "../io/write-text.ts";

/** Returns the content of each output file, by path. The pack's own file is last, so it exists only with its pictures. */
async function listOutputFiles(written: WrittenPack, outputPath: string): Promise<[string, Uint8Array][]> {
  if (extname(outputPath).toLowerCase() === ".zip")
    return [[outputPath, await (await writePackArchive(written)).bytes()]];
  const pictures = [...written.files].map(([path, bytes]): [string, Uint8Array] => [
    join(dirname(outputPath), path),
    bytes,
  ]);
  return [...pictures, [outputPath, Buffer.from(written.text)]];
}

/** Throws an `InputError` if writing `files` would lose anything. A picture with the same content may exist. */
async function assertNoOverwrite(files: [string, Uint8Array][], outputPath: string): Promise<void> {
  for (const [file, bytes] of files.toReversed()) {
    if (!(await lstat(file).catch(() => undefined))) continue;
    const isSamePicture = file !== outputPath && (await readFile(file).catch(() => undefined))?.equals(bytes);
    if (!isSamePicture) throw new InputError(t("cli.pack.exists", { file }));
  }
}

export async function runPackExport(
  tableReference: string,
  options: OutputOptions & DataOptions & { out: string; force?: boolean },
): Promise<void> {
  const { out: outputPath } = options;
  if (!/^\.(zip|ya?ml)$/i.test(extname(outputPath))) throw new InputError(t("cli.pack.extension"));
  const { name, text, files } = await withHost(tableReference, options, async ({ host, record, store }) => {
    const { pack, images } = await readTablePack(store, host);
    const written = writePack({ game: host.game, pack, pictures: await readPictures(store, record.id, images) });
    return { name: pack.world.name, text: written.text, files: await listOutputFiles(written, outputPath) };
  });
  if (!options.force) await assertNoOverwrite(files, outputPath);
  for (const [file, bytes] of files) {
    await mkdir(dirname(file), { recursive: true }).catch((error) => {
      throw new InputError(t("cli.cannotWrite", { file, reason: describeSystemError(error) }));
    });
    await writeText(Readable.from([bytes]), file);
  }

  const problems = (await listTextProblems(text)).map(({ line, message }) => ({ line, text: t.tell(message) }));
  if (options.json) return printJson({ name, files: files.map(([file]) => file), problems });
  printLines([t("cli.pack.exported", { name, file: outputPath })]);
  const problemLines = problems.map((problem) => `${outputPath}:${problem.line}: ${problem.text}`);
  if (problems.length > 0)
    console.error(sanitizeForTerminal([t("cli.pack.exportProblems"), ...problemLines].join("\n")));
}
