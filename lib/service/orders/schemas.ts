import { z } from "zod";
import { typedJourneySchema } from "@/lib/run/journey-choice";
import { type TestOrderRequest, testOrderRequestSchema } from "@/lib/run/test-order-request";
import { ServiceError } from "@/lib/service/errors";
import { userText } from "@/lib/service/user-text";

export const QUESTION_LIMIT = 300;

export const auditKindSchema = z.enum(["walk", "deep"], 'The kind must be "walk" or "deep".');
export type AuditKind = z.infer<typeof auditKindSchema>;

export const auditRequestSchema = z.object({
  url: z.string("Give the store's address.").describe("The store's address, or one product's."),
  kind: auditKindSchema,
  question: userText(QUESTION_LIMIT).nullish().describe("A question that a shopper might ask about the product."),
  ...typedJourneySchema.shape,
  try_routes: z
    // A ticked box is sent as "on".
    .preprocess((given) => (given === "on" ? true : given), z.boolean("try_routes is true or false.").nullish())
    .describe("Also shop through the store's UCP endpoint and WebMCP tools. A deep audit always does."),
  test_order_url: userText(2048)
    .nullish()
    .describe("Deep audit only: a hidden product to order once, and only at a total of zero."),
  test_order_code: userText(100).nullish().describe("A discount code for the test order."),
});
export type AuditRequest = z.infer<typeof auditRequestSchema>;

export const paymentRequiredSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.literal(402),
  detail: z.string(),
  checkout_url: z.url().describe("Stripe's payment page. The audit starts when the payment arrives."),
  order_url: z.url().describe("The order's page, which leads to the report once it is paid."),
  warnings: z.array(z.string()).describe("What the audit will not be able to try on this store."),
});

/** The test order that the buyer asked for, if any. The engine keeps it to the claim's scope. */
export function testOrderIn({ kind, test_order_url, test_order_code }: AuditRequest): TestOrderRequest | undefined {
  if (!test_order_url && !test_order_code) return undefined;
  if (kind !== "deep") throw new ServiceError(422, "invalid_test_order", "Only a deep audit can place a test order.");
  const checked = testOrderRequestSchema.safeParse({
    productUrl: test_order_url,
    ...(test_order_code && { code: test_order_code }),
  });
  if (checked.success) return checked.data;
  throw new ServiceError(422, "invalid_test_order", `For a test order, ${checked.error.issues[0]?.message}.`);
}
