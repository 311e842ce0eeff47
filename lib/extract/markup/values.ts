import { isZero } from "@/lib/extract/amount";
import { isIsoCurrency } from "@/lib/extract/currency";
import { parsePrice } from "@/lib/extract/price";

/** A price in markup has a point as its decimal mark, though many stores write it as they show it. Zero is no price. */
export function readMarkupPrice(written: string | null | undefined): string | null {
  if (!written || written.length > 60 || written.startsWith("-")) return null;
  const amount = /^\d+\.\d+$/.test(written) ? written.replace(/^0+(?=\d)/, "") : parsePrice(written)?.amount;
  return amount && !isZero(amount) ? amount : null;
}

export function readMarkupCurrency(written: string | null | undefined): string | null {
  const code = written?.trim().toUpperCase();
  return code && isIsoCurrency(code) ? code : null;
}
