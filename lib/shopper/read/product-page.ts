import { isZero } from "@/lib/extract/amount";
import { parsePage } from "@/lib/extract/page";
import { inspectProduct, type Product } from "@/lib/extract/product";
import { readLayout } from "@/lib/extract/shown/layout";
import { priceMentions } from "@/lib/extract/shown/price-mentions";
import { findChosenPrice } from "@/lib/extract/shown/shown-price";
import { nameOf, visibleControls } from "../view/controls";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { formsOf } from "./checkout-form";
import { listsOn } from "./fields";
import { renderedHtml } from "./rendered-html";
import type { WantedItem } from "./wanted-item";

export interface ShownProduct {
  product: Product;
  item: WantedItem;
  shownPrice: string | null;
  /** The only amount beside its name is nothing, which the reader does not take for a price. */
  showsOnlyZero: boolean;
  /** That of the options as they stand, where `shownPrice` may be one end of a range. */
  chosenPrice: string | null;
  /** JSON-LD or microdata gives its price. */
  hasMarkup: boolean;
}

function readShownProduct(view: View): ShownProduct | null {
  const page = parsePage(renderedHtml(view), view.url);
  const { product, shown, structured } = inspectProduct(page);
  if (!product) return null;
  const shownPrice = shown.price?.amount ?? null;
  const names = [product.name, shown.heading].filter((name) => name !== null);
  const prices = [product.price, shownPrice, ...(structured?.variants.map((variant) => variant.price) ?? [])];
  const item = {
    url: view.url,
    pageLinks: view.elements.flatMap((element) => linkUrl(element) ?? []),
    pageForms: formsOf(view).map((form) => form.signature),
    pageControls: visibleControls(view).map(nameOf),
    pageLists: listsOn(view).flatMap((list) => list.attribute("name") || []),
    others: [],
    names: [...new Set(names)],
    prices: [...new Set(prices.filter((price) => price !== null))],
  };
  const amounts = priceMentions(page).filter(({ element }) => readLayout(page).isOwn(element));
  const showsOnlyZero = amounts.length > 0 && amounts.every(({ amount }) => isZero(amount));
  const chosenPrice = shownPrice && (findChosenPrice(page)?.amount ?? null);
  return { product, item, shownPrice, chosenPrice, showsOnlyZero, hasMarkup: Boolean(structured?.price) };
}

/** The page's own product, by the same reader that judges it later. Null when the page is not one product's. */
export function productOn(view: View): ShownProduct | null {
  return view.derive(readShownProduct);
}
