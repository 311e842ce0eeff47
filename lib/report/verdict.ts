import type { Route, RunVerdict } from "@/lib/run/verdict";

export const VERDICT_LABELS: Record<RunVerdict["checkout"], string> = {
  reached: "Checkout reached",
  blocked: "Checkout blocked",
  not_tested: "Checkout not tested",
};

export const VERDICT_TONES = { reached: "good", blocked: "bad", not_tested: "neutral" } as const;

const ROUTE_WORDS: Record<Route, string> = { browser: "", webmcp: " through WebMCP", ucp: " through UCP" };

/** The verdict in a few words, for a badge, a list or a subject line. */
export function verdictLabel({ checkout, route }: RunVerdict): string {
  return `${VERDICT_LABELS[checkout]}${route ? ROUTE_WORDS[route] : ""}`;
}

export function verdictLine({ verdict }: { verdict: RunVerdict }): string {
  return `Verdict: ${verdictLabel(verdict)}`;
}
