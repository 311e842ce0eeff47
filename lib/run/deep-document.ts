import { z } from "zod";
import { checkSchema } from "./check";
import { catalogSourceSchema } from "./deep-catalog";
import { agreementSchema, dimensionSchema, effortSchema, seedSchema, severitySchema } from "./deep-vocabulary";
import { testOrderSchema } from "./live-run";

const tallySchema = z.object({ done: z.number(), asked: z.number() });

const protocolSummarySchema = z.object({
  /** Such as `UCP`, `ACP`, `AP2` or `WebMCP`. */
  protocol: z.string(),
  /** The version that the store declares; null where it declares none. */
  declared_version: z.string().nullable(),
  /** The version whose rules we held it to. */
  checked_version: z.string().nullable(),
  state: z.enum(["conforms", "defects", "not_probed", "declared", "not_declared"]),
  /** A sentence of fact for a shop owner. */
  detail: z.string(),
});
export type ProtocolSummary = z.infer<typeof protocolSummarySchema>;

/** What one or more models found about one check on one product, with words that are really on the page. */
const reviewFindingSchema = z.object({
  check: z.string(),
  concern: z.string(),
  dimension: dimensionSchema,
  severity: severitySchema,
  product_url: z.string(),
  agreement: agreementSchema,
  statements: z.array(z.object({ model: z.string(), url: z.string(), quote: z.string(), reason: z.string() })),
  /** Models that reviewed this product and did not report it. */
  dissent: z.array(z.string()),
});
export type ReviewFinding = z.infer<typeof reviewFindingSchema>;

export const deepDetailsSchema = z.object({
  seed: seedSchema,
  effort: effortSchema,
  coverage: z.object({ products: tallySchema, models: tallySchema, live_runs: tallySchema }),
  catalog: z.object({ size: z.number(), sources: z.array(catalogSourceSchema) }),
  protocols: z.array(protocolSummarySchema),
  review: z.object({
    /** Empty when rules alone made the audit. */
    models: z.array(z.string()),
    findings: z.array(reviewFindingSchema),
    /** Findings thrown out for an unknown check, another site's address or a quote that is not there. */
    rejected: z.number(),
    cost_usd: z.string(),
  }),
  /** Only where the owner asked for one. */
  test_order: testOrderSchema.optional(),
  /** The walk that the audit includes, scored as a walk. */
  walk: z.object({
    status: z.string(),
    overall_score: z.number().nullable(),
    grade: z.string().nullable(),
    checks: z.array(checkSchema),
  }),
});
export type DeepDetails = z.infer<typeof deepDetailsSchema>;
