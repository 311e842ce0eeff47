// Broken at add: the stock service fails, and the page reports it for every size.
import { catalog, optionTags, pick, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".modele a", pick("#pointure", "40"), "#buy button", see("text=Une erreur est survenue")],
  products: catalog(
    { feutre: ["Chausson en feutre", 42], ecossais: ["Chausson écossais", 39] },
    { options: { pointure: ["38", "40", "42"] } },
  ),
  routes: storefront({
    name: "Chaussons de Dordogne",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/modeles", product: "/modeles/:id", add: "/api/panier/lignes", cart: "/panier" },
    card: (p, s) =>
      `<div class="modele">${picture(p)}<h3><a href="${s.link(p)}">${p.name}</a></h3><data value="${p.price}">${s.price(p.price)}</data></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label>Pointure <select id="pointure" name="pointure">${optionTags(p.options.pointure)}</select></label> <button>Ajouter au panier</button>`)}<p id="erreur" role="alert" style="color:#b00"></p><script>buy.onsubmit=async e=>{e.preventDefault();const r=await fetch(buy.action,{method:'POST',body:new FormData(buy)});if(r.ok)location='/panier';else erreur.textContent='Une erreur est survenue lors de l’ajout au panier.'}</script>`,
    routes: ({ shop }) => ({
      "POST /api/panier/lignes": ({ data }) =>
        shop.dropAdd(data.id, status(500, { detail: "StockService: connection refused" })),
    }),
  }),
};
