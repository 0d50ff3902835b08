import { sanitizeForTerminal } from "./input-error.ts";

export interface OutputOptions {
  json?: boolean;
}

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) console.log(sanitizeForTerminal(lines.join("\n").replaceAll("\r\n", "\n")));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Formats `rows` as lines, padding each column to its widest cell. */
export function alignColumns(rows: readonly string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
