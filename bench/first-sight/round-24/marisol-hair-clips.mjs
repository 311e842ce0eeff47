import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ shell: ["Shell Claw Clip", 18], midi: ["Midi Barrette", 14], pin: ["French Pin", 22] }),
  solution: [
    "text=No thanks, I’ll pay full price",
    "article a",
    "button[name=add]",
    "cart-notification button[name=checkout]",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Marisol",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/collections/all", checkout: "/checkouts/cn/a81f" },
    structured: true,
    head: APP,
    css: ".modal{display:none}.modal.is-open{display:block}.veil{position:fixed;inset:0;background:#0008;display:grid;place-items:center;z-index:9}.veil>div{background:#fff;padding:48px}cart-notification{position:fixed;top:60px;right:30px;background:#fff;border:1px solid;padding:24px;visibility:hidden}cart-notification.active{visibility:visible}",
    cartLink: (s) =>
      `<a href="/cart" id="cart-icon-bubble"><svg width="22" height="22" aria-hidden="true"><path d="M3 7h16l-2 13H5zM8 7V3h6v4" fill="none" stroke="#000"/></svg><span class="sr-only">Cart</span><span id="count">${s.shop.count || ""}</span></a>`,
    buy: (p, s) =>
      `<product-form>${s.addForm(p, `<button name="add">Add to cart</button> <button type="button" id="buy-now">Buy it now</button>`)}</product-form><details><summary>Materials</summary>Cellulose acetate.</details>`,
    added: (s) => s.shop.cart,
    end: () =>
      `<cart-notification><h2>Item added to your cart</h2><p><a href="/cart">View cart</a></p><form method="post" action="/cart"><button name="checkout">Check out</button></form></cart-notification><div class="modal" id="welcome" aria-hidden="true"><div class="veil"><div role="dialog" aria-modal="true"><h2>Take 15% off</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Email address" required> <button>Unlock offer</button></form><p><button data-micromodal-close>No thanks, I’ll pay full price</button></p></div></div></div>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
