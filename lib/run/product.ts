import { z } from "zod";

const sourceSchema = z.enum(["json-ld", "microdata", "open-graph", "page"]).nullable().optional();

/** Money is a decimal string; an unknown field is null. */
export const runProductSchema = z.object({
  url: z.string(),
  name: z.string().nullable(),
  price: z.string().nullable(),
  currency: z.string().nullable(),
  availability: z.string().nullable(),
  sku: z.string().nullable(),
  sources: z.object({
    name: sourceSchema,
    price: sourceSchema,
    currency: sourceSchema,
    availability: sourceSchema,
    sku: sourceSchema,
  }),
});
export type RunProduct = z.infer<typeof runProductSchema>;
