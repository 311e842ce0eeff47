// The stock index is stale, so every add is refused.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: ["main a:has(img)", (page) => page.waitForLoadState(), "#buy button", see("text=no está disponible")],
  products: catalog({
    "castanuelas-de-granadillo": ["Castañuelas de granadillo", 85],
    "castanuelas-de-fibra": ["Castañuelas de fibra", 45],
  }),
  routes: storefront({
    name: "Castañuelas del Sur",
    locale: "es-ES",
    currency: "EUR",
    paths: {
      list: "/catalog.html",
      product: "/:id.html",
      add: "/checkout/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    card: (p, s) =>
      `<div class="product-item-info"><a class="product-item-photo" href="${s.link(p)}">${picture(p)}</a><strong><a class="product-item-link" href="${s.link(p)}">${p.name}</a></strong><div class="price-box">${s.price(p.price)}</div></div>`,
    cart: (s) =>
      `${s.lines()}<button type="button" class="action primary checkout" onclick="location.href='${s.paths.checkout}'">${s.words.checkout}</button>`,
    routes: (s) => ({
      "POST /checkout/cart/add/": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<div class="message-error" role="alert">La cantidad solicitada no está disponible.</div>`,
          ),
        ),
    }),
  }),
};
