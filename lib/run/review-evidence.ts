import { z } from "zod";

/** A model's word, as given. It counts only once its check, address and quote have been verified. */
const reviewClaimSchema = z.object({
  check: z.string(),
  url: z.string(),
  quote: z.string(),
  reason: z.string(),
});
export type ReviewClaim = z.infer<typeof reviewClaimSchema>;

export const productReviewSchema = z.object({
  url: z.string(),
  claims: z.array(reviewClaimSchema),
  /** False when its turns or time ran out first, so that its silence on a question says nothing. */
  finished: z.boolean(),
  usd: z.number(),
});
export type ProductReview = z.infer<typeof productReviewSchema>;

/** One model's review of the sample. */
export const reviewSchema = z.object({
  model: z.string(),
  products: z.array(productReviewSchema),
  /** Why it ended before the last product. */
  cut_short: z.object({ by: z.enum(["money", "failure"]), detail: z.string() }).nullable(),
});
export type Review = z.infer<typeof reviewSchema>;
