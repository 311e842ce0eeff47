import Decimal from "decimal.js";
import { sameAmount } from "@/lib/extract/amount";
import type { CartReading } from "@/lib/run/walk-evidence";
import type { CheckDefinition, PageVerdict } from "../definition";
import { MATCH_PRICES } from "../recipes/markup-recipes";
import { stated, structuredProduct } from "../stated-facts";
import { onProductPage } from "../verdicts";
import { listOf, sentences } from "../wording";

export const priceMatchesPage: CheckDefinition = {
  id: "price_matches_page",
  title: "The stated price is the price charged",
  passesWhen: "The price in the markup, or one of its variants' prices, is the one on the page and on the cart's line.",
  run: onProductPage((product, { log, add }): PageVerdict => {
    const price = stated(product, "price")?.value;
    if (!price) return { result: "na", evidence: "The page's markup states no price to compare." };
    const offered = [price, ...(structuredProduct(product)?.variants.flatMap((variant) => variant.price ?? []) ?? [])];
    const chosen = log?.add?.shown_price ?? null;
    const shown = [product.inspection.shown.price?.amount, chosen].flatMap((amount) => amount ?? []);
    const cart = add.state === "done" && log?.add?.cart?.line_prices.length ? log.add.cart : null;
    if (shown.length === 0 && !cart)
      return { result: "na", evidence: "We read no price on the page to compare with the stated one." };
    const agreeing = shown.find((amount) => offered.some((offer) => sameAmount(offer, amount)));
    // An option may cost extra, as long as the page said so before the add.
    const announced = agreeing && chosen && log?.add?.options.length ? [...offered, chosen] : offered;
    const pageAgrees = shown.length === 0 || agreeing !== undefined;
    const cartAgrees = !cart || announced.some((amount) => isOnLine(amount, cart));
    return {
      result: pageAgrees && cartAgrees ? "pass" : "warn",
      evidence: sentences(
        `The markup states a price of ${price}`,
        shown.length > 0 && `The page shows ${agreeing ?? shown[0]}${pageAgrees ? "" : ", which differs"}`,
        cart && `The cart's line shows ${listOf([...new Set(cart.line_prices)])}${cartAgrees ? "" : ", which differs"}`,
      ),
      measured: { stated: price, shown: agreeing ?? shown[0] ?? null, cart: cart?.line_prices ?? null },
    };
  }),
  recipe: () => MATCH_PRICES,
};

/** A line may show the price of one, or only the total for its quantity. */
export function isOnLine(amount: string, { line_prices, quantity }: CartReading): boolean {
  const total = new Decimal(amount).times(quantity ?? 1).toFixed();
  return line_prices.some((price) => sameAmount(price, amount) || sameAmount(price, total));
}
