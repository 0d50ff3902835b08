import { t } from "./translator.ts";

const CANCELLED_EXIT_CODE = 130;

interface Progress {
  runs: number;
}

/**
 * Calls `start`, and prints its progress towards `runs` on a terminal, with the messages of `catalogue`. SIGINT aborts
 * it, and the partial report is still returned.
 */
export async function runWithProgress<Report extends Progress>(
  catalogue: "sim" | "playtest",
  runs: number,
  start: (controls: { onProgress(progress: Progress): void; signal: AbortSignal }) => Promise<Report>,
): Promise<Report> {
  const controller = new AbortController();
  process.once("SIGINT", () => controller.abort());
  const printProgress = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\u001b[K${text}`);
  const onProgress = ({ runs: done }: Progress) => printProgress(t(`${catalogue}.progress`, { done, runs }));
  const report = await start({ onProgress, signal: controller.signal });
  printProgress("");
  if (report.runs < runs) {
    console.error(t(`${catalogue}.cancelled`, { runs: report.runs }));
    process.exitCode = CANCELLED_EXIT_CODE;
  }
  return report;
}
