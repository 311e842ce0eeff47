import { catalog, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 6,
  products: catalog({
    "5l": ["Δοχείο λαδιού 5 L", 2.4],
    "3l": ["Δοχείο λαδιού 3 L", 1.9],
    "17l": ["Δοχείο λαδιού 17 L", 4.8],
  }),
  solution: ["article a", "#buy button", see(".toastify"), "header a[href='/cart']", "main a.button"],
  routes: storefront({
    name: "Μεσσηνιακή Συσκευασία",
    locale: "el-GR",
    currency: "EUR",
    head:
      stylesheet("bulma/css/bulma.min.css") +
      stylesheet("toastify-js/src/toastify.css") +
      script("toastify-js/src/toastify.js"),
    buy: (p, s) =>
      `<p class="notification">Ελάχιστη ποσότητα: 6 τεμάχια</p>${s.addForm(p, `<div class="field has-addons"><input class="input" type="number" name="quantity" min="6" step="6" value="6" aria-label="Ποσότητα"><button class="button is-success">Στο καλάθι</button></div>`)}<script>buy.onsubmit=async function(e){e.preventDefault();var r=await(await fetch(this.action,{method:"POST",body:new FormData(this)})).json();if(r.count)count.textContent=r.count;Toastify({text:r.error||"Το προϊόν προστέθηκε",gravity:"bottom"}).showToast()}</script>`,
    added: (s) => s.shop.cart,
    routes: (s) => ({
      "POST /cart/add": (visit) =>
        Number(visit.data.quantity) >= 6
          ? s.add(visit)
          : s.shop.dropAdd(visit.data.id, status(422, { error: "Ελάχιστη ποσότητα: 6" })),
    }),
  }),
};
