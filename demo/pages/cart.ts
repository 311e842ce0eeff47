import { type CartLine, MAX_QUANTITY, quantityOf, subtotalCents, withQuantity } from "../cart";
import { dollars, productPath, SHIPPING_CENTS } from "../catalogue";
import { facts, page } from "../layout";
import { picturePath } from "../pictures";
import { type Reply, type Routes, seeOther, type Visit } from "../visit";

export function totals(cart: CartLine[]): [term: string, detail: string][] {
  const subtotal = subtotalCents(cart);
  return [
    ["Subtotal", dollars(subtotal)],
    ["Shipping", dollars(SHIPPING_CENTS)],
    ["Total, tax included", `<strong>${dollars(subtotal + SHIPPING_CENTS)}</strong>`],
  ];
}

function cartLine({ product, variant, quantity }: CartLine): string {
  return `<div class="line"><img src="${picturePath(product.slug)}" alt="" width="96" height="96">
<div><a href="${productPath(product)}"><strong>${product.name}</strong></a>
<div class="muted">${variant.label ? `${product.optionName}: ${variant.label} · ` : ""}${dollars(variant.cents)}</div>
<form method="post" action="/cart/change"><input type="hidden" name="sku" value="${variant.sku}">
<input type="number" name="quantity" value="${quantity}" min="0" max="${MAX_QUANTITY}" aria-label="Quantity of ${product.name}">
<button class="text-button">Update</button><button class="text-button" formaction="/cart/remove">Remove</button></form></div>
<strong>${dollars(variant.cents * quantity)}</strong></div>`;
}

function cartPage(visit: Visit): Reply {
  const content =
    visit.cart.length === 0
      ? `<p>Your cart is empty.</p><a class="button" href="/collections/all">Continue shopping</a>`
      : `<div class="split aside"><div>${visit.cart.map(cartLine).join("")}</div>
<div class="card"><h2>Summary</h2>${facts(totals(visit.cart))}<a class="button wide" href="/checkout">Checkout</a></div></div>`;
  return page(visit, "Your cart", `<h1>Your cart</h1>${content}`);
}

function setQuantity({ cart, form }: Visit, quantity: number): Reply {
  return seeOther("/cart", withQuantity(cart, form.get("sku") ?? "", quantity));
}

function add(visit: Visit): Reply {
  const held = quantityOf(visit.cart, visit.form.get("sku") ?? "");
  return setQuantity(visit, held + Number(visit.form.get("quantity") ?? 1));
}

export const cartRoutes: Routes = {
  "GET /cart": cartPage,
  "POST /cart/add": add,
  "POST /cart/change": (visit) => setQuantity(visit, Number(visit.form.get("quantity"))),
  "POST /cart/remove": (visit) => setQuantity(visit, 0),
};
