import { LIMITS } from "../../engine/limits.ts";
import { BadFile } from "../../formats/yaml/document.ts";
import { decodeUtf8 } from "../../util/utf8.ts";
import { InputError } from "./input-error.ts";
import { readBytes } from "./read-bytes.ts";
import { t } from "./translator.ts";

export const formatProblems = (file: string, { problems }: BadFile, translator = t) =>
  problems.map(({ line, message }) => `${file}:${line}: ${translator.tell(message)}`).join("\n");

/**
 * Reads the UTF-8 `file` and passes its text to `callback`. A `BadFile` becomes an `InputError` with one line per
 * problem.
 */
export async function withFile<Result>(
  file: string,
  callback: (text: string) => Result | Promise<Result>,
): Promise<Result> {
  const bytes = await readBytes(file, LIMITS.fileBytes);
  const text = decodeUtf8(bytes);
  if (text === undefined) throw new InputError(t("cli.notUtf8", { file }));
  try {
    return await callback(text);
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    throw new InputError(formatProblems(file, error));
  }
}
