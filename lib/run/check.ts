import { z } from "zod";
import { agreementSchema, findingSourceSchema, severitySchema } from "./deep-vocabulary";
import { timestampSchema } from "./vocabulary";

export const checkResultSchema = z.enum([
  "pass",
  "fail",
  "blocked_by_robots_policy",
  "platform_protocol_path",
  "warn",
  "na",
  "not_tested_robots_disallow",
  "environment",
]);
export type CheckResult = z.infer<typeof checkResultSchema>;

export const checkSchema = z.object({
  id: z.string(),
  section: z.string(),
  /** 0 for a finding, which never moves a score. */
  weight: z.number(),
  result: checkResultSchema,
  /** Null when the check is left out of the score. */
  credit: z.number().nullable(),
  /** A sentence of fact. */
  evidence: z.string(),
  url: z.string(),
  verified_at: timestampSchema,
  measured: z.record(z.string(), z.json()),
  /** In a deep audit, where `section` is the dimension and `weight` is what a failure costs it. */
  severity: severitySchema.optional(),
  source: findingSourceSchema.optional(),
  agreement: agreementSchema.optional(),
});
export type Check = z.infer<typeof checkSchema>;

/** Something to paste: built only from what was read in this store, or written in its platform's template language. */
export const generatedFixSchema = z.object({
  kind: z.enum(["json-ld", "open-graph", "robots-txt", "llms-txt", "sitemap"]),
  /** The checks and findings that it cures. */
  cures: z.array(z.string()),
  /** Where it goes, for a shop owner. */
  where: z.string(),
  content: z.string(),
  /** Set where `content` is code for a template, which fills in each product's own values. */
  language: z.enum(["liquid", "php", "smarty", "twig"]).optional(),
  /** `content` holds one product's values, and would be wrong in a template that all products share. */
  example: z.boolean().optional(),
  /** What we could not read, and so marked in `content` for the owner to fill in. */
  fill_in: z.array(z.object({ marker: z.string(), meaning: z.string() })),
});
export type GeneratedFix = z.infer<typeof generatedFixSchema>;
