import { z } from "zod";

/** An owner's request for the one order that an audit may place. */
export const testOrderRequestSchema = z.object({
  productUrl: z.url({ protocol: /^https?$/, error: "give the full address of the product's page" }).max(2048),
  code: z
    .string()
    .trim()
    .regex(/^[^\p{C}]{1,100}$/u, "give a code of at most 100 characters, on one line")
    .optional(),
});
export type TestOrderRequest = z.infer<typeof testOrderRequestSchema>;
