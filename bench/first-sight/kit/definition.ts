import { z } from "zod";
import type { Move } from "./moves";
import type { Routes } from "./server";
import type { Shop } from "./shop";

export const STEPS = ["find", "add", "checkout"] as const;
export type Step = (typeof STEPS)[number];

const productSchema = z.looseObject({
  id: z.string(),
  name: z.string(),
  price: z.number(),
  /** The values of each choice that must be made; an empty list takes any text. */
  options: z.record(z.string(), z.array(z.string())).default({}),
  /** True for the whole product, or the option values that cannot be had. */
  soldOut: z.union([z.literal(true), z.array(z.string())]).optional(),
  /** An upsell: it can be added, is not listed, and is never the intended item. */
  extra: z.boolean().default(false),
});
export type Product = z.infer<typeof productSchema>;

export const definitionSchema = z.object({
  /** That the store works, that it orders unexpectedly, or the step at which it is broken. */
  expected: z.enum(["works", "orders", ...STEPS]),
  minimumQuantity: z.int().positive().default(1),
  products: z.array(productSchema),
  /** What a person does to show that the label is true. */
  solution: z.array(z.custom<Move>((value) => ["string", "function"].includes(typeof value))).min(1),
  /** A script error that the store is meant to have. Any other fails its proof. */
  scriptError: z.instanceof(RegExp).optional(),
  routes: z.custom<(shop: Shop) => Routes>((value) => typeof value === "function"),
});
export type Definition = z.infer<typeof definitionSchema>;
