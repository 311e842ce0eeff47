import type { GeneratedFix } from "@/lib/run/check";
import type { RunDocument } from "@/lib/run/document";
import { type CheckGroup, checkGroups, groupHeading } from "../assess";
import { annotationNotices, correctedFixes, correctionNote } from "../corrections";
import { checkFacts, deepSections } from "../deep";
import { diffRuns } from "../diff";
import { cardFacts, type FixCard, fixCards, fixLanguage, fixTitle, howHeading, observations } from "../fix-cards";
import { headline } from "../headline";
import { fenced, markdownTable, markdownText, numberedList, paragraphs } from "../markdown";
import { reportNotices } from "../notices";
import { openingLines } from "../opening";
import { routeSections } from "../routes";
import { type SpeedTable, speedTables } from "../speed";
import { TRACES_TITLE, traceLines } from "../traces";
import { verdictLine } from "../verdict";
import { checkTitle, formatDateTime, gradeLine, reportTitle, resultLabel, signingWords } from "../wording";
import { formatDiff } from "./diff";

function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${markdownText(item)}`).join("\n");
}

function pasteable(fix: GeneratedFix): string {
  return paragraphs([
    `**${fixTitle(fix)}.** ${markdownText(fix.where)}`,
    fenced(fix.content, fixLanguage(fix)),
    bullets(fix.fill_in.map(({ marker, meaning }) => `Replace ${marker}: ${meaning}`)),
  ]);
}

function card(fix: FixCard, index: number): string {
  return paragraphs([
    `### ${index + 1}. ${markdownText(fix.title)}`,
    cardFacts(fix),
    "**What we saw**",
    bullets(observations(fix)),
    `**Why it matters.** ${markdownText(fix.why)}`,
    `**${howHeading(fix)}**`,
    numberedList(fix.steps),
    ...fix.fixes.map(pasteable),
  ]);
}

function checked(run: RunDocument, group: CheckGroup): string {
  const rows = group.checks.map((check) => [
    checkTitle(check.id),
    [resultLabel(check), correctionNote(run, check.id), checkFacts(check)].filter(Boolean).join(" · "),
    check.evidence,
  ]);
  return paragraphs([
    `### ${markdownText(groupHeading(group))}`,
    rows.length > 0 && markdownTable(["Check", "Result", "What we saw"], rows),
  ]);
}

function speed({ title, rows }: SpeedTable): string {
  const cells = rows.map((row) => [row.step, row.band ? `${row.reading} (${row.band.label})` : row.reading]);
  return paragraphs([`### ${title}`, markdownTable(["Step", "Time"], cells)]);
}

export function runAsMarkdown(run: RunDocument, previous?: RunDocument | null): string {
  const toFix = [...correctedFixes(run).map(markdownText), ...fixCards(run).map(card)];
  const steps = run.journey?.steps ?? [];
  return paragraphs([
    `# ${markdownText(reportTitle(run))}`,
    verdictLine(run),
    `**${headline(run)}**`,
    bullets(openingLines(run)),
    `${gradeLine(run)} · ${formatDateTime(run.started_at)} · method version ${markdownText(run.rubric_version)} · Our requests: ${signingWords(run)}`,
    ...[...reportNotices(run), ...annotationNotices(run)].map(
      (notice) => `> **${markdownText(notice.title)}.** ${markdownText(notice.text)}`,
    ),
    previous && formatDiff(diffRuns(previous, run), "markdown").trimEnd(),
    steps.length > 0 && paragraphs(["## The journey", numberedList(steps.map((step) => step.summary))]),
    ...speedTables(run).map(speed),
    toFix.length > 0 && paragraphs(["## What to fix", ...toFix]),
    ...routeSections(run, true).map(({ title, lines, fixes }) =>
      paragraphs([`## ${title}`, bullets(lines), ...fixes.map(pasteable)]),
    ),
    run.notes.length > 0 && paragraphs(["## Good to know", bullets(run.notes)]),
    ...run.traces.map((trace) =>
      paragraphs([`## ${TRACES_TITLE}`, markdownText(trace.url), bullets(traceLines(trace))]),
    ),
    ...deepSections(run).map(({ title, lines }) => paragraphs([`## ${title}`, bullets(lines)])),
    "## Everything we checked",
    ...checkGroups(run).map((group) => checked(run, group)),
  ]);
}
