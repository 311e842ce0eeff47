import { plainBlock, plainText } from "./plain-text";

// Pasted into a pull request, a bare address would become a link, and an @name would notify someone.
const SELF_LINKING = /(?:[a-z][a-z0-9+.-]{0,20}:\/\/|www\.|@)[^\s`|]*[^\s`|.,;:)"”]/gi;

function escapeMarkup(text: string): string {
  return text.replace(/[\\`*_[\]<>|~&#$@]/g, "\\$&");
}

/** One line that Markdown shows as written, in a paragraph, a heading, a list item or a table cell. */
export function markdownText(text: string): string {
  const line = plainText(text);
  let written = "";
  let end = 0;
  for (const match of line.matchAll(SELF_LINKING)) {
    written += `${escapeMarkup(line.slice(end, match.index))}\`${match[0]}\``;
    end = match.index + match[0].length;
  }
  return (written + escapeMarkup(line.slice(end))).replace(/^([-+=])/, "\\$1").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** A code block whose fence is longer than any run of backticks in it, so the content cannot close it. */
export function fenced(content: string, language: string): string {
  const block = plainBlock(content);
  const longest = (block.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${block}\n${fence}`;
}

export function markdownTable(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  return [line(columns), line(columns.map(() => "---")), ...rows.map((row) => line(row.map(markdownText)))].join("\n");
}

export function numberedList(items: readonly string[]): string {
  return items.map((item, index) => `${index + 1}. ${markdownText(item)}`).join("\n");
}

/** Joins the blocks that have something to say. */
export function paragraphs(blocks: readonly (string | false | null | undefined)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}
