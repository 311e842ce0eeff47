import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

const sizes = ["XS", "S", "M", "L", "XL"];

export default {
  expected: "works",
  products: catalog(
    {
      moleskin: ["Moleskin Chore Coat", 148],
      canvas: ["Canvas Chore Coat", 128],
      herringbone: ["Herringbone Overshirt", 96],
    },
    { options: { Size: sizes }, soldOut: ["XS"] },
  ),
  solution: [
    "text=Reject all",
    "text=Shop outerwear",
    "h3",
    "label[for=size-M]",
    "button[name=add]",
    "#notice button[name=checkout]",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Fennick",
    locale: "en-GB",
    currency: "GBP",
    structured: true,
    head: APP,
    paths: { list: "/collections/outerwear", checkout: "/checkouts/cn/7fk2" },
    css: "fieldset{border:0;padding:0}fieldset label{display:inline-block;border:1px solid;border-radius:30px;padding:6px 18px;margin:4px}input:checked+label{background:#111;color:#fff}label.disabled{text-decoration:line-through;opacity:.5}#notice{position:fixed;top:70px;right:20px;width:300px;background:#fff;border:1px solid;padding:24px;visibility:hidden}#notice.active{visibility:visible}",
    home: () =>
      `<section style="padding:140px 40px;background:#d9d4c5"><h1>Made for the long shift</h1><a href="/collections/outerwear">Shop outerwear</a></section>`,
    buy: (product, site) =>
      `<fieldset><legend>Size</legend>${each(sizes, (size, index) => `<input class="sr-only" type="radio" form="buy" name="Size" id="size-${size}" value="${size}" ${index === 0 ? "checked" : ""}><label for="size-${size}" class="${index === 0 ? "disabled" : ""}">${size}${index === 0 ? `<span class="sr-only">Variant sold out or unavailable</span>` : ""}</label>`)}</fieldset>${site.addForm(product, `<p><button name="add" disabled>Sold out</button></p>`)}`,
    added: (site) => site.shop.cart,
    cart: (site) =>
      `${site.lines()}<form id="cart" method="post" action="/cart"><label>Order note <textarea name="note"></textarea></label></form><button form="cart" name="checkout">Check out</button>`,
    end: () =>
      `<div id="notice" role="dialog" aria-label="Item added to your cart"><h2>Item added to your cart</h2><p><a href="/cart">View cart</a></p><form method="post" action="/cart"><button name="checkout">Check out</button></form><button id="dismiss">Continue shopping</button></div>`,
    routes: (site) => ({ "POST /cart": () => redirect(site.paths.checkout) }),
  }),
};
