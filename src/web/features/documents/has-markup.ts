const MARKUP_PATTERN = /[*`|]|\b_|~~|\]\(|^ *(?:[#>]|[-+] |\d+[.)] |---|===)/m;

/** Whether `text` may contain Markdown. A false positive only loads the parser needlessly. */
export const hasMarkup = (text: string) => MARKUP_PATTERN.test(text);
