import type Stripe from "stripe";
import { toMinorUnits } from "@/lib/service/orders/money";
import { settings } from "@/lib/service/settings";
import { idOf, stripe } from "@/lib/service/stripe/client";

/** For one store and one month, in the currency's smallest unit. */
export function watchPrice(): { amount: number; currency: string } {
  const { PRICE_WATCH, PRICE_CURRENCY: currency } = settings();
  return { amount: toMinorUnits(PRICE_WATCH, currency), currency };
}

/** Made at Stripe on first use. The portal cannot change the quantity of a price that was given inline. */
export async function stripePriceId(): Promise<string> {
  const { amount, currency } = watchPrice();
  const key = `store-shopper-watch-${currency}-${amount}`;
  const [known] = (await stripe().prices.list({ lookup_keys: [key], active: true })).data;
  if (known) return known.id;
  const made = await stripe().prices.create({
    currency,
    unit_amount: amount,
    recurring: { interval: "month" },
    product_data: { name: "AI Store Shopper: a watched store" },
    lookup_key: key,
    transfer_lookup_key: true,
  });
  return made.id;
}

/** The portal's settings for subscribers at this price, made on first use. */
export async function portalConfigurationId(price: Stripe.Price): Promise<string> {
  for await (const known of stripe().billingPortal.configurations.list({ active: true })) {
    if (known.metadata?.watch_price === price.id) return known.id;
  }
  const made = await stripe().billingPortal.configurations.create({
    metadata: { watch_price: price.id },
    features: {
      customer_update: { enabled: true, allowed_updates: ["name", "address", "tax_id"] },
      invoice_history: { enabled: true },
      payment_method_update: { enabled: true },
      subscription_cancel: { enabled: true, mode: "at_period_end" },
      subscription_update: {
        enabled: true,
        default_allowed_updates: ["quantity"],
        proration_behavior: "always_invoice",
        products: [{ product: idOf(price.product) ?? "", prices: [price.id] }],
      },
    },
  });
  return made.id;
}
