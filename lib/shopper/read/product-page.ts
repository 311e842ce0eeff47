import { parsePage } from "@/lib/extract/page";
import { inspectProduct, type Product } from "@/lib/extract/product";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { formsOf } from "./checkout-form";
import { renderedHtml } from "./rendered-html";
import type { WantedItem } from "./wanted-item";

export interface ShownProduct {
  product: Product;
  item: WantedItem;
  shownPrice: string | null;
  /** JSON-LD or microdata gives its price. */
  hasMarkup: boolean;
}

function readShownProduct(view: View): ShownProduct | null {
  const { product, shown, structured } = inspectProduct(parsePage(renderedHtml(view), view.url));
  if (!product) return null;
  const shownPrice = shown.price?.amount ?? null;
  const names = [product.name, shown.heading].filter((name) => name !== null);
  const prices = [product.price, shownPrice, ...(structured?.variants.map((variant) => variant.price) ?? [])];
  const item = {
    url: view.url,
    pageLinks: view.elements.flatMap((element) => linkUrl(element) ?? []),
    pageForms: formsOf(view).map((form) => form.signature),
    others: [],
    names: [...new Set(names)],
    prices: [...new Set(prices.filter((price) => price !== null))],
  };
  return { product, item, shownPrice, hasMarkup: Boolean(structured?.price) };
}

/** The page's own product, by the same reader that judges it later. Null when the page is not one product's. */
export function productOn(view: View): ShownProduct | null {
  return view.derive(readShownProduct);
}
