import { Composer, CST, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser, visit } from "yaml";
import { formatExcerpt, type Path, type ValidationIssue } from "../../engine/validation/issues.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { normalizeKeyword } from "./normalization.ts";
import { explainSyntaxErrors } from "./syntax-errors.ts";

const MAX_DEPTH = 40;
const MAX_ALIASES = 100;
const MAX_PROBLEMS = 100;

export interface FileProblem {
  line: number;
  message: Message;
}

/** Thrown for an invalid character, script, encounter or pack file. */
export class BadFile extends Error {
  override name = "BadFile";
  /** Every problem found, sorted by its 1-based line number. */
  readonly problems: FileProblem[];

  constructor(problems: FileProblem[]) {
    super("The file is invalid: see the problems property");
    this.problems = problems.toSorted((a, b) => a.line - b.line);
  }
}

/** A parsed YAML or JSON text, which can map a value's path to its line. */
export interface ParsedDocument {
  value: unknown;
  /** Returns an error for `issues` and any duplicate keys, or undefined if there are none. */
  collectErrors(issues: readonly ValidationIssue[], maxProblems?: number): BadFile | undefined;
  createError(issue: ValidationIssue): BadFile;
}

/**
 * Text copied from a chat or a web page may have a Markdown fence. Its lines are blanked, which preserves line numbers.
 */
function stripMarkdownFence(text: string): string {
  const [firstLine, lastLine] = [text.trimStart().split("\n", 1)[0] ?? "", text.trimEnd().split("\n").at(-1) ?? ""];
  if (!/^```\w*\s*$/.test(firstLine) || lastLine.trim() !== "```") return text;
  return text.trimEnd().slice(0, -3).replace(firstLine, "");
}

/** Web pages indent with no-break spaces, which YAML does not treat as whitespace. */
const normalizeIndentation = (text: string) =>
  text.replace(/^[ \u00a0-]*(\w+:\u00a0)?/gm, (start) => start.replaceAll("\u00a0", " "));

export function parseDocument(source: string): ParsedDocument {
  const text = normalizeIndentation(stripMarkdownFence(source.replace(/\r(?!\n)/g, "\n")));
  const lineCounter = new LineCounter();
  const createProblem = (offset: number, message: Message): FileProblem => ({
    line: lineCounter.linePos(offset).line,
    message,
  });
  // The library's own check for duplicate keys is quadratic in their number.
  const composer = new Composer({ stringKeys: true, merge: true, uniqueKeys: false, logLevel: "error" });
  const [yaml, secondDocument] = composer.compose(parseTokens(text, lineCounter), true, text.length);
  if (!yaml) throw new BadFile([createProblem(0, createMessage("file.empty"))]);
  const syntaxIssues = explainSyntaxErrors(yaml, text);
  if (syntaxIssues.length > 0)
    throw new BadFile(syntaxIssues.map(({ offset, message }) => createProblem(offset, message)));
  if (secondDocument && !(isScalar(secondDocument.contents) && secondDocument.contents.value === null))
    throw new BadFile([createProblem(secondDocument.range[0], createMessage("file.secondDocument"))]);

  const duplicateKeyProblems: FileProblem[] = [];
  const anchors = new Set<string | undefined>();
  visit(yaml, (_key, node) => {
    if (isNode(node) && "anchor" in node) anchors.add(node.anchor);
    if (isAlias(node) && !anchors.has(node.source))
      throw new BadFile([
        createProblem(node.range?.[0] ?? 0, createMessage("file.unknownAlias", { name: formatExcerpt(node.source) })),
      ]);
    // Only the schema determines whether 007 is a number or a name, so the source text is preserved.
    if (isScalar(node) && /number|boolean/.test(typeof node.value) && node.source !== String(node.value))
      node.value = node.source;
    const seenKeys = new Set<unknown>();
    for (const key of isMap(node) ? node.items.map((pair) => pair.key).filter(isScalar) : []) {
      if (seenKeys.has(key.value))
        duplicateKeyProblems.push(
          createProblem(key.range?.[0] ?? 0, createMessage("file.repeatedKey", { key: formatExcerpt(key.value) })),
        );
      seenKeys.add(key.value);
    }
  });

  const locateIssue = ({ path, message }: ValidationIssue) => createProblem(findOffset(yaml.contents, path), message);
  function collectErrors(issues: readonly ValidationIssue[], maxProblems = MAX_PROBLEMS): BadFile | undefined {
    const problems = duplicateKeyProblems.concat(issues.slice(0, maxProblems).map(locateIssue)).slice(0, maxProblems);
    const omittedCount = duplicateKeyProblems.length + issues.length - problems.length;
    if (omittedCount > 0)
      problems.push(createProblem(text.trimEnd().length, createMessage("file.moreProblems", { count: omittedCount })));
    return problems.length > 0 ? new BadFile(problems) : undefined;
  }

  try {
    return { value: yaml.toJS(), collectErrors, createError: (issue) => new BadFile([locateIssue(issue)]) };
  } catch (error) {
    // Caused by excessive alias expansion, or by merging a value that is not a map.
    throw new BadFile([createProblem(0, createMessage("file.syntax", { detail: (error as Error).message }))]);
  }
}

/**
 * Parses `text`, and throws early at `MAX_ALIASES` or `MAX_DEPTH`, beyond which the library would take minutes or
 * overflow the stack.
 */
function* parseTokens(text: string, lineCounter: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lineCounter.addNewLine);
  const createError = (message: Message) => new BadFile([{ line: lineCounter.lineStarts.length, message }]);
  let aliasCount = 0;
  let previousLexeme = "";
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    if (previousLexeme !== CST.SCALAR && CST.tokenType(lexeme) === "alias" && ++aliasCount > MAX_ALIASES)
      throw createError(createMessage("file.tooManyAliases", { limit: MAX_ALIASES }));
    if (parser.stack.length > MAX_DEPTH) throw createError(createMessage("file.tooDeep", { limit: MAX_DEPTH }));
    previousLexeme = lexeme;
    yield* parser.next(lexeme);
  }
  yield* parser.end();
}

/** Returns the offset of the value at `path` or, if it is missing, of its nearest ancestor. */
function findOffset(root: unknown, path: Path): number {
  let node = root;
  let offset = (isNode(root) && root.range?.[0]) || 0;
  for (const segment of path) {
    const pairs = isMap(node) ? node.items : [];
    const pair =
      pairs.findLast(({ key }) => String(key) === segment) ??
      pairs.find(({ key }) => normalizeKeyword(String(key)) === normalizeKeyword(String(segment)));
    node = isSeq(node) ? node.items[Number(segment)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}
