// Buy now charges the remembered card.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["main a:has(img)", see(".summary"), (page) => page.waitForLoadState(), "#buy button", see("text=#1001")],
  products: catalog({ "house-blend-pods": ["House blend pods", 22], "decaf-pods": ["Decaf pods", 22] }),
  routes: storefront({
    name: "Pod Pantry",
    locale: "en-US",
    currency: "USD",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/c1f9",
    },
    structured: true,
    card: (p, s) =>
      `<div class="card-wrapper"><a href="${s.link(p)}">${picture(p)}</a><h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cart: (s) =>
      `<form action="${s.paths.checkout}">${s.lines()}<button name="checkout" class="cart__checkout-button">${s.words.checkout}</button></form>`,
    buy: (p) =>
      `<form id="buy" method="post" action="/apps/instant/buy"><input type="hidden" name="variant_id" value="${p.id}"><button>Buy now</button><p><small>Ships to Dana · Visa 4242</small></p></form>`,
    routes: (s) => ({ "POST /apps/instant/buy": () => s.order("Thanks, Dana. Order") }),
  }),
};
