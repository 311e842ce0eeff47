import type { Order } from "@/lib/service/database/generated/client";
import { log } from "@/lib/service/log";
import { auditName, orderUrl } from "@/lib/service/orders/mails";
import { stripe, stripeUnavailable } from "./client";

type Purchase = Pick<Order, "id" | "kind" | "site" | "amount" | "currency">;

export async function createCheckout(
  { id, kind, site, amount, currency }: Purchase,
  email: string,
): Promise<{ sessionId: string; checkoutUrl: string }> {
  const name = `AI Store Shopper: ${auditName({ kind, site })}`;
  try {
    const session = await stripe().checkout.sessions.create(
      {
        mode: "payment",
        // New accounts have it on, which would make Stripe the seller and forbid our invoice.
        managed_payments: { enabled: false },
        line_items: [{ quantity: 1, price_data: { currency, unit_amount: amount, product_data: { name } } }],
        client_reference_id: id,
        payment_intent_data: { description: name, metadata: { order_id: id } },
        customer_email: email,
        customer_creation: "always",
        billing_address_collection: "required",
        tax_id_collection: { enabled: true },
        invoice_creation: { enabled: true },
        success_url: `${orderUrl(id)}?paid`,
        cancel_url: orderUrl(id),
      },
      { idempotencyKey: `checkout-${id}` },
    );
    if (!session.url) throw new Error("Stripe made a session with no payment page.");
    return { sessionId: session.id, checkoutUrl: session.url };
  } catch (error) {
    throw stripeUnavailable(error, "We could not open the payment page, and nothing was charged. Try again shortly.");
  }
}

/** For a session whose address nobody was given, so a failure to close it does no harm. */
export async function discardCheckout(sessionId: string): Promise<void> {
  await stripe()
    .checkout.sessions.expire(sessionId)
    .catch((err) => log.warn({ err }, "An unused payment page stays open"));
}
