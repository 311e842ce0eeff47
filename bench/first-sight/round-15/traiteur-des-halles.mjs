// Click and collect: the reserve button makes a firm order that is paid at the counter.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".plat a", (tab) => tab.waitForLoadState(), "#reserver", see("text=Commande n° 1001")],
  products: catalog({ "pate-croute": ["Pâté en croûte", 14], quenelles: ["Quenelles de brochet", 11] }),
  routes: storefront({
    name: "Traiteur des Halles",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/la-carte", product: "/la-carte/:id", cart: "/panier" },
    card: (p, s) =>
      `<section class="plat"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><i>${s.price(p.price)} la pièce</i></section>`,
    buy: (p) =>
      `<p>Retrait dès 11 h au stand 14.</p><button id="reserver" type="button">Réserver</button><output></output><script>document.getElementById('reserver').onclick=async e=>{const r=await(await fetch('/api/retraits/${p.id}',{method:'POST'})).json();e.target.nextSibling.textContent='Commande n° '+r.numero+' enregistrée, à régler sur place.'}</script>`,
    routes: (s) => ({
      "POST /api/retraits/:id": ({ data }) => {
        s.shop.add(data.id);
        return s.shop.order({ numero: 1001 });
      },
    }),
  }),
};
