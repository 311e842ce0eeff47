// A trade supplier: prices without tax, a cart that shows only the SKU, and a minimum order that one unit misses.
import { catalog, each, fill, redirect, see, storefront, stylesheet } from "../kit/index.ts";

const MINIMUM = 40;
export default {
  expected: "works",
  minimumQuantity: 2,
  solution: [
    "td a",
    "text=Add to cart",
    see("text=minimum order"),
    fill("[name=qty0]", "2"),
    "text=Update cart",
    "text=Proceed to checkout",
    see("text=Shipping address"),
  ],
  products: catalog({
    "BX-1208": ["Single Wall Carton 12×8×6, bundle of 25", 21.5],
    "TP-4866": ["Buff Packing Tape, case of 36", 27],
  }),
  routes: storefront({
    name: "Boxline Supply",
    locale: "en-IE",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    paths: { list: "/catalogue", product: "/item/:id" },
    home: (s) =>
      `<h1>Packaging for trade</h1><table class="table">${each(s.shop.products, (p) => `<tr><th>${p.id}</th><td><a href="${s.link(p)}">${p.name}</a></td><td>${s.price(p.price)} ex VAT</td></tr>`)}</table>`,
    buy: (p, s) =>
      `<p>ex VAT (${s.price(p.price * 1.23)} inc VAT) · SKU ${p.id}</p>${s.addForm(p, `<label>Qty <input type="number" name="quantity" value="1" min="1"></label> <button class="btn btn-success">Add to cart</button>`)}<p><a href="/info/about">Request a pallet quote</a></p>`,
    cart: (s) =>
      `${s.shop.total < MINIMUM ? `<div class="alert alert-warning">The minimum order is ${s.price(MINIMUM)}. Your current total is ${s.price(s.shop.total)}.</div>` : ""}<form method="post" action="/cart/update"><table class="table"><tr><th>Code</th><th>Quantity</th><th>Net</th></tr>${each(s.shop.lines, (l, i) => `<tr><td>${l.id}</td><td><input type="number" name="qty${i}" value="${l.quantity}" aria-label="Quantity"></td><td>${s.price(l.price * l.quantity)}</td></tr>`)}</table><button class="btn btn-light">Update cart</button></form><p>Subtotal ${s.price(s.shop.total)}<br>VAT ${s.price(s.shop.total * 0.23)}</p><button class="btn btn-success" onclick="location='/checkout'" ${s.shop.total < MINIMUM ? "disabled" : ""}>Proceed to checkout</button>`,
    routes: (s) => ({
      "POST /cart/update": ({ data }) => {
        for (const index of [...s.shop.lines.keys()].reverse()) s.shop.setQuantity(index, data[`qty${index}`]);
        return redirect("/cart");
      },
      "GET /checkout": () => (s.shop.total < MINIMUM ? redirect("/cart") : s.checkoutPage()),
    }),
  }),
};
