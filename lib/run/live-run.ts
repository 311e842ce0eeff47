import { z } from "zod";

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
});
export type LiveRun = z.infer<typeof liveRunSchema>;
