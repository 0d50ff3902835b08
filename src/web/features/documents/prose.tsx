import { lazyComponent } from "../../components/lazy-component.tsx";
import { hasMarkup } from "./has-markup.ts";
import type { MarkdownProps } from "./markdown.tsx";

const renderPlainText = ({ text }: MarkdownProps) => <p className="prose">{text}</p>;

const LazyMarkdown = lazyComponent<MarkdownProps>(
  async () => (await import("./markdown.tsx")).Markdown,
  renderPlainText,
);

/**
 * Renders Markdown in the font of `className`. The parser is loaded only for a text that has markup, which is displayed
 * as typed until then.
 */
export function Prose({ className = "", ...props }: MarkdownProps & { className?: string }) {
  const needsParser = hasMarkup(props.text) || (props.renderReference && props.text.includes("[["));
  return (
    <div className={`rich-text ${className}`}>{needsParser ? <LazyMarkdown {...props} /> : renderPlainText(props)}</div>
  );
}
