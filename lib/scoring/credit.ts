import type { CheckResult } from "@/lib/run/check";

/** Null leaves the check out of both sides of the fraction. Only Shopify's tiers carry a credit of their own. */
export function creditOf(check: { result: CheckResult; credit?: number | null }): number | null {
  switch (check.result) {
    case "pass":
      return 1;
    case "fail":
    case "blocked_by_robots_policy":
      return 0;
    case "platform_protocol_path":
      return check.credit ?? 0;
    default:
      return null;
  }
}

export function roundScore(score: number): number {
  // Going through a fixed precision keeps 89.95 from being seen as 89.9499….
  return Math.round(Number((score * 10).toFixed(6))) / 10;
}

/** The weighted mean of the values that are not null; null when there is none. */
export function weightedMean(parts: readonly { weight: number; score: number | null }[]): number | null {
  let earned = 0;
  let possible = 0;
  for (const { weight, score } of parts) {
    if (score === null) continue;
    earned += weight * score;
    possible += weight;
  }
  return possible === 0 ? null : earned / possible;
}

export function rounded(score: number | null): number | null {
  return score === null ? null : roundScore(score);
}
