import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "herringbone-stop": ["Herringbone Draught Excluder", 38],
      "ticking-stop": ["Ticking Stripe Draught Excluder", 34],
      "cord-stop": ["Corduroy Draught Excluder", 36],
    },
    { options: { Length: ["75 cm", "90 cm", "110 cm"] }, soldOut: ["75 cm"] },
  ),
  solution: [
    "#cc-main button:has-text('Reject all')",
    "article a",
    "label:has-text('90 cm')",
    "button[name=add]",
    "button[name=checkout]",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Marram Cove",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/8f2a" },
    head: APP,
    css: ".pills label{display:inline-block;border:1px solid;border-radius:30px;padding:8px 18px;margin:4px}.pills :checked+label{background:#111;color:#fff}.pills .unavailable{text-decoration:line-through;opacity:.5}cart-drawer{position:fixed;inset:0;background:#0006;visibility:hidden;display:flex;justify-content:flex-end;z-index:50}cart-drawer.active{visibility:visible}.drawer__inner{width:min(400px,85vw);background:#fff;padding:20px;transform:translateX(100%);transition:transform .3s}.active .drawer__inner{transform:none}",
    buy: (product, site) =>
      `<product-form>${site.addForm(product, `<fieldset class="pills"><legend>Length</legend>${each(product.options.Length, (value, index) => `<input class="sr-only" type="radio" id="length-${index}" name="Length" value="${value}" ${index === 0 ? "checked" : ""}><label for="length-${index}" class="${index === 0 ? "unavailable" : ""}">${value}${index === 0 ? '<span class="sr-only">Variant sold out or unavailable</span>' : ""}</label>`)}</fieldset><p><label>Quantity <input type="number" name="quantity" min="1" value="1"></label></p><button name="add" disabled>Sold out</button>`)}</product-form>`,
    added: (site) => ({ count: site.shop.count, section: site.lines() }),
    end: (site) =>
      `<cart-drawer><div class="drawer__inner" role="dialog" aria-modal="true" aria-label="Your cart"><h2>Your cart</h2><button class="drawer__close" aria-label="Close">✕</button><div id="drawer-items"></div><details><summary>Order special instructions</summary><textarea name="note" form="drawer-form"></textarea></details><form id="drawer-form" method="post" action="${site.paths.cart}"></form><p>Taxes and shipping calculated at checkout</p><button name="checkout" form="drawer-form">Check out</button></div></cart-drawer>`,
    routes: (site) => ({ "POST /cart": () => redirect(site.paths.checkout) }),
  }),
};
