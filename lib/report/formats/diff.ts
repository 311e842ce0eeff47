import { CHANGE_LABELS, type ComparedRuns, diffSentence, type RunDiff, sideLabel } from "../diff";
import { markdownTable, markdownText, paragraphs } from "../markdown";
import { plainJson, plainText } from "../plain-text";
import { formatDateTime } from "../wording";

function comparing({ before, after }: ComparedRuns): string {
  const [earlier, later] = [before, after].map((run) => `${run.url} (${formatDateTime(run.started_at)})`);
  return `Comparing ${earlier} with ${later}.`;
}

function asText(diff: ComparedRuns): string {
  const changes = diff.checks.map(({ change, title, before, after }) => {
    const line = plainText(`${CHANGE_LABELS[change]}: ${title} (${sideLabel(before)} → ${sideLabel(after)})`);
    return after ? `${line}\n  ${plainText(after.evidence)}` : line;
  });
  return paragraphs([`${plainText(comparing(diff))}\n${diffSentence(diff)}`, changes.join("\n")]);
}

function asMarkdown(diff: ComparedRuns): string {
  const rows = diff.checks.map(({ change, title, before, after }) => [
    CHANGE_LABELS[change],
    title,
    sideLabel(before),
    sideLabel(after),
    after?.evidence ?? "",
  ]);
  return paragraphs([
    "## What changed",
    `**${diffSentence(diff)}** ${markdownText(comparing(diff))}`,
    rows.length > 0 && markdownTable(["Change", "Check", "Before", "Now", "What we saw"], rows),
  ]);
}

export function formatDiff(diff: RunDiff, format: "text" | "markdown" | "json"): string {
  if (format === "json") return `${plainJson(diff)}\n`;
  const [line, body] = format === "text" ? [plainText, asText] : [markdownText, asMarkdown];
  const warnings = (diff.comparable ? diff.warnings : [diff.reason]).map((warning) => line(`Warning: ${warning}`));
  return `${paragraphs([...warnings, diff.comparable && body(diff)])}\n`;
}
