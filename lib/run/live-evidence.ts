import { z } from "zod";
import { attemptSchema } from "./attempt";
import { blobNameSchema } from "./blobs";
import { liveStepSchema, testOrderSchema } from "./live-run";
import { liveCartSchema, liveTaskSchema } from "./live-task";
import { obstacleSchema } from "./walk-evidence";

export const driverSchema = z.enum(["scripted", "T2", "T3", "T4", "WebMCP"]);
export type DriverName = z.infer<typeof driverSchema>;

/** The others fill a cart by a protocol or by tools, and hand over before the payment step. */
export function isBrowserDriver(driver: DriverName): boolean {
  return driver !== "T4" && driver !== "WebMCP";
}

/** The attempts of the step at which a task was stopped, from which its ending is judged. */
const groundsSchema = z.object({
  step: z.enum(["open", "add", "cart", "checkout", "forward"]),
  attempts: z.array(attemptSchema),
  /** Of the product that was being added. */
  names: z.array(z.string()).optional(),
});
export type Grounds = z.infer<typeof groundsSchema>;

export const liveEndingSchema = z.object({
  kind: z.enum([
    // As far as a run may go: a payment choice, an order review, a last confirmation or a payment processor.
    "stop_point",
    // The store stood in the way; `obstacle` says how.
    "obstacle",
    // The driver gave up, or said that it was done, before the stop point.
    "driver_done",
    // An unknown control, a cap on steps or time, or something that we could not read.
    "our_limit",
    // A model failed or the audit's money ran out, so the audit is not complete.
    "cut_short",
    // The store confirmed an order that nobody asked for.
    "order_placed",
  ]),
  /** A sentence of fact for a shop owner. */
  detail: z.string(),
  url: z.string(),
  obstacle: obstacleSchema.nullable(),
  grounds: groundsSchema.optional(),
});
export type LiveEnding = z.infer<typeof liveEndingSchema>;

/** The furthest step of the checkout that a browser came to. Personal details are masked in both blobs. */
export const liveCheckoutSchema = z.object({
  url: z.string(),
  is_stop_point: z.boolean(),
  /** False when the run ended before any address was typed, so that shipping may not have been worked out yet. */
  details_given: z.boolean(),
  rendered: blobNameSchema.nullable(),
});

export const liveRunEvidenceSchema = z.object({
  task: liveTaskSchema,
  driver: driverSchema,
  /** The model, the outside agent's own name, or the protocol. */
  driver_detail: z.string().nullable(),
  duration_ms: z.number(),
  steps: z.array(liveStepSchema),
  /** What each product's page showed when it was added. */
  adds: z.array(
    z.object({
      url: z.string(),
      names: z.array(z.string()),
      options: z.array(z.string()),
      shown_price: z.string().nullable(),
    }),
  ),
  /** The last reading before the checkout; null when no cart could be read. */
  cart: liveCartSchema.nullable(),
  checkout: liveCheckoutSchema.nullable(),
  ending: liveEndingSchema,
  screenshot: blobNameSchema.nullable(),
  /** What the driver had to ask its person. */
  asked: z.array(z.string()),
  /** The driver's own account, which decides nothing. */
  claim: z.string().nullable(),
  /** A model's rating from 0 to 1 of how well the cart meets the instruction. Advisory. */
  intent: z.object({ rating: z.number(), reason: z.string() }).nullable(),
});
export type LiveRunEvidence = z.infer<typeof liveRunEvidenceSchema>;

export const liveEvidenceSchema = z.object({
  /** The profile's name, such as "US"; null when the operator set none. */
  network_profile: z.string().nullable(),
  tasks_asked: z.number().int(),
  runs: z.array(liveRunEvidenceSchema),
  /** Why fewer tasks were run than asked. */
  not_run: z.string().nullable(),
  test_order: testOrderSchema.nullable(),
});
export type LiveEvidence = z.infer<typeof liveEvidenceSchema>;
