import { type PhraseList, type PhraseMatcher, phraseMatcher } from "./phrases";
import addToCart from "./words/add-to-cart.json";
import buyNow from "./words/buy-now.json";
import cart from "./words/cart.json";
import checkout from "./words/checkout.json";
import codeLabels from "./words/code-labels.json";
import editorial from "./words/editorial.json";
import formerPrice from "./words/former-price.json";
import free from "./words/free.json";
import inStock from "./words/in-stock.json";
import listingTools from "./words/listing-tools.json";
import nonShopPages from "./words/non-shop-pages.json";
import notifyMe from "./words/notify-me.json";
import otherAmounts from "./words/other-amounts.json";
import preOrder from "./words/pre-order.json";
import relatedProducts from "./words/related-products.json";
import shop from "./words/shop.json";
import skuLabels from "./words/sku-labels.json";
import soldOut from "./words/sold-out.json";
import wishlist from "./words/wishlist.json";

/** Compiled at first use, as a short run needs only some of them. */
export function lazily(list: PhraseList): PhraseMatcher {
  let compiled: PhraseMatcher | undefined;
  const matcher = (): PhraseMatcher => {
    compiled ??= phraseMatcher(list);
    return compiled;
  };
  return { within: (text) => matcher().within(text), equals: (text) => matcher().equals(text) };
}

export const WORDS = {
  addToCart: lazily(addToCart),
  buyNow: lazily(buyNow),
  cart: lazily(cart),
  checkout: lazily(checkout),
  codeLabels: lazily(codeLabels),
  editorial: lazily(editorial),
  formerPrice: lazily(formerPrice),
  free: lazily(free),
  inStock: lazily(inStock),
  listingTools: lazily(listingTools),
  nonShopPages: lazily(nonShopPages),
  notifyMe: lazily(notifyMe),
  otherAmounts: lazily(otherAmounts),
  preOrder: lazily(preOrder),
  relatedProducts: lazily(relatedProducts),
  shop: lazily(shop),
  skuLabels: lazily(skuLabels),
  soldOut: lazily(soldOut),
  wishlist: lazily(wishlist),
};
