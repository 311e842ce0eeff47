import { z } from "zod";
import { userText } from "@/lib/service/user-text";

export const NOTE_LIMIT = 2000;

const checkIdsSchema = z.array(z.string().max(200)).max(200);

export const disputeRequestSchema = z.object({
  checks: checkIdsSchema.min(1, "Choose at least one check.").describe("The ids of the checks that look wrong."),
  note: userText(NOTE_LIMIT).min(1, "Say what looks wrong.").describe("What you see instead, for the operator."),
});
export type DisputeRequest = z.infer<typeof disputeRequestSchema>;

export const disputeAcceptedSchema = z.object({
  id: z.string(),
  report_url: z.url().describe("The disputed report, which shows both results and the decision."),
  rerun_id: z.string().nullable().describe("The free re-run; null for a refunded audit and for a re-run itself."),
});
export type DisputeAccepted = z.infer<typeof disputeAcceptedSchema>;

export const decisionSchema = z.object({
  decision: z.enum(["corrected", "annotated", "upheld"], "Choose a decision."),
  text: userText(NOTE_LIMIT).min(1, "Give the reason: the owner reads it on the report."),
  /** The disputed checks that should have passed; only a correction has any. */
  passed: checkIdsSchema.default([]),
});
