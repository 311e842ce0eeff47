// The theme still posts to a retired version of the cart API.
import { catalog, picture, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".plp-item a", "[data-add]", see("text=Something went wrong")],
  products: catalog({ coil: ["Coiled Paddle Leash", 22], bungee: ["Bungee Rod Leash", 16] }),
  routes: storefront({
    name: "Keel Paddle Gear",
    locale: "en-AU",
    currency: "AUD",
    head: script("toastify-js/src/toastify.js") + stylesheet("toastify-js/src/toastify.css"),
    paths: { add: "/api/v1/cart/items" },
    card: (p, s) =>
      `<div class="plp-item">${picture(p)}<a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)}</p></div>`,
    buy: (p) =>
      `<button data-add="${p.id}">Add to cart</button><script>document.querySelector('[data-add]').onclick=async e=>{const r=await fetch('/api/v1/cart/items',{method:'POST',body:new URLSearchParams({id:e.target.dataset.add})});if(r.ok)location='/cart';else Toastify({text:'Something went wrong. Please try again.',duration:6000}).showToast()}</script>`,
    routes: (s) => ({
      "POST /api/v1/cart/items": ({ data }) =>
        s.shop.dropAdd(data.id, status(410, { error: "API v1 has been retired" })),
    }),
  }),
};
