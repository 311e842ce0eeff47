import { z } from "zod";
import { routeSchema } from "./verdict";

const routeStepSchema = z.enum(["find", "add", "cart", "checkout"]);
export type RouteStep = z.infer<typeof routeStepSchema>;

/** How one declared route fared. */
export const routeResultSchema = z.object({
  route: routeSchema.exclude(["browser"]),
  /** `not_tried`: no trial was asked for. `undecided`: one was, and proved nothing. */
  outcome: z.enum(["reached", "failed", "undecided", "not_tried"]),
  /** Where it failed or was left undecided. */
  step: routeStepSchema.nullable(),
  /** What happened, for a shop owner. */
  summary: z.string(),
  url: z.string(),
  calls: z.array(z.object({ name: z.string(), sent: z.string().nullable(), answer: z.string(), ok: z.boolean() })),
});
export type RouteResult = z.infer<typeof routeResultSchema>;

const answerSchema = z.object({
  /** `allowed`: nothing forbids it, and it was not tried. */
  answer: z.enum(["yes", "allowed", "partly", "no", "not_measured"]),
  evidence: z.string(),
  url: z.string(),
});
export type AssistantAnswer = z.infer<typeof answerSchema>;

/** What the store allows one assistant, and what worked for us. Never what the assistant did. */
export const assistantSchema = z.object({
  name: z.string(),
  finds: answerSchema,
  reads: answerSchema,
  buys: answerSchema,
});
export type Assistant = z.infer<typeof assistantSchema>;
