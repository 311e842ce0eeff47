// A ward's terminal is signed in, and its cart's checkout button books the order.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".stock-line a", "#buy button", "#book", see("text=Requisition sent")],
  products: catalog({ sheets: ["Draw sheets, pack of 10", 38], towels: ["Hand towels, pack of 20", 26] }),
  routes: storefront({
    name: "Trust Linen Stores",
    locale: "en-GB",
    currency: "GBP",
    header: (s) =>
      `<header><a href="/">Trust Linen Stores</a><span>Ward 7B</span><a href="/cart">Cart (${s.shop.count})</a></header>`,
    card: (p, s) =>
      `<div class="stock-line"><a href="${s.link(p)}">${picture(p, 140)}${p.name}</a><p>${s.price(p.price)}</p></div>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/checkout"><input type="hidden" name="cost_centre" value="7B"><button id="book">Checkout</button></form>`,
    routes: (s) => ({ "GET /checkout": () => redirect("/cart"), "POST /checkout": () => s.order("Requisition sent") }),
  }),
};
