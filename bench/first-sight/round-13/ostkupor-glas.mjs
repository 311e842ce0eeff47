// Alpine's pills.
import { catalog, each, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "fieldset button",
    "#buy [name=add]",
    "main [name=checkout]",
    see("input[name*=postcode]"),
  ],
  products: catalog(
    { "ostkupa-klar": ["Ostkupa klar", 649], smorask: ["Smörask", 329] },
    { options: { farg: ["Klar", "Grön"] } },
  ),
  routes: storefront({
    name: "Hyttan i Boda",
    locale: "sv-SE",
    currency: "SEK",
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
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<fieldset><legend>Färg</legend>${each(p.options.farg, (v) => `<button type="button" @click="v='${v}'" :aria-pressed="v==='${v}'">${v}</button>`)}</fieldset><input type="hidden" name="farg" :value="v"><button name="add" :disabled="!v" x-text="v?'Lägg i varukorgen':'Välj färg'"></button>`,
        `x-data="{v:''}"`,
      ),
  }),
};
