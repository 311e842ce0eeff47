import type { CheckResult } from "@/lib/run/check";
import type { Dimension, Severity } from "@/lib/run/deep-vocabulary";
import type { Grade, Status } from "@/lib/run/document";
import type { IncompleteReason } from "@/lib/run/vocabulary";

export type ScoredEngine = "walk" | "scan";

export interface CheckRule {
  id: string;
  weight: number;
  /** A run is whole only when every such check has a result that counts. */
  floor: boolean;
}

export interface SectionRule {
  id: string;
  title: string;
  question: string;
  weight: number;
  checks: readonly CheckRule[];
}

export interface LatencyBand {
  band: "good" | "slow" | "at_risk";
  upToMs: number | null;
  passes: boolean;
  label: string;
}

export type ShopifyTier =
  "no_manifest" | "no_mcp_endpoint" | "endpoint_unusable" | "endpoint_answers" | "routes_failed" | "route_reached";

/** Every number and meaning that a score rests on. A released one is never edited: a change is a new version. */
export interface Rubric {
  version: string;
  date: string;
  /** How its scoring differs from the version before it. */
  changes: string;
  /** Whether section scores are rounded before they are averaged. */
  roundsSections: boolean;
  sections: Record<ScoredEngine, readonly SectionRule[]>;
  findings: Record<ScoredEngine, readonly { id: string; section: string }[]>;
  deep: {
    dimensions: Record<Dimension, { title: string; question: string }>;
    /** What a failing check costs its dimension, and the most that the dimension can then score. */
    severities: Record<Severity, { cost: number; cap: number | null }>;
    /** These have a score only once something was really tried there. */
    mustBeTried: readonly Dimension[];
  };
  /** Best first. */
  grades: readonly { grade: Grade; from: number }[];
  /** Fastest first. */
  latencyBands: readonly LatencyBand[];
  readyCapMs: number;
  confirmWaitMs: number;
  maxHops: number;
  walledScanCap: number;
  /** The most that a scan can score when it did not get to read the home page. */
  unreadHomeCap: number | null;
  shopifyTiers: readonly { tier: ShopifyTier; credit: number; when: string }[];
  results: Record<CheckResult, { label: string; credit: string; meaning: string }>;
  statuses: Record<Status, { when: string; graded: boolean; refunded: boolean }>;
  incompleteReasons: Record<IncompleteReason, string>;
}
