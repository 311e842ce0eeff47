import { z } from "zod";
import { deepPartsSchema } from "./deep-evidence";
import { exchangeSchema } from "./exchange";
import { journeyChoiceSchema } from "./journey-choice";
import { routeEvidenceSchema } from "./route-evidence";
import { traceEvidenceSchema } from "./trace-evidence";
import { consentRecordSchema, incompleteReasonSchema, timestampSchema, wayInKindSchema } from "./vocabulary";
import { walkLogSchema } from "./walk-evidence";

export const EVIDENCE_FORMAT = 1;

/** The store's files for crawlers and agents. Null, or an empty list, means that it was never asked for. */
const storeFilesSchema = z.object({
  /** In the order fetched: those that robots.txt names, else `/sitemap.xml`, then children of an index. */
  sitemaps: z.array(exchangeSchema),
  llms_txt: exchangeSchema.nullable(),
  ucp_manifest: exchangeSchema.nullable(),
  /** One plain GET of the manifest's MCP endpoint: headers only, no redirect followed. */
  ucp_endpoint: exchangeSchema.nullable(),
});
export type StoreFiles = z.infer<typeof storeFilesSchema>;

/** What ended a run before its time. */
const abortSchema = z.object({
  reason: incompleteReasonSchema.exclude(["no_section_was_testable"]),
  /** Names the cause, and for `aborted_offsite` the host. */
  detail: z.string(),
});
export type Abort = z.infer<typeof abortSchema>;

const baseEvidenceSchema = z.object({
  format: z.literal(EVIDENCE_FORMAT),
  /** The address asked for. */
  url: z.string(),
  /** Where the home page turned out to be, after its redirects within the scope. */
  home_url: z.string(),
  /** Where this service lives, for links to its own pages. */
  app_url: z.string(),
  started_at: timestampSchema,
  duration_ms: z.number(),
  consent: consentRecordSchema,
  way_in: z.array(wayInKindSchema),
  /** Whether requests carried a Web Bot Auth signature. */
  signed: z.boolean().optional(),
  ...journeyChoiceSchema.shape,
  /** One for each origin that was asked; `url` is `<origin>/robots.txt`. */
  robots: z.array(exchangeSchema),
  files: storeFilesSchema,
  abort: abortSchema.nullable(),
});
export type BaseEvidence = z.infer<typeof baseEvidenceSchema>;

const scanEvidenceSchema = baseEvidenceSchema.extend({
  engine: z.literal("scan"),
  home: exchangeSchema.nullable(),
  /** Pages tried in the search for a product, best first; one that robots.txt closes has that failure. */
  pages: z.array(z.object({ expected: z.enum(["product", "listing"]), exchange: exchangeSchema })),
});
export type ScanEvidence = z.infer<typeof scanEvidenceSchema>;

export const walkEvidenceSchema = baseEvidenceSchema.extend({
  engine: z.literal("walk"),
  log: walkLogSchema,
  /** Of the product that the walk reports on. */
  trace: traceEvidenceSchema.nullish(),
  routes: routeEvidenceSchema.optional(),
});
export type WalkEvidence = z.infer<typeof walkEvidenceSchema>;

export const deepEvidenceSchema = baseEvidenceSchema.extend({
  engine: z.literal("deep"),
  walk: walkEvidenceSchema,
  ...deepPartsSchema.shape,
});
export type DeepEvidence = z.infer<typeof deepEvidenceSchema>;

export const evidenceSchema = z.discriminatedUnion("engine", [
  scanEvidenceSchema,
  walkEvidenceSchema,
  deepEvidenceSchema,
]);
export type Evidence = z.infer<typeof evidenceSchema>;
