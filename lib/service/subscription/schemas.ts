import { z } from "zod";
import { timestampSchema } from "@/lib/run/vocabulary";

export const subscriptionSchema = z.object({
  billing: z.boolean().describe("False when watching is free."),
  price: z.string().describe("For one store and one month, to a new subscriber."),
  status: z.string().nullable().describe("Stripe's own word; null before the first purchase."),
  paid_stores: z.number(),
  covered_stores: z.number().describe("Watches that run because they are paid for."),
  unpaid_stores: z.number().describe("Watches that would run if they were."),
  period_ends_at: timestampSchema.nullable(),
  ends_at: timestampSchema.nullable().describe("When a cancellation takes effect."),
});
export type SubscriptionView = z.infer<typeof subscriptionSchema>;

export const stripePageSchema = z.object({ url: z.string().describe("Open it in a browser.") });
