import "./markdown.css";
import { Lexer, type MarkedOptions, type MarkedToken, type Token, type Tokens } from "marked";
import { createContext, createElement, Fragment, memo, type ReactNode, use } from "react";

// Only the library's lexer is used. Tokens map to an allow-list of React elements and no HTML string is generated, so
// anything else, including tags and images, renders as its source text.

const SAFE_LINK_PATTERN = /^(https?:\/\/|mailto:)/i;
/** Deeper quotes and lists could overflow the stack, and would be too narrow to read. */
const MAX_NESTING_DEPTH = 12;

const REFERENCE_PATTERN = /^\[\[([^[\]\n]+)\]\]/;

const REFERENCE_EXTENSION: MarkedOptions["extensions"] = {
  renderers: {},
  childTokens: {},
  inline: [
    (source) => {
      const [raw, text] = REFERENCE_PATTERN.exec(source) ?? [];
      return raw ? { type: "reference", raw, text } : undefined;
    },
  ],
};

export interface MarkdownProps {
  text: string;
  /** Renders each `[[reference]]`. Without it, that syntax is text. */
  renderReference?(reference: string): ReactNode;
}

const ReferenceContext = createContext<MarkdownProps["renderReference"]>(undefined);

const Reference = ({ text }: { text: string }) => use(ReferenceContext)?.(text);

export const Markdown = memo(({ text, renderReference }: MarkdownProps) => (
  <ReferenceContext value={renderReference}>
    <div className="markdown">{renderTokens(parseMarkdown(text, renderReference && REFERENCE_EXTENSION))}</div>
  </ReferenceContext>
));

function parseMarkdown(text: string, extensions: MarkedOptions["extensions"]): Token[] {
  try {
    return new Lexer({ gfm: true, breaks: true, extensions }).lex(text);
  } catch {
    return [{ type: "html", raw: text }];
  }
}

function renderTokens(tokens: readonly Token[] = [], depth = 0): ReactNode {
  return tokens.map((token, index) => (
    <Fragment key={index}>
      {depth > MAX_NESTING_DEPTH ? token.raw : renderToken(token as SupportedToken, depth + 1)}
    </Fragment>
  ));
}

type SupportedToken = MarkedToken | { type: "reference"; raw: string; text: string };

function renderToken(token: SupportedToken, depth: number): ReactNode {
  const children =
    "tokens" in token && token.tokens ? renderTokens(token.tokens, depth) : "text" in token && token.text;
  switch (token.type) {
    case "heading":
      // Always `h3`, below the handout's title, so that skipped levels do not affect screen readers.
      return <h3 data-depth={token.depth}>{children}</h3>;
    case "paragraph":
      return <p>{children}</p>;
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return createElement(token.type, null, children);
    case "list": {
      const items = token.items.map((item, index) => <li key={index}>{renderTokens(item.tokens, depth)}</li>);
      return token.ordered ? <ol start={token.start || undefined}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return renderTable(token, depth);
    case "code":
      return <pre>{children}</pre>;
    case "codespan":
      return <code>{children}</code>;
    case "link":
      return SAFE_LINK_PATTERN.test(token.href) ? (
        <a href={token.href} target="_blank" rel="noreferrer">
          {children}
        </a>
      ) : (
        token.raw
      );
    case "reference":
      return <Reference text={token.text} />;
    case "hr":
    case "br":
      return createElement(token.type);
    case "text":
    case "escape":
      return children;
    case "space":
      return null;
    default:
      return <span className="prose">{token.raw}</span>;
  }
}

function renderTable({ header, rows }: Tokens.Table, depth: number): ReactNode {
  const renderCells = (tag: string, row: Tokens.TableCell[]) =>
    row.map(({ tokens, align }, key) =>
      createElement(tag, { key, style: { textAlign: align } }, renderTokens(tokens, depth)),
    );
  return (
    <table>
      <thead>
        <tr>{renderCells("th", header)}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>{renderCells("td", row)}</tr>
        ))}
      </tbody>
    </table>
  );
}
