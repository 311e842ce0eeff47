import type { RunDocument } from "@/lib/run/document";
import type { Trace } from "@/lib/run/trace";
import { type CheckGroup, checkGroups, groupHeading, type Standing, standingOf } from "../assess";
import { deepSections } from "../deep";
import { cardFacts, type FixCard, fixCards, observations } from "../fix-cards";
import { headline } from "../headline";
import { paragraphs } from "../markdown";
import { reportNotices } from "../notices";
import { openingLines } from "../opening";
import { plainText } from "../plain-text";
import { routeSections } from "../routes";
import { speedTables } from "../speed";
import { TRACES_TITLE, traceLines } from "../traces";
import { verdictLine } from "../verdict";
import {
  checkTitle,
  ENGINE_NAMES,
  formatDateTime,
  gradeLine,
  journeyWords,
  resultLabel,
  signingWords,
} from "../wording";

const WIDTH = 100;
const MARKS: Record<Standing, string> = { passed: "✓", failed: "✗", advice: "!", untested: "-" };

/** Wraps between words, hanging under the end of the lead. */
function wrap(text: string, lead = ""): string {
  const lines: string[] = [];
  for (const word of plainText(text).split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && lead.length + last.length + word.length < WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}

function groupLines(group: CheckGroup): string {
  const lines = group.checks.map((check) => {
    const standing = standingOf(check);
    const result = check.result === "pass" || check.result === "fail" ? "" : ` (${resultLabel(check)})`;
    return wrap(`${checkTitle(check.id)}${result}`, `  ${MARKS[standing]} `);
  });
  return [wrap(groupHeading(group)), ...lines].join("\n");
}

function cardLines(card: FixCard, index: number): string {
  return [
    wrap(card.title, `${index + 1}. `.padStart(4)),
    wrap(cardFacts(card), "    "),
    ...observations(card).map((seen) => wrap(seen, "    Seen: ")),
    ...card.steps.map((step) => wrap(step, "    - ")),
  ].join("\n");
}

function traceBlock(trace: Trace): string {
  return [wrap(`${TRACES_TITLE}: ${trace.url}`), ...traceLines(trace).map((line) => wrap(line, "  - "))].join("\n");
}

export function runAsText(run: RunDocument): string {
  const cards = fixCards(run);
  const speeds = speedTables(run).map((table) =>
    [table.title, ...table.rows.map((row) => `  ${row.step.padEnd(23)}${row.reading}`)].join("\n"),
  );
  return paragraphs([
    [
      wrap(`${ENGINE_NAMES[run.engine]} of ${run.url}${journeyWords(run)}, ${formatDateTime(run.started_at)}`),
      verdictLine(run),
      wrap(headline(run)),
      ...openingLines(run).map((line) => wrap(line, "  ! ")),
      gradeLine(run),
    ].join("\n"),
    ...reportNotices(run).map((notice) => wrap(`${notice.title}. ${notice.text}`)),
    ...speeds,
    ...routeSections(run).map(({ title, lines }) => [title, ...lines.map((line) => wrap(line, "  - "))].join("\n")),
    cards.length > 0 && "What to fix",
    ...cards.map(cardLines),
    run.generated_fixes.length > 0 && "Fixes to paste are in report.html (--out) and in --format markdown.",
    run.notes.map((note) => wrap(note, "Note: ")).join("\n"),
    ...run.traces.map(traceBlock),
    ...deepSections(run).map(({ title, lines }) => [title, ...lines.map((line) => wrap(line, "  - "))].join("\n")),
    "Everything we checked",
    ...checkGroups(run).map(groupLines),
    wrap(`Method version ${run.rubric_version} · Our requests: ${signingWords(run)}`),
  ]);
}
