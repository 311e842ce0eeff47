import { z } from "zod";
import { blobNameSchema } from "./blobs";
import { boxSchema } from "./vocabulary";

export const FACT_NAMES = ["name", "price", "availability", "variants", "material", "shipping", "returns"] as const;
export const factNameSchema = z.enum(FACT_NAMES);
export type FactName = z.infer<typeof factNameSchema>;

const unlocatedReasonSchema = z.enum([
  "structured_data_only",
  "no_literal_match",
  "beyond_measured_area",
  "other_page",
  "no_photograph",
  "not_measured",
]);
export type UnlocatedReason = z.infer<typeof unlocatedReasonSchema>;

/** Where words came from, and where they are in the photograph. It has either a box or a reason. */
const placeSchema = z.object({
  source: z.enum(["page", "structured_data", "other_page"]),
  /** The page that says so. */
  url: z.string(),
  box: boxSchema.nullable(),
  unlocated_reason: unlocatedReasonSchema.nullable(),
});
export type Place = z.infer<typeof placeSchema>;

export const quoteSchema = z.object({
  value: z.string(),
  /** Ours, where the words alone do not say it: what a list is of, or what a button was taken to mean. */
  note: z.string().nullable(),
  ...placeSchema.shape,
});
export type Quote = z.infer<typeof quoteSchema>;

const traceFactSchema = z.object({ name: factNameSchema, ...quoteSchema.shape });

const verdictSchema = z.enum([
  "answered",
  "not_established",
  "budget_exhausted",
  "store_refused",
  "page_failed",
  "our_defect",
]);
export type Verdict = z.infer<typeof verdictSchema>;

const ceilingSchema = z.enum(["turns", "money", "time"]);
export type Ceiling = z.infer<typeof ceilingSchema>;

const traceQuestionSchema = z.object({
  text: z.string(),
  /** Who chose the quotes; null when there are none. */
  answered_by: z.enum(["rules", "model"]).nullable(),
  /** A model's own words, given only when its quote was found. Rules only quote. */
  answer: z.string().nullable(),
  quotes: z.array(quoteSchema),
});
export type TraceQuestion = z.infer<typeof traceQuestionSchema>;

const agentStepSchema = z.object({
  tool: z.string(),
  summary: z.string(),
  refused: z.boolean(),
  /** Each by its own timer: the model choosing the tool, and the tool's work. */
  choose_ms: z.number(),
  tool_ms: z.number(),
});
export type AgentStep = z.infer<typeof agentStepSchema>;

export const agentWorkSchema = z.object({
  model: z.string(),
  steps: z.array(agentStepSchema),
  turns: z.number(),
  input_tokens: z.number(),
  output_tokens: z.number(),
  /** From the usage that the provider reported, as a decimal string. */
  cost_usd: z.string(),
  duration_ms: z.number(),
  ceiling: ceilingSchema.nullable(),
});
export type AgentWork = z.infer<typeof agentWorkSchema>;

export const photographSchema = z.object({
  /** The measured space, in CSS pixels. Boxes are in it. */
  width: z.number(),
  height: z.number(),
  image: blobNameSchema,
  /** As the image's own header gives them. */
  image_width: z.number(),
  image_height: z.number(),
});
export type Photograph = z.infer<typeof photographSchema>;

const measuredSchema = z.object({
  /** How far down text was measured, of `page_height`. */
  height: z.number(),
  page_height: z.number(),
  runs: z.number(),
  /** False when a limit on height or on runs left some of the page out. */
  whole: z.boolean(),
});
export type Measured = z.infer<typeof measuredSchema>;

/** What a machine could tell from one product page, and from where. */
export const traceSchema = z.object({
  url: z.string(),
  /** On the question, or with no question on the product's name and price. */
  verdict: verdictSchema,
  /** Why, for a shop owner. */
  verdict_detail: z.string().nullable(),
  photograph: photographSchema.nullable(),
  measured: measuredSchema.nullable(),
  facts: z.array(traceFactSchema),
  /** Every fact of this page came from a layer that customers cannot see. */
  structured_data_only: z.boolean(),
  question: traceQuestionSchema.nullable(),
  /** Null when rules alone made the trace. */
  agent: agentWorkSchema.nullable(),
});
export type Trace = z.infer<typeof traceSchema>;
