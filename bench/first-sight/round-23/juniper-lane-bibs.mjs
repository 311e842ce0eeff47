// Broken at add: the toast says that it worked, but the session is never saved.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".bib a", "[data-add]", see(".toastify"), "header a[href='/cart']", see("text=Your cart is empty")],
  products: catalog({ "muslin-bib": ["Muslin Bandana Bib", 12], "smock-bib": ["Long Sleeve Smock Bib", 21] }),
  routes: storefront({
    name: "Juniper Lane Baby",
    locale: "en-US",
    currency: "USD",
    head: stylesheet("toastify-js/src/toastify.css") + script("toastify-js/src/toastify.js"),
    card: (p, s) =>
      `<div class="bib"><a href="${s.link(p)}" aria-label="${p.name}">${picture(p)}</a><h4>${p.name}</h4>★★★★★ ${s.price(p.price)}</div>`,
    buy: (p) =>
      `<button data-add="${p.id}">Add to cart</button><script>document.querySelector('[data-add]').onclick=async e=>{await fetch('/api/cart',{method:'POST',body:new URLSearchParams({sku:e.target.dataset.add})});Toastify({text:'Added to your cart!',gravity:'bottom'}).showToast()}</script>`,
    routes: ({ shop }) => ({ "POST /api/cart": ({ data }) => shop.dropAdd(data.sku, { success: true }) }),
  }),
};
