import { type TestOrderRequest, testOrderRequestSchema } from "@/lib/run/test-order-request";
import { ServiceError } from "@/lib/service/errors";
import type { AuditRequest } from "./schemas";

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
