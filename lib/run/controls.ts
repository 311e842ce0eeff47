import { z } from "zod";
import { boxSchema } from "./vocabulary";

export const moveKindSchema = z.enum([
  "open",
  "follow",
  "close-overlay",
  "hide-cookie-dialog",
  "enter-password",
  "choose-option",
  "add",
  "read-cart",
  "raise-quantity",
  "accept-terms",
  "checkout",
  "continue-as-guest",
  "arrive",
  "stop",
]);

export const usedControlSchema = z.object({
  /** Its accessible name; empty when it has none. */
  name: z.string(),
  /** Its ARIA role, written or implied; null for a plain element with a click handler. */
  role: z.string().nullable(),
  /** Where it is in the move's screenshot. */
  box: boxSchema.nullable(),
  /** What lay over it when we came to use it. */
  covered_by: z.string().nullable(),
});
export type UsedControl = z.infer<typeof usedControlSchema>;

/** The addresses that a purchase goes through, as the store's own controls gave them before any add. */
export const purchasePathsSchema = z.object({
  /** One for each of the product's add controls; null for one that a script drives. */
  add: z.array(z.string().nullable()),
  cart: z.array(z.string()),
  checkout: z.array(z.string()),
});
export type PurchasePaths = z.infer<typeof purchasePathsSchema>;

/** The product's add control, looked at and left unpressed because robots.txt closes the cart. */
export const unpressedAddSchema = z.object({
  found: z.boolean(),
  control: usedControlSchema.nullable(),
  enabled: z.boolean(),
  /** The options that were chosen before it was looked at. */
  options: z.array(z.object({ name: z.string(), value: z.string() })).optional(),
});
export type UnpressedAdd = z.infer<typeof unpressedAddSchema>;
