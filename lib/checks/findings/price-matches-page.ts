import Decimal from "decimal.js";
import { sameAmount } from "@/lib/extract/amount";
import { mayMean } from "@/lib/extract/currency";
import { offersAt } from "@/lib/extract/markup/markup-product";
import { alsoShows } from "@/lib/extract/shown/shown-price";
import type { CartReading } from "@/lib/run/walk-evidence";
import type { CheckDefinition, PageVerdict } from "../definition";
import type { Facts } from "../facts/facts";
import type { ProductPage } from "../facts/journey-facts";
import { MATCH_PRICES } from "../recipes/markup-recipes";
import { stated, structuredProduct } from "../stated-facts";
import { onProductPage } from "../verdicts";
import { listOf, quote, sentences } from "../wording";

export const priceMatchesPage: CheckDefinition = {
  id: "price_matches_page",
  title: "The stated price is the price charged",
  passesWhen: "The price in the markup, or one of its variants' prices, is the one on the page and on the cart's line.",
  run: onProductPage(comparePrices),
  recipe: () => MATCH_PRICES,
};

function comparePrices(product: ProductPage, { log, add }: Facts): PageVerdict {
  const unknown = (evidence: string): PageVerdict => ({ result: "na", evidence });
  const price = stated(product, "price")?.value;
  if (!price) return unknown("The page's markup states no price to compare.");
  const [structured, currency] = [structuredProduct(product), stated(product, "currency")?.value];
  const onPage = product.inspection.shown.price;
  if (
    onPage?.symbol &&
    currency &&
    onPage.currency !== currency &&
    !mayMean(onPage.symbol, currency) &&
    !sameAmount(onPage.amount, price)
  ) {
    return unknown(
      `The markup's price is in ${currency} and the page shows ${quote(onPage.text)}, so we could not compare them.`,
    );
  }
  const isStated = (amount: string): boolean =>
    sameAmount(amount, price) || (structured !== null && offersAt(structured, amount));
  const chosen = log?.add?.shown_price ?? null;
  const hasOptions = Boolean(log?.add?.options.length);
  const shown = [onPage?.amount, chosen].flatMap((amount) => amount ?? []);
  const line = add.state === "done" && log?.add?.cart?.line_prices.length ? log.add.cart : null;
  if (shown.length === 0 && !line) return unknown("We read no price on the page to compare with the stated one.");

  const agreeing = shown.find(isStated) ?? (alsoShows(product.page, price) ? price : undefined);
  if (!agreeing && hasOptions && new Set(shown.map(Number)).size > 1 && (structured?.variants.length ?? 0) <= 1) {
    return unknown(
      `The price changes with the options, and the markup states one, ${price}, without saying whose it is.`,
    );
  }
  const pageAgrees = shown.length === 0 || agreeing !== undefined;
  // What the page said before the add stands for the stated price: with an option's surcharge, or with tax.
  const announced = [
    price,
    ...(structured?.variants.flatMap((variant) => variant.price ?? []) ?? []),
    ...(agreeing ? shown : []),
  ];
  const isAnnounced =
    line !== null && (announced.some((amount) => isOnLine(amount, line)) || line.line_prices.some(isStated));
  // An option may cost extra without our having read its price, and then the line is another variant's.
  const mayBeOptions = hasOptions && (chosen === null || log?.add?.options.some(({ value }) => SURCHARGE.test(value)));
  const cart = isAnnounced || !mayBeOptions ? line : null;
  const cartAgrees = !cart || isAnnounced;
  if (shown.length === 0 && !cart) return unknown("We read no price on the page to compare with the stated one.");
  return {
    result: pageAgrees && cartAgrees ? "pass" : "warn",
    evidence: sentences(
      `The markup states a price of ${price}`,
      shown.length > 0 && `The page shows ${agreeing ?? shown[0]}${pageAgrees ? "" : ", which differs"}`,
      cart && `The cart's line shows ${listOf([...new Set(cart.line_prices)])}${cartAgrees ? "" : ", which differs"}`,
    ),
    measured: { stated: price, shown: agreeing ?? shown[0] ?? null, cart: cart?.line_prices ?? null },
  };
}

/** An option's own label may announce what it adds to the price. */
export const SURCHARGE = /\+\s*\D{0,3}\d/;

/** A line may show the price of one, or only the total for its quantity. */
export function isOnLine(amount: string, { line_prices, quantity }: CartReading): boolean {
  const total = new Decimal(amount).times(quantity ?? 1).toFixed();
  return line_prices.some((price) => sameAmount(price, amount) || sameAmount(price, total));
}
