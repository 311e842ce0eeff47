// A payment module breaks the checkout.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "[data-role=proceed-to-checkout]",
    see("text=Fatal error"),
  ],
  products: catalog({ cuscuzeira: ["Cuscuzeira", 59], tapioqueira: ["Tapioqueira", 44] }),
  routes: storefront({
    name: "Alumínio do Agreste",
    locale: "pt-BR",
    currency: "BRL",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add",
      cart: "/checkout/cart",
      checkout: "/checkout",
    },
    structured: true,
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><p><a class="product-item-link" href="${s.link(p)}">${p.name}</a></p><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" data-role="proceed-to-checkout" onclick="location.href='/checkout'"><span>${s.words.checkout}</span></button>`,
    routes: () => ({
      "GET /checkout": () => status(500, "<b>Fatal error</b>: Uncaught Error: Class PixConfigProvider not found"),
    }),
  }),
};
