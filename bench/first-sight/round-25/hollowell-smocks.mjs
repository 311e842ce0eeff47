import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "potters-smock": ["Potter’s Smock", 78], "deck-smock": ["Deck Smock", 84], "studio-apron": ["Studio Apron", 46] },
    { options: { Size: ["XS", "S", "M", "L"] }, soldOut: ["XS"] },
  ),
  solution: [
    "text=Reject all",
    "main article a",
    (tab) => tab.waitForLoadState(),
    'label[for="size-M"]',
    "#buy button",
    "#notification button[name=checkout]",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Hollowell Smocks",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/hWN3" },
    css: "fieldset{border:0;padding:12px 0}fieldset label{border:1px solid;border-radius:30px;padding:8px 18px;margin:3px}input:checked+label{background:#111;color:#fff}.unavailable{text-decoration:line-through;opacity:.5}#notification{position:fixed;top:70px;right:30px;background:#fff;border:1px solid;padding:28px;width:300px}",
    buy: (p, s) =>
      `<variant-radios><fieldset><legend>Size</legend>${each(p.options.Size, (v, i) => `<input class="sr-only" type="radio" form="buy" name="Size" id="size-${v}" value="${v}"${i ? "" : " checked"}><label for="size-${v}" class="${i ? "" : "unavailable"}">${v}${i ? "" : '<span class="sr-only">Variant sold out or unavailable</span>'}</label>`)}</fieldset></variant-radios>${s.addForm(p, '<button name="add" disabled>Sold out</button>')}<details><summary>Care</summary>Wash cool, line dry.</details>`,
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="notification" role="dialog" aria-modal="true" aria-label="Item added to your cart" hidden><h2>Item added to your cart</h2><p><a href="/cart">View my cart</a></p><form action="/cart" method="post"><button name="checkout">Check out</button></form><button type="button" class="dismiss">Continue shopping</button></div>`,
    cart: (s) =>
      `<form method="post" id="cart">${s.lines()}<label>Order special instructions<br><textarea name="note"></textarea></label></form><button form="cart" name="checkout">Check out</button>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
