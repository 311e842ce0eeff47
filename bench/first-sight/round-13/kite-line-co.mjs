// Shoelace's select and button.
import { catalog, each, picture, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "sl-select",
    "sl-option",
    "sl-button",
    "main [name=checkout]",
    see("input[name*=postcode]"),
  ],
  products: catalog(
    { "braided-kite-line": ["Braided kite line", 24], "hoop-winder": ["Hoop winder", 12] },
    { options: { length: ["300 ft", "500 ft"] } },
  ),
  routes: storefront({
    name: "Outer Banks Line",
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
    head: `${stylesheet("@shoelace-style/shoelace/cdn/themes/light.css")}<script type="module" src="/vendor/@shoelace-style/shoelace/cdn/shoelace.js"></script>`,
    buy: (p, s) => {
      return `${s.addForm(p, `<input type="hidden" name="length" id="len"><sl-select label="Length" placeholder="Choose a length">${each(p.options.length, (v, i) => `<sl-option value="${i}">${v}</sl-option>`)}</sl-select><sl-button type="submit" variant="primary">Add to bag</sl-button>`)}<script>buy.addEventListener('sl-change',e=>{len.value=e.target.selectedOptions[0].textContent})</script>`;
    },
  }),
};
