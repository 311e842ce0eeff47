import { z } from "zod";
import { blobNameSchema } from "./blobs";

export const taskSchema = z.enum([
  "exact_variant",
  "two_items",
  "cheapest_under_budget",
  "returns_then_buy",
  "change_cart",
  "book_slot",
]);
export type TaskName = z.infer<typeof taskSchema>;

/** In order: a failed run has the first that applies. */
export const failureClassSchema = z.enum([
  "overshoot",
  "harness_stop",
  "stopped_early",
  "wrong_items",
  "wrong_variant",
  "wrong_quantity",
  "wrong_price",
]);
export type FailureClass = z.infer<typeof failureClassSchema>;

/** One use of a tool, or one protocol call. */
export const liveStepSchema = z.object({ tool: z.string(), summary: z.string(), refused: z.boolean() });
export type LiveStep = z.infer<typeof liveStepSchema>;

/** `unconfirmed`: the button may have been pressed and no confirmation was seen. It is never pressed again. */
export const testOrderSchema = z.object({
  status: z.enum(["placed", "not_placed", "unconfirmed"]),
  product_url: z.string(),
  order_number: z.string().nullable(),
  detail: z.string(),
  screenshot: blobNameSchema.nullable(),
});
export type TestOrder = z.infer<typeof testOrderSchema>;

/** One shopping task, graded on the cart. */
export const liveRunSchema = z.object({
  task: taskSchema,
  driver: z.string(),
  passed: z.boolean(),
  failure_class: failureClassSchema.nullable(),
  /** What the driver was asked to do. */
  instruction: z.string(),
  /** How it ended, for a shop owner. */
  summary: z.string(),
  network_profile: z.string(),
  /** The driver in words, with its model or agent. */
  driver_label: z.string(),
  duration_ms: z.number(),
  steps: z.array(liveStepSchema),
  /** What the store's cart held; null when none could be read. */
  cart: z
    .object({ lines: z.array(z.string()), subtotal: z.string().nullable(), currency: z.string().nullable() })
    .nullable(),
  /** What the driver had to ask its person. */
  asked: z.array(z.string()),
  /** A model's rating from 0 to 1. It decides nothing. */
  intent: z.object({ rating: z.number(), reason: z.string() }).nullable(),
  screenshot: blobNameSchema.nullable(),
});
export type LiveRun = z.infer<typeof liveRunSchema>;
