import { z } from "zod";
import { blobNameSchema } from "./blobs";
import { exchangeSchema } from "./exchange";
import { agentWorkSchema, factNameSchema, photographSchema } from "./trace";
import { boxSchema } from "./vocabulary";

export const MEASURE_LIMITS = { height: 16_000, runs: 5000 } as const;

/** A visible piece of one text node, on one line. */
const textRunSchema = z.object({
  /** White space is collapsed, and kept at either end. */
  text: z.string(),
  box: boxSchema,
  /** Runs with the same number lie in one block, such as a paragraph. */
  block: z.number(),
  /** `aside` is the site's header, menus or footer; `choices` is all that a closed drop-down holds. */
  role: z.enum(["heading", "aside", "struck", "choices"]).optional(),
  /** Where each word begins and ends: its first letter's place in `text`, and its left and right edges. */
  words: z.array(z.tuple([z.number(), z.number(), z.number()])).optional(),
});
export type TextRun = z.infer<typeof textRunSchema>;

/** The store's page made it, so it is parsed and never trusted. */
export const measurementSchema = z.object({
  width: z.number(),
  height: z.number(),
  page_height: z.number(),
  /** The limit on runs was reached. */
  cut_short: z.boolean(),
  runs: z.array(textRunSchema).max(MEASURE_LIMITS.runs),
});
export type Measurement = z.infer<typeof measurementSchema>;

/** Words that a model says are on a page. They count only once they are found there. */
const claimSchema = z.object({ quote: z.string(), url: z.string() });
export type QuoteClaim = z.infer<typeof claimSchema>;

const agentLogSchema = z.object({
  ...agentWorkSchema.shape,
  facts: z.array(claimSchema.extend({ name: factNameSchema })),
  /** `answer` is null where the model said that the pages do not tell; the whole is null if it never answered. */
  reply: claimSchema.extend({ answer: z.string().nullable() }).nullable(),
  failure: z.string().nullable(),
});
export type AgentLog = z.infer<typeof agentLogSchema>;

const otherPageSchema = z.object({
  /** Null for a page that a model chose to open. */
  topic: z.enum(["shipping", "returns"]).nullable(),
  exchange: exchangeSchema,
});
export type OtherPage = z.infer<typeof otherPageSchema>;

export const traceEvidenceSchema = z.object({
  url: z.string(),
  /** The rendered page, as in a visit. */
  rendered: blobNameSchema,
  /** A `Measurement` as JSON. */
  measurement: blobNameSchema.nullable(),
  photograph: photographSchema.nullable(),
  /** What the page offers to choose, as the browser found it. */
  options: z.array(z.object({ name: z.string(), values: z.array(z.string()), sold_out: z.array(z.string()) })),
  other_pages: z.array(otherPageSchema),
  question: z.string().nullable(),
  agent: agentLogSchema.nullable(),
});
export type TraceEvidence = z.infer<typeof traceEvidenceSchema>;
