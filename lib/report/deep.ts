import type { Check } from "@/lib/run/check";
import type { DeepDetails, ProtocolSummary, ReviewFinding } from "@/lib/run/deep-document";
import { type Agreement, DIMENSIONS, type FindingSource } from "@/lib/run/deep-vocabulary";
import type { RunDocument } from "@/lib/run/document";
import { RUBRIC } from "@/lib/scoring/rubric";
import { outcomeTitle, TASK_TITLES, testOrderTitle } from "./live-runs";
import { counted, formatList, gradeLine, titleFromId } from "./wording";

export const SOURCE_LABELS: Record<FindingSource, string> = {
  hard: "Hard check",
  conformance: "Conformance",
  review: "Model review",
  live: "Live run",
};

export const AGREEMENT_LABELS: Record<Agreement, string> = {
  agreed: "All models agree",
  majority: "Most models agree",
  single: "No majority, not scored",
};

export const PROTOCOL_STATES: Record<ProtocolSummary["state"], string> = {
  conforms: "Conforms",
  defects: "Has defects",
  not_probed: "Not probed",
  declared: "Declared",
  not_declared: "Not declared",
};

const CATALOG_SOURCES: Record<DeepDetails["catalog"]["sources"][number], string> = {
  "shopify-json": "Shopify's product feed",
  "woocommerce-json": "WooCommerce's Store API",
  sitemap: "the sitemap",
  links: "the store's links",
};

/** Such as "High severity · Hard check"; null outside a deep audit. */
export function checkFacts({ severity, source, agreement }: Check): string | null {
  if (!severity || !source) return null;
  return [`${titleFromId(severity)} severity`, SOURCE_LABELS[source], agreement && AGREEMENT_LABELS[agreement]]
    .filter(Boolean)
    .join(" · ");
}

export interface CoverageRow {
  name: string;
  value: string;
  detail: string;
}

/** What was done of what was asked. */
export function coverageRows({ coverage, catalog, seed, effort, walk }: DeepDetails): CoverageRow[] {
  const of = ({ done, asked }: { done: number; asked: number }): string => `${done} of ${asked}`;
  const sources = formatList(catalog.sources.map((source) => CATALOG_SOURCES[source]));
  const hasModels = coverage.models.asked > 0;
  return [
    {
      name: "Products",
      value: of(coverage.products),
      detail: catalog.size > 0 ? `From ${catalog.size} found through ${sources}.` : "We could list no products.",
    },
    { name: "Live runs", value: of(coverage.live_runs), detail: "Shopping tasks, graded on the cart." },
    {
      name: "Models",
      value: hasModels ? of(coverage.models) : "None",
      detail: hasModels ? "Each reviews every sampled product." : "No model reviewed the store: rules alone did.",
    },
    {
      name: "Seed",
      value: String(seed),
      detail: `At ${effort} effort. The same seed picks the same sample and tasks.`,
    },
    {
      name: "Walk",
      value: walk.grade ?? titleFromId(walk.status),
      detail: `Scored as a walk on its own: ${gradeLine(walk).replace(/^./, (first) => first.toLowerCase())}.`,
    },
  ];
}

export function protocolName({ protocol, declared_version, checked_version }: ProtocolSummary): string {
  const checked =
    checked_version && checked_version !== declared_version ? ` (checked against ${checked_version})` : "";
  return `${protocol}${declared_version ? ` ${declared_version}` : ""}${checked}`;
}

function findingLine({ concern, product_url, agreement, statements, dissent }: ReviewFinding): string {
  const said = statements.map(({ model, quote, reason }) => `${model} quotes “${quote}”: ${reason}`);
  const against = dissent.length > 0 ? [`Not raised by ${formatList(dissent)}.`] : [];
  return [`${concern} (${AGREEMENT_LABELS[agreement]}), on ${product_url}.`, ...said, ...against].join(" ");
}

/** A deep audit's own sections as plain lines, for the text formats. */
export function deepSections({ deep, live_runs = [], sample = [] }: RunDocument): { title: string; lines: string[] }[] {
  if (!deep) return [];
  const outcomes = live_runs.map(
    (run) =>
      `${TASK_TITLES[run.task]} (${run.driver_label}; network ${run.network_profile}): ${outcomeTitle(run)}. ${run.summary}`,
  );
  if (deep.test_order) outcomes.push(`${testOrderTitle(deep.test_order)}. ${deep.test_order.detail}`);
  return [
    { title: "Coverage", lines: coverageRows(deep).map(({ name, value, detail }) => `${name}: ${value}. ${detail}`) },
    { title: "Live runs", lines: outcomes },
    {
      title: "Protocols",
      lines: deep.protocols.map((found) => `${protocolName(found)}: ${PROTOCOL_STATES[found.state]}. ${found.detail}`),
    },
    { title: "Model review", lines: deep.review.findings.map(findingLine) },
    { title: "Sampled products", lines: sample },
  ].filter(({ lines }) => lines.length > 0);
}

/** The second half of a complete deep audit's first sentence. */
export function weakestDimension({ sections }: RunDocument): string | null {
  const scored = DIMENSIONS.flatMap((id) => (typeof sections[id] === "number" ? [{ id, score: sections[id] }] : []));
  const lowest = Math.min(...scored.map(({ score }) => score));
  const weakest = scored.filter(({ score }) => score === lowest).map(({ id }) => RUBRIC.deep.dimensions[id].title);
  if (scored.length === 0 || lowest === 100) return null;
  return `${formatList(weakest.map((title) => `“${title}”`))} ${weakest.length === 1 ? "is the weakest area" : "are the weakest areas"}`;
}

/** Null when no task has an outcome that says anything about the store. */
export function tasksPassed({ live_runs = [] }: RunDocument): string | null {
  const ours = live_runs.filter(({ failure_class }) => failure_class === "harness_stop").length;
  if (ours === live_runs.length) return null;
  const passed = live_runs.filter((run) => run.passed).length;
  const tally = `An AI shopper completed ${passed} of ${counted(live_runs.length, "shopping task")}`;
  return ours > 0 ? `${tally} (${ours} ended at a limit of ours)` : `${tally} in your store`;
}
