import type { SeatId } from "../engine/audience.ts";
import { describePrivacy, type LogItem, type VisibleLogLine } from "../engine/log/entry.ts";
import type { Translator } from "../i18n/translator.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Escapes one line so that Markdown renders it literally, with no tag, link, emphasis or block. */
function escapeMarkdown(text: string): string {
  return text
    .trim()
    .replace(/[\\`*_[\]#|~$^{}@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&")
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? character);
}

const splitEscapedLines = (text: string) =>
  text
    .split(/[\r\n]+/)
    .map(escapeMarkdown)
    .filter(Boolean);

const toSingleLine = (text: string) => splitEscapedLines(text).join(" ");

function formatLogLine(logLine: VisibleLogLine, t: Translator): string {
  const { text, working, tone } = logLine;
  if (tone === "heading") return `\n### ${toSingleLine(t.tell(text))}\n\n`;
  const notes = [
    working && toSingleLine(t.tell(working)),
    logLine.private && toSingleLine(t.tell(describePrivacy(logLine.recipients))),
  ].filter(Boolean);
  const escapedText = splitEscapedLines(t.tell(text)).join("  \n  ");
  // Narration is Markdown. Its emphasis is kept, and its links and tags stay escaped.
  const body = tone === "story" ? escapedText.replaceAll("\\*", "*") : escapedText;
  return `- ${body}${notes.length > 0 ? ` *(${notes.join("; ")})*` : ""}\n`;
}

interface RecapOptions {
  title: string;
  /** The seat whose log is exported. */
  seat: SeatId;
  /** The time zone for grouping by day. Defaults to the system's. */
  timeZone?: string | undefined;
}

/** Yields a log as Markdown, with a heading for each day. */
export async function* generateRecapMarkdown(
  { title, seat, timeZone }: RecapOptions,
  batches: AsyncIterable<readonly LogItem[]>,
  t: Translator,
): AsyncGenerator<string> {
  const dateFormat = new Intl.DateTimeFormat(t.locale, { dateStyle: "full", timeZone });
  yield `# ${toSingleLine(title)}\n\n${toSingleLine(t("recap.seenBy", { who: { seat } }))}\n`;
  let previousDate: string | undefined;
  for await (const items of batches) {
    let text = "";
    for (const { at, lines } of items) {
      // A script that never sets its clock has no dates.
      const date = at === 0 ? "" : dateFormat.format(at);
      if (date !== previousDate) text += date ? `\n## ${date}\n\n` : "\n";
      previousDate = date;
      for (const logLine of lines) text += formatLogLine(logLine, t);
    }
    if (text) yield text.replaceAll("\n\n\n", "\n\n");
  }
  if (previousDate === undefined) yield `\n${t("recap.empty")}\n`;
}
