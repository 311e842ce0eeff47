import { ENGINE_NAMES } from "@/lib/report";
import { settings } from "@/lib/service/settings";
import { formatMoney, toMinorUnits } from "./money";
import type { AuditKind } from "./schemas";

export interface Offer {
  kind: AuditKind;
  name: string;
  /** In the currency's smallest unit; 0 with billing off. */
  amount: number;
  currency: string;
  price: string;
}

export interface Offers extends Record<AuditKind, Offer> {
  billing: boolean;
  /** Whether language models take part in audits, besides the rules. */
  models: boolean;
}

export function listOffers(): Offers {
  const { STRIPE_SECRET_KEY, PRICE_WALK, PRICE_DEEP, PRICE_CURRENCY: currency } = settings();
  const billing = STRIPE_SECRET_KEY !== undefined;
  const offer = (kind: AuditKind, listed: number): Offer => {
    const amount = billing ? toMinorUnits(listed, currency) : 0;
    return { kind, name: ENGINE_NAMES[kind], amount, currency, price: formatPrice({ amount, currency }) };
  };
  return {
    billing,
    models: settings().models.length > 0,
    walk: offer("walk", PRICE_WALK),
    deep: offer("deep", PRICE_DEEP),
  };
}

export function formatPrice(money: { amount: number; currency: string }): string {
  return money.amount === 0 ? "Free" : formatMoney(money);
}
