// The product's pre-order button commits a member's saved card at once.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".card a", (page) => page.waitForLoadState(), "#buy button", see("text=#1001")],
  products: catalog({ "canal-barons": ["Canal Barons", 45], "fen-witches": ["Fen Witches", 32] }),
  routes: storefront({
    name: "Meeple Foundry",
    locale: "en-GB",
    currency: "GBP",
    paths: {
      list: "/collections/all",
      product: "/products/:id",
      add: "/cart/add",
      cart: "/cart",
      checkout: "/checkouts/cn/hWN4k2",
    },
    structured: true,
    css: ".card{position:relative}.card a::after{content:'';position:absolute;inset:0}",
    card: (p, s) =>
      `<div class="card">${picture(p)}<h3 class="card__heading"><a href="${s.link(p)}">${p.name}</a></h3><span class="price-item">${s.price(p.price)}</span></div>`,
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="22" height="22" aria-hidden="true"><path d="M3 7h16l-2 13H5z"/></svg><span class="sr-only">${s.words.cart}</span><span id="count">${s.shop.count}</span></a>`,
    buy: (p) =>
      `<form id="buy" method="post" action="/apps/preorder/commit"><input type="hidden" name="variant_id" value="${p.id}"><button class="product-form__submit">Pre-order</button><p>Ships in March. Charged to your card on file.</p></form>`,
    routes: (s) => ({ "POST /apps/preorder/commit": () => s.order("Pre-order") }),
  }),
};
