import { z } from "zod";
import { annotationSchema } from "./annotation";
import { checkSchema, generatedFixSchema } from "./check";
import { deepDetailsSchema } from "./deep-document";
import { type Device, journeyChoiceSchema } from "./journey-choice";
import { liveRunSchema } from "./live-run";
import { runProductSchema } from "./product";
import { assistantSchema, routeResultSchema } from "./route-result";
import { traceSchema } from "./trace";
import { runVerdictSchema, verdictOf } from "./verdict";
import {
  consentRecordSchema,
  engineSchema,
  incompleteReasonSchema,
  stepNameSchema,
  stoppedBySchema,
  timestampSchema,
  wayInKindSchema,
} from "./vocabulary";
import { moveSchema, obstacleSchema, orderSeenSchema } from "./walk-evidence";

export const DOCUMENT_FORMAT = 1;

/** The size of the browser's window, and so of every journey screenshot. */
export const VIEWPORT = { width: 1280, height: 900 } as const;

/** A current mid-size phone's window is the second. */
export const VIEWPORTS: Record<Device, { width: number; height: number }> = {
  desktop: VIEWPORT,
  phone: { width: 393, height: 852 },
};

const statusSchema = z.enum(["complete", "partial", "incomplete"]);
export type Status = z.infer<typeof statusSchema>;

const gradeSchema = z.enum(["A", "B", "C", "D", "F"]);
export type Grade = z.infer<typeof gradeSchema>;

const journeySchema = z.object({
  reached: z.enum(["none", "product", "cart", "checkout"]),
  stopped_by: stoppedBySchema,
  /** Where and why the walk ended short of the checkout. */
  stop: obstacleSchema.extend({ stage: z.enum(["find", "add", "checkout"]) }).nullable(),
  steps: z.array(moveSchema),
  /** We never order. Where the store said all the same that an order was placed, this is what it said. */
  order_seen: orderSeenSchema.nullish(),
  /** A sentence for each move that a model proposed. */
  model_helped: z.array(z.string()).optional(),
});
export type Journey = z.infer<typeof journeySchema>;

/** `ready_ms` is null, with no cap hit, for a step that was reached by a click and not by a page load. */
const stepTimingSchema = z.object({
  reached: z.boolean(),
  ready_ms: z.number().nullable(),
  ready_cap_hit: z.boolean(),
});
export type StepTiming = z.infer<typeof stepTimingSchema>;

/** The document as this release writes and serves it. */
export const currentRunSchema = z.object({
  format: z.literal(DOCUMENT_FORMAT),
  rubric_version: z.string(),
  engine: engineSchema,
  url: z.string(),
  started_at: timestampSchema,
  duration_ms: z.number(),
  platform: z.string().nullable(),
  consent: consentRecordSchema,
  way_in: z.array(wayInKindSchema),
  /** Whether our requests carried a Web Bot Auth signature. */
  signed: z.boolean().optional(),
  ...journeyChoiceSchema.shape,
  status: statusSchema,
  incomplete_reason: incompleteReasonSchema.nullable(),
  /** Why a run is not complete, for a shop owner. */
  status_detail: z.string().nullable(),
  store_caused_stop: z.boolean(),
  verdict: runVerdictSchema,
  overall_score: z.number().nullable(),
  /** A ceiling on the overall score, with its reason. */
  score_cap: z.object({ score: z.number(), reason: z.string() }).nullable(),
  grade: gradeSchema.nullable(),
  sections: z.record(z.string(), z.number().nullable()),
  tested_sections: z.array(z.string()),
  untested_sections: z.array(z.string()),
  /** Weighted checks, then findings. */
  checks: z.array(checkSchema),
  /** What the reader should know besides, such as a hidden cookie dialog or a home page that scripts fill. */
  notes: z.array(z.string()),
  generated_fixes: z.array(generatedFixSchema),
  product: runProductSchema.nullable(),
  journey: journeySchema.nullable(),
  step_timing: z.record(stepNameSchema, stepTimingSchema).nullable(),
  traces: z.array(traceSchema),
  /** The routes besides the browser that the store declares. A scan has none. */
  routes: z.array(routeResultSchema).optional(),
  assistants: z.array(assistantSchema).optional(),
  /** These three are in a deep audit only. */
  sample: z.array(z.string()).optional(),
  live_runs: z.array(liveRunSchema).optional(),
  deep: deepDetailsSchema.optional(),
  /** Only in a copy downloaded from the service. All else in the document stays as it was measured. */
  annotations: z.array(annotationSchema).optional(),
});
export type RunDocument = z.infer<typeof currentRunSchema>;

/** Reads the document of any release. One that was stored without a verdict is given its own. */
export const runDocumentSchema = currentRunSchema
  .partial({ verdict: true })
  .transform((run): RunDocument => ({ ...run, verdict: run.verdict ?? verdictOf(run) }));
