import { z } from "zod";
import { runVerdictSchema } from "@/lib/run/verdict";
import { engineSchema, timestampSchema, wayInKindSchema } from "@/lib/run/vocabulary";
import { CLAIM_STATES } from "@/lib/service/claims/standing";

const savedKindSchema = z.enum([...wayInKindSchema.options, "acp-token"]);
export type SavedKind = z.infer<typeof savedKindSchema>;

export const addStoreSchema = z.object({ url: z.string().describe("The store's address, typed in any usual way.") });

export const verifyRequestSchema = z.discriminatedUnion("method", [
  z.object({ method: z.enum(["dns", "file", "meta"]) }),
  z.object({ method: z.literal("mail"), address: z.string().describe("A mailbox at the store's domain.") }),
]);

export const confirmRequestSchema = z.object({ token: z.string().describe("The `token` in the mailed link.") });

export const storeSchema = z.object({
  id: z.string(),
  site: z.string().describe("The host without `www.`."),
  url: z.string(),
  state: z.enum(CLAIM_STATES),
  claim: z
    .object({
      method: z.enum(["dns", "mail", "file", "meta"]),
      host: z.string(),
      proves: z.enum(["domain", "host"]).describe("With its subdomains, or with its `www.` twin only."),
      location: z.string(),
      verified_at: timestampSchema,
      expires_at: timestampSchema.nullable(),
      ended_reason: z.string().nullable(),
    })
    .nullable(),
  token: z.string(),
  proofs: z.object({
    dns: z.object({ type: z.literal("TXT"), name: z.string(), value: z.string() }).nullable(),
    mail: z.object({ domain: z.string() }).nullable(),
    file: z.object({ url: z.string(), content: z.string() }).nullable(),
    meta: z.object({ url: z.string(), tag: z.string() }).nullable(),
  }),
  own_store: z.boolean().describe("One of the operator's own stores, which needs no claim."),
  opted_out: z.boolean(),
  opt_out: z
    .object({
      site: z.string().describe("This store's site, or a domain above it."),
      with_subdomains: z.boolean(),
      yours: z.boolean().describe("Whether you asked for it."),
    })
    .nullable()
    .describe("The widest opt-out that covers the store."),
  way_in: z.array(savedKindSchema).describe("Which kinds are saved. Their values are never returned."),
});
export type StoreView = z.infer<typeof storeSchema>;

export const storeListSchema = z.object({ stores: z.array(storeSchema) });

export const historyQuerySchema = z.object({
  url: z.string().optional().describe("Only this store's runs."),
  engine: engineSchema.optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
  after: z
    .string()
    .regex(/^\d{1,13}\.[0-9a-f]{32}$/, "must be the `next` of an earlier page")
    .optional()
    .describe("The `next` of the page before."),
});
export type HistoryQuery = z.output<typeof historyQuerySchema>;

const runSummarySchema = z.object({
  id: z.string(),
  site: z.string(),
  url: z.string(),
  engine: engineSchema,
  state: z.enum(["queued", "running", "finished"]),
  status: z.string().nullable(),
  verdict: runVerdictSchema.nullable().describe("Null until the run has finished."),
  overall_score: z.number().nullable(),
  grade: z.string().nullable(),
  corrected: z.boolean().describe("The report carries a correction. The score and grade here are as measured."),
  rubric_version: z.string().nullable(),
  created_at: timestampSchema,
  report_url: z.string(),
});
export type RunSummary = z.infer<typeof runSummarySchema>;

export const historySchema = z.object({ runs: z.array(runSummarySchema), next: z.string().nullable() });
export type History = z.infer<typeof historySchema>;
