import { z } from "zod";

export const DIMENSIONS = ["reach", "discover", "understand", "trust", "cart", "checkout", "follow_up"] as const;
export const dimensionSchema = z.enum(DIMENSIONS);
export type Dimension = z.infer<typeof dimensionSchema>;

export const severitySchema = z.enum(["critical", "high", "medium", "low"]);
export type Severity = z.infer<typeof severitySchema>;

export const findingSourceSchema = z.enum(["hard", "conformance", "review", "live"]);
export type FindingSource = z.infer<typeof findingSourceSchema>;

export const agreementSchema = z.enum(["agreed", "majority", "single"]);
export type Agreement = z.infer<typeof agreementSchema>;

export const effortSchema = z.enum(["quick", "standard", "thorough"]);
export type Effort = z.infer<typeof effortSchema>;

/** How many products are listed and sampled, how many tasks are run, and what models may cost in all. */
export const EFFORTS: Record<Effort, { catalog: number; sample: number; tasks: number; usd: number }> = {
  quick: { catalog: 12, sample: 4, tasks: 2, usd: 2 },
  standard: { catalog: 36, sample: 12, tasks: 3, usd: 6 },
  thorough: { catalog: 72, sample: 24, tasks: 5, usd: 12 },
};

export const seedSchema = z.number().int().min(0).max(2_147_483_647);

/** Fixed, so that two audits of a store can be compared unless a seed is chosen. */
export const DEFAULT_SEED = 1;
