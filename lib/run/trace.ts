import { z } from "zod";
import { blobNameSchema } from "./blobs";
import { boxSchema } from "./vocabulary";

export const traceFactSchema = z.object({
  name: z.string(),
  value: z.string(),
  box: boxSchema.nullable(),
  unlocated_reason: z
    .enum([
      "structured_data_only",
      "no_literal_match",
      "beyond_measured_area",
      "other_page",
      "no_photograph",
      "not_measured",
    ])
    .nullable(),
});
export type TraceFact = z.infer<typeof traceFactSchema>;

/** What a machine could tell from one product page, and from where. */
export const traceSchema = z.object({
  url: z.string(),
  verdict: z.enum(["answered", "not_established", "budget_exhausted", "store_refused", "page_failed", "our_defect"]),
  photograph: z.object({ width: z.number(), height: z.number(), image: blobNameSchema }).nullable(),
  facts: z.array(traceFactSchema),
});
export type Trace = z.infer<typeof traceSchema>;
