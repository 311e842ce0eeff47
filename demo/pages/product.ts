import { MAX_QUANTITY } from "../cart";
import {
  categoryPath,
  defaultVariant,
  dollars,
  isInStock,
  PRODUCTS,
  type Product,
  productPath,
  RETURN_DAYS,
  SHIPPING_CENTS,
} from "../catalogue";
import { facts, page } from "../layout";
import { picturePath } from "../pictures";
import { productMarkup } from "../structured-data";
import type { Reply, Routes, Visit } from "../visit";

const SHOW_CHOSEN_PRICE = "document.querySelector('.price').textContent=this.selectedOptions[0].dataset.price";

function variantField({ optionName, variants }: Product): string {
  if (!optionName) return `<input type="hidden" name="sku" value="${variants[0].sku}">`;
  const options = variants.map(({ sku, label, cents, inStock }) =>
    inStock
      ? `<option value="${sku}" data-price="${dollars(cents)}">${label}</option>`
      : `<option value="${sku}" disabled>${label} (sold out)</option>`,
  );
  return `<label>${optionName}<select name="sku" onchange="${SHOW_CHOSEN_PRICE}">${options.join("")}</select></label>`;
}

function buyForm(product: Product): string {
  if (!isInStock(product)) return `<button class="button wide" disabled>Sold out</button>`;
  return `<form method="post" action="/cart/add"><div class="pair">${variantField(product)}
<label>Quantity<input type="number" name="quantity" value="1" min="1" max="${MAX_QUANTITY}" required></label></div>
<button class="button wide">Add to cart</button></form>`;
}

function productPage(visit: Visit, product: Product): Reply {
  const { name, category } = product;
  const details = facts([
    ["Material", product.material],
    ["Shipping", `Ships in 2 business days for ${dollars(SHIPPING_CENTS)}`],
    ["Returns", `Free returns within ${RETURN_DAYS} days`],
  ]);
  const content = `<nav class="crumbs muted" aria-label="Breadcrumb"><a href="/">Home</a> / <a href="${categoryPath(category)}">${category.name}</a></nav>
<div class="split"><img src="${picturePath(product.slug)}" alt="${name}" width="400" height="400">
<div><h1>${name}</h1><p class="price">${dollars(defaultVariant(product).cents)}</p>
${isInStock(product) ? `<p class="stock">In stock</p>` : `<p class="stock out">Out of stock</p>`}
<p>${product.description}</p>${buyForm(product)}${details}</div></div>`;
  return page(visit, name, content, visit.edition === "broken" ? "" : productMarkup(product, visit.url.origin));
}

export const productRoutes: Routes = Object.fromEntries(
  PRODUCTS.map((product) => [`GET ${productPath(product)}`, (visit: Visit) => productPage(visit, product)]),
);
