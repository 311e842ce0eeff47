import { z } from "zod";

export const QUESTION_LIMIT = 300;

/** PostgreSQL's text holds no NUL, and nothing else needs a control character beyond a line break or a tab. */
export function userText(limit: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(limit, `Use at most ${limit} characters.`)
    .regex(/^(?:[\t\r\n]|[^\p{Cc}\p{Cs}])*$/u, "Remove the control characters from this text.");
}

export const auditKindSchema = z.enum(["walk", "deep"], 'The kind must be "walk" or "deep".');
export type AuditKind = z.infer<typeof auditKindSchema>;

export const auditRequestSchema = z.object({
  url: z.string("Give the store's address.").describe("The store's address, or one product's."),
  kind: auditKindSchema,
  question: userText(QUESTION_LIMIT).optional().describe("A question that a shopper might ask about the product."),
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
