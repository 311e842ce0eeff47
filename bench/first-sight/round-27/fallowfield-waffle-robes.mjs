import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "waffle-robe": ["Waffle Robe", 98],
      "hooded-robe": ["Hooded Terry Robe", 118],
      "short-robe": ["Short Gauze Robe", 76],
    },
    { options: { size: ["XS", "S", "M", "L"] }, soldOut: ["XS"] },
  ),
  solution: [
    "article a",
    "label[for=size-M]",
    "button[name=add]",
    "#cart-notification button[name=checkout]",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Fallowfield",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: APP,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/7f3a" },
    css: ".pills label{display:inline-block;border:1px solid;border-radius:30px;padding:8px 18px;margin:4px}.pills :checked+label{background:#111;color:#fff}.pills .disabled+label{text-decoration:line-through}#cart-notification{position:fixed;top:70px;right:16px;width:300px;padding:24px;background:#fff;border:1px solid #ccc}",
    home: (site) =>
      `<h1>Slow mornings, well dressed</h1><a href="/collections/all">Shop all</a><h2>Featured collection</h2>${site.grid()}`,
    buy: (product, site) =>
      `<fieldset class="pills"><legend>Size</legend>${each(product.options.size, (size, i) => `<input class="sr-only ${i === 0 ? "disabled" : ""}" form="buy" type="radio" name="size" id="size-${size}" value="${size}" ${i === 0 ? "checked" : ""}><label for="size-${size}">${size}${i === 0 ? `<span class="sr-only">Variant sold out or unavailable</span>` : ""}</label>`)}</fieldset>${site.addForm(product, `<p><label>Quantity <input type="number" name="quantity" value="1" min="1"></label></p><button name="add" disabled>Sold out</button>`)}`,
    end: () =>
      `<div id="cart-notification" role="dialog" aria-label="Item added to your cart" hidden><h2>Item added to your cart</h2><p><a href="/cart">View my cart</a></p><form method="post" action="/cart"><button name="checkout">Check out</button></form><button type="button" class="dismiss">Continue shopping</button></div>`,
    added: (site) => site.shop.cart,
    routes: (site) => ({ "POST /cart": () => redirect(site.paths.checkout) }),
  }),
};
