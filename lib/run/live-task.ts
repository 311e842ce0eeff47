import { z } from "zod";
import { taskSchema } from "./live-run";

export const taskItemSchema = z.object({
  url: z.string(),
  name: z.string(),
  /** The platform's own ids, where a feed gave them. */
  product_id: z.string().nullable(),
  variant_id: z.string().nullable(),
  sku: z.string().nullable(),
  /** The values to choose, each with those that would be wrong. Any value will do for an option not named here. */
  options: z.array(z.object({ name: z.string(), value: z.string(), others: z.array(z.string()) })),
  quantity: z.number().int().positive(),
  /** Null where only choosing the options on the page would tell. */
  unit_price: z.string().nullable(),
});
export type TaskItem = z.infer<typeof taskItemSchema>;

/** A template, filled from the sample. A driver that reads is told only the instruction. */
export const liveTaskSchema = z.object({
  name: taskSchema,
  instruction: z.string(),
  /** What the cart must hold in the end, and nothing else. */
  items: z.array(taskItemSchema),
  currency: z.string().nullable(),
  /** `change_cart` adds one of each item and of these, then removes these and raises the quantity. */
  dropped: z.array(taskItemSchema),
  /** `cheapest_under_budget`: the products to compare, and the most that may be spent. */
  shortlist: z.object({ urls: z.array(z.string()), budget: z.string() }).nullable(),
  /** `returns_then_buy`: the page to read first. */
  returns_url: z.string().nullable(),
});
export type LiveTask = z.infer<typeof liveTaskSchema>;

export const liveCartLineSchema = z.object({
  /** All that the line says: the name, and any options. */
  text: z.string(),
  /** Where it links to. */
  urls: z.array(z.string()),
  variant_id: z.string().nullable(),
  /** Null where the cart does not say. */
  quantity: z.number().nullable(),
  /** Every amount on the line that is not struck out: a unit price, a line total, or both. */
  amounts: z.array(z.string()),
});
export type LiveCartLine = z.infer<typeof liveCartLineSchema>;

/** The store's cart as we read it ourselves, from its page or its protocol endpoint. */
export const liveCartSchema = z.object({
  url: z.string(),
  lines: z.array(liveCartLineSchema),
  /** Of the goods alone; null where the cart names none. */
  subtotal: z.string().nullable(),
  /** The amounts that the cart calls a total, which may have tax where the subtotal has none. */
  totals: z.array(z.string()).optional(),
  /** Null where its sign fits several currencies and not the task's. */
  currency: z.string().nullable(),
});
export type LiveCart = z.infer<typeof liveCartSchema>;
