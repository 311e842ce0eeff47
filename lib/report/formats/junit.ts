import type { Check } from "@/lib/run/check";
import type { RunDocument } from "@/lib/run/document";
import { checkGroups, standingOf, whyUnfinished } from "../assess";
import { coverageRows } from "../deep";
import { headline } from "../headline";
import { plainText } from "../plain-text";
import { verdictLine } from "../verdict";
import { checkTitle, ENGINE_NAMES, formatScore, journeyWords, resultLabel } from "../wording";

type Outcome = "failure" | "error" | "skipped" | null;

export interface TestCase {
  name: string;
  outcome: Outcome;
  message: string;
  detail: string;
}

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

function xml(text: string | number): string {
  return plainText(String(text)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${xml(value)}"`)
    .join(" ");
}

function tally(cases: readonly TestCase[]): Record<string, number> {
  const count = (outcome: Outcome): number => cases.filter((test) => test.outcome === outcome).length;
  return { tests: cases.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

/** Only a scored defect fails a build. Advice passes, with its words in the output. */
function checkCase(check: Check): TestCase {
  const outcome = ({ failed: "failure", untested: "skipped", passed: null, advice: null } as const)[standingOf(check)];
  const detail = `${checkTitle(check.id)}: ${resultLabel(check)}. ${check.evidence} (${check.url})`;
  return { name: check.id, outcome, message: check.evidence, detail };
}

function caseXml(suite: string, { name, outcome, message, detail }: TestCase): string {
  const opening = outcome ? `${outcome} ${attributes({ message })}` : "system-out";
  return [
    `    <testcase ${attributes({ classname: suite, name })}>`,
    `      <${opening}>${xml(detail)}</${outcome ?? "system-out"}>`,
    "    </testcase>",
  ].join("\n");
}

function suiteXml(name: string, cases: readonly TestCase[], properties: Record<string, string>): string {
  return [
    `  <testsuite ${attributes({ name, ...tally(cases) })}>`,
    "    <properties>",
    ...Object.entries(properties).map(([key, value]) => `      <property ${attributes({ name: key, value })}/>`),
    "    </properties>",
    ...cases.map((test) => caseXml(name, test)),
    "  </testsuite>",
  ].join("\n");
}

/** A file of one suite. */
export function casesAsJunit(name: string, cases: readonly TestCase[]): string {
  const opening = `<testsuites ${attributes({ name, ...tally(cases) })}>`;
  return [DECLARATION, opening, suiteXml(name, cases, {}), "</testsuites>"].join("\n");
}

/** One suite a section, after a `run` suite whose one case is an error when we could not finish. */
export function runAsJunit(run: RunDocument): string {
  const unfinished = whyUnfinished(run);
  const finished: TestCase = {
    name: "complete",
    outcome: unfinished ? "error" : null,
    message: unfinished ?? "",
    detail: `${verdictLine(run)}. ${headline(run)}`,
  };
  const groups = checkGroups(run).map((group) => ({ ...group, cases: group.checks.map(checkCase) }));
  const totals = tally([finished, ...groups.flatMap((group) => group.cases)]);
  const name = `${ENGINE_NAMES[run.engine]} of ${run.url}${journeyWords(run)}`;
  return [
    DECLARATION,
    `<testsuites ${attributes({ name, ...totals, time: (run.duration_ms / 1000).toFixed(3), timestamp: run.started_at })}>`,
    suiteXml("run", [finished], {
      score: formatScore(run.overall_score),
      grade: run.grade ?? "none",
      rubric_version: run.rubric_version,
      ...Object.fromEntries(run.deep ? coverageRows(run.deep).map(({ name, value }) => [name, value]) : []),
    }),
    ...groups.map((group) => suiteXml(group.id, group.cases, { score: formatScore(group.score) })),
    "</testsuites>",
  ].join("\n");
}
