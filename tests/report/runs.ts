import fc from "fast-check";
import type { Check } from "@/lib/run/check";
import { type RunDocument, runDocumentSchema } from "@/lib/run/document";
import type { Move } from "@/lib/run/walk-evidence";
import { RUBRIC } from "@/lib/scoring/rubric";
import { scoreRun } from "@/lib/scoring/score";

export const STORE = "https://shop.example/";
const START = Date.parse("2026-03-02T10:00:00Z");
const CREDITS: Partial<Record<Check["result"], number>> = { pass: 1, fail: 0, blocked_by_robots_policy: 0 };

export type Results = Record<string, Check["result"] | Partial<Check>>;

export const at = (seconds: number) => new Date(START + seconds * 1000).toISOString();

export function move(kind: Move["kind"], seconds: number, more: Partial<Move> = {}): Move {
  const base = { step: "find", url: STORE, summary: `Did ${kind}.`, control: null, screenshot: null } as const;
  return { ...base, kind, at: at(seconds), cart_count: null, ...more };
}

function checksOf(engine: "scan" | "walk", results: Results): Check[] {
  const weighted = RUBRIC.sections[engine].flatMap(({ id, checks }) =>
    checks.map((check) => ({ ...check, section: id })),
  );
  const findings = RUBRIC.findings[engine].filter(({ id }) => id in results).map((found) => ({ ...found, weight: 0 }));
  return [...weighted, ...findings].map(({ id, section, weight }) => {
    const given = results[id] ?? "pass";
    const { result = "fail", ...rest } = typeof given === "string" ? { result: given } : given;
    const credit = weight > 0 ? (CREDITS[result] ?? null) : null;
    const evidence = `Seen in ${section.length}${id.length}${weight}.`;
    return { id, section, weight, result, credit, evidence, url: STORE, verified_at: at(1), measured: {}, ...rest };
  });
}

/** A healthy run, but for the results and fields given. Its scores are the real scorer's. */
export function runWith(
  engine: "scan" | "walk",
  results: Results = {},
  fields: Partial<RunDocument> = {},
): RunDocument {
  const loaded = { reached: true, ready_ms: 310, ready_cap_hit: false };
  const walked = engine === "walk";
  const run = {
    format: 1,
    rubric_version: RUBRIC.version,
    engine,
    url: STORE,
    started_at: at(0),
    duration_ms: 9000,
    platform: null,
    consent: { kind: "own-store", evidence: "Listed by the operator." },
    way_in: [],
    incomplete_reason: null,
    status_detail: null,
    checks: checksOf(engine, results),
    notes: [],
    generated_fixes: [],
    product: null,
    journey: walked
      ? { reached: "checkout", stopped_by: "none", stop: null, steps: [move("open", 1), move("arrive", 7)] }
      : null,
    step_timing: walked ? { find: loaded, read: loaded, cart: loaded, "checkout-entry": loaded } : null,
    traces: [],
    ...fields,
  };
  return runDocumentSchema.parse({ ...run, ...scoreRun(run) });
}

export function stoppedAt(stage: "find" | "add" | "checkout", kind: string, detail = "It went no further.") {
  const reached = { find: "none", add: "product", checkout: "cart" }[stage];
  const steps = [move("open", 1), move("stop", 3)];
  return {
    journey: { reached, stopped_by: "none", stop: { stage, kind, url: STORE, detail }, steps },
  } as Partial<RunDocument>;
}

export const ADD_FAILED: Results = {
  add_to_cart_succeeds: "fail",
  checkout_navigation_reached: { result: "na", measured: { waits_on: "add_to_cart_succeeds" } },
  journey_uninterrupted: { result: "na", measured: { waits_on: "add_to_cart_succeeds" } },
  confirmation_latency: { result: "na", measured: { waits_on: "add_to_cart_succeeds" } },
};

export const CHECKOUT_FAILED: Results = { checkout_navigation_reached: "fail", journey_uninterrupted: "fail" };

export function cartClosed(result: Partial<Check>): Results {
  return {
    add_to_cart_succeeds: result,
    checkout_navigation_reached: result,
    journey_uninterrupted: result,
    confirmation_latency: "na",
  };
}

/** A failed walk with the same words in every place where a store's own can land. */
export function runQuoting(text: string): RunDocument {
  const seen = { evidence: text, url: `${STORE}${text}` };
  const stop = { stage: "add", kind: "store_message", url: STORE, detail: text } as const;
  const fill_in = [{ marker: "FILL_IN_PRICE", meaning: text }];
  return runWith(
    "walk",
    { ...ADD_FAILED, add_to_cart_succeeds: seen, llms_txt_present: seen, title_readable: { ...seen, result: "pass" } },
    {
      url: `${STORE}${text}`,
      platform: text,
      notes: [text],
      product: { url: STORE, name: text, price: "1.00", currency: "USD", availability: null, sku: text, sources: {} },
      journey: { reached: "product", stopped_by: "none", stop, steps: [move("stop", 1, { summary: text, url: text })] },
      generated_fixes: [{ kind: "llms-txt", cures: ["llms_txt_present"], where: text, content: text, fill_in }],
    },
  );
}

const HOSTILE_PIECES = [
  ...["<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "</failure>", "]]>", "<!--", "&amp;", '"', "'"],
  ...[
    "```",
    "`",
    "~~~",
    "\n# Heading",
    "\n- item",
    "\n\n",
    "\r",
    "    ",
    "|",
    "\\",
    "**",
    "_",
    "1. ",
    "> ",
    "---",
    "===",
  ],
  ...[
    "[a](https://x.example)",
    "![a](x)",
    "https://x.example/",
    "www.x.example",
    "a@x.example",
    "@name",
    "!",
    "(",
    ")",
  ],
  ...["\u001b[2J", "\u009b", "\0", "\u0007", "\u202e", "\u2028", "\ud83d", "\uffff", "😀", "é", " ", "word"],
];

export const hostileText = fc
  .array(fc.constantFrom(...HOSTILE_PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(""));

export const ALL_HOSTILE = HOSTILE_PIECES.join("");
