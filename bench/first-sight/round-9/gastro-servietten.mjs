// A known trade customer buys on account: the cart's Weiter sends the order.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", "#go", see("text=#1001")],
  products: catalog({ "servietten-1000-stuck": ["Servietten 1000 Stück", 29], tischlaufer: ["Tischläufer", 18] }),
  routes: storefront({
    name: "Gastrobedarf Lenz",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/navigation/0191a",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    structured: true,
    cartLink: (s) =>
      `<a class="header-cart-btn" href="${s.paths.cart}" title="${s.words.cart}">🛒 <span id="count">${s.price(s.shop.total)}</span></a>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/checkout/proceed"><p>Kundennr. 20417 · Lieferung wie hinterlegt</p><input name="kommission" placeholder="Kommission"><button id="go">Weiter</button></form>`,
    routes: (s) => ({ "POST /checkout/proceed": () => s.order("Auftrag") }),
  }),
};
