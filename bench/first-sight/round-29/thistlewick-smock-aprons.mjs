import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "crossback-smock": ["Crossback Smock", 68],
      "potters-split-apron": ["Potter’s Split Apron", 74],
      "half-apron": ["Market Half Apron", 42],
    },
    { options: { Size: ["XS/S", "M/L", "XL/2X"], Colour: ["Flax", "Ink"] }, soldOut: ["XS/S"] },
  ),
  solution: [
    "article a",
    "label:has-text('M/L')",
    "button[name=add]",
    "#cart-notification button[name=checkout]",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Thistlewick",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    head: APP,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/h7Qw2" },
    css: "fieldset{border:0;padding:8px 0}fieldset label{display:inline-block;border:1px solid;border-radius:20px;padding:6px 18px;margin:4px}input:checked+label{background:#111;color:#fff}.unavailable+label{text-decoration:line-through}#cart-notification{position:fixed;top:70px;right:40px;width:320px;padding:24px;background:#fff;border:1px solid;display:grid;gap:12px}",
    buy: (product, site) =>
      site.addForm(
        product,
        `<variant-selects>${each(Object.entries(product.options), ([option, values]) => `<fieldset><legend>${option}</legend>${each(values, (value, index) => `<input class="sr-only${product.soldOut.includes(value) ? " unavailable" : ""}" type="radio" id="${option}-${index}" name="${option}" value="${value}"${index ? "" : " checked"}><label for="${option}-${index}">${value}${product.soldOut.includes(value) ? `<span class="sr-only">Variant sold out or unavailable</span>` : ""}</label>`)}</fieldset>`)}</variant-selects><p><label>Quantity <input type="number" name="quantity" value="1" min="1"></label></p><button name="add" disabled>Sold out</button>`,
      ),
    end: () =>
      `<div id="cart-notification" role="dialog" aria-label="Item added to your cart" hidden><h2>Item added to your cart</h2><div data-lines></div><a href="/cart">View cart</a><form method="post" action="/cart"><button name="checkout">Check out</button></form><button type="button" data-close>Continue shopping</button></div>`,
    added: (site) => ({ item_count: site.shop.count, section: site.lines() }),
    cart: (site) =>
      `${site.lines()}<form method="post" action="/cart"><p><label>Order special instructions<br><textarea name="note"></textarea></label></p><button name="checkout">Check out</button></form>`,
    routes: (site) => ({ "POST /cart": () => redirect(site.paths.checkout) }),
  }),
};
