import { availabilityUrl, inStock, jsonLd, leadVariant, openGraph, type Product, productJsonLd } from "../kit";
import { photo, priceOf, quickAddForm } from "./browsing";
import { each } from "./each";
import type { ProductPart, View } from "./types";

export const fullMarkup: ProductPart = (view, product) => productJsonLd(product, view) + openGraph(product, view);
export const openGraphOnly: ProductPart = (view, product) => openGraph(product, view);
export const noMarkup: ProductPart = () => "";

export const productGroupMarkup: ProductPart = ({ words }, { name, slug, variants }) => {
  const hasVariant = variants.map(({ id, price, inStock: available }) => ({
    "@type": "Product",
    name,
    sku: id,
    offers: { "@type": "Offer", price, priceCurrency: words.currency, availability: availabilityUrl(available) },
  }));
  const group = { "@type": "ProductGroup", name, productGroupID: slug, hasVariant };
  return jsonLd({ "@graph": [{ "@type": "Organization", name: words.brand }, group] });
};

function buyBox(view: View, product: Product): string {
  if (inStock(product)) return view.shop.buy(view, product);
  return `<button disabled>${view.words.soldOut}</button><form method="post" action="/notify"><input type="email" name="email" placeholder="${view.words.email}"><button>Notify me</button></form>`;
}

function stock({ words }: View, product: Product): string {
  return inStock(product) ? words.inStock : words.soldOut;
}

export const twoColumns: ProductPart = (view, product) =>
  `<div class="c-product-detail" style="display:flex;gap:40px">${photo(product.name, 340)}<div class="c-summary"><h1 class="c-title">${product.name}</h1><p class="c-price">${priceOf(view, product)}</p><p class="c-stock">${stock(view, product)}</p>${buyBox(view, product)}<p>${product.description}</p></div></div>`;

export const microdataSheet: ProductPart = (view, product) =>
  `<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">${product.name}</h1>${photo(product.name)}<p itemprop="description">${product.description}</p>
<div itemprop="offers" itemscope itemtype="https://schema.org/Offer"><meta itemprop="priceCurrency" content="${view.words.currency}"><b itemprop="price" content="${leadVariant(product).price}">${priceOf(view, product)}</b> <link itemprop="availability" href="${availabilityUrl(inStock(product))}">${stock(view, product)}</div>${buyBox(view, product)}</div>`;

export const longStory: ProductPart = (view, product) =>
  `<h1>${product.name}</h1><div><del>${view.money(String(+leadVariant(product).price * 1.25))}</del> <ins>${priceOf(view, product)}</ins></div>${each([1, 2, 3], () => `<section>${photo("", 420)}<p>${product.description}</p></section>`)}<section class="c-purchase">${buyBox(view, product)}</section>`;

/** Other products' add buttons come first in the source, and are drawn below. */
export const relatedFirst: ProductPart = (view, product) => {
  const others = view.store.products.filter((other) => other !== product);
  const tiles = each(
    others,
    (other) =>
      `<div class="c-tile">${photo("", 90)}<h4><a href="${view.paths.product(other)}">${other.name}</a></h4>${priceOf(view, other)}${quickAddForm(view, other, "related")}</div>`,
  );
  return `<div style="display:flex;flex-direction:column-reverse"><section><h3>${view.words.related}</h3><div class="c-grid">${tiles}</div></section>${twoColumns(view, product)}</div>`;
};
