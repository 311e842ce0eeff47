// A cached page carries a stale token, so the server refuses every add with a 403.
import { catalog, picture, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".vignette a", "#buy button", see(".toastify")],
  products: catalog({ "rape-tiroir": ["Râpe à tiroir", 14], "moulin-muscade": ["Moulin à muscade", 29] }),
  routes: storefront({
    name: "Comptoir Muscade",
    locale: "fr-BE",
    currency: "EUR",
    paths: { product: "/produit/:id", cart: "/panier", add: "/wp-admin/admin-ajax.php" },
    head: stylesheet("toastify-js/src/toastify.css") + script("toastify-js/src/toastify.js"),
    card: (p, s) =>
      `<figure class="vignette"><a href="${s.link(p)}">${picture(p)}<figcaption>${p.name}</figcaption></a>${s.price(p.price)}</figure>`,
    buy: (p, s) =>
      `${s.addForm(p, `<input type="hidden" name="nonce" value="4be1c07a"><button>Ajouter au panier</button>`)}<script>buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)});Toastify({text:r.ok?'Produit ajouté':'Une erreur est survenue. Veuillez réessayer.',duration:6000}).showToast()}</script>`,
    routes: ({ shop }) => ({ "POST /wp-admin/admin-ajax.php": ({ data }) => shop.dropAdd(data.id, status(403, "-1")) }),
  }),
};
