/** Stripe counts these in hundredths although nobody spends a fraction of them. */
const HUNDREDTHS_AT_STRIPE = new Set([
  "isk",
  "huf",
  "twd",
  "idr",
  "cop",
  "pkr",
  "all",
  "afn",
  "lak",
  "lbp",
  "mmk",
  "rsd",
  "sos",
  "yer",
]);

function unitsPerMajor(currency: string): number {
  if (HUNDREDTHS_AT_STRIPE.has(currency.toLowerCase())) return 100;
  const { maximumFractionDigits } = new Intl.NumberFormat("en-US", { style: "currency", currency }).resolvedOptions();
  return 10 ** (maximumFractionDigits ?? 2);
}

/** A price in the unit that Stripe charges in: cents for dollars, whole yen for yen. */
export function toMinorUnits(price: number, currency: string): number {
  return Math.round(price * unitsPerMajor(currency));
}

export function formatMoney({ amount, currency }: { amount: number; currency: string }): string {
  const format = new Intl.NumberFormat("en-US", { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" });
  return format.format(amount / unitsPerMajor(currency));
}
