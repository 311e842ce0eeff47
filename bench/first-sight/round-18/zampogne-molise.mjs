// An optimiser removed jQuery, which the add button needs.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /jQuery is not defined/,
  solution: [".scheda a", "#aggiungi", "header a[href='/carrello']", see("text=Il carrello è vuoto")],
  products: catalog({ ancia: ["Ancia doppia per zampogna", 18], otre: ["Otre in tessuto", 95] }),
  routes: storefront({
    name: "Liuteria di Scapoli",
    locale: "it-IT",
    currency: "EUR",
    paths: { product: "/articoli/:id", cart: "/carrello" },
    card: (p, s) =>
      `<section class="scheda"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)} IVA inclusa</p></section>`,
    buy: (p) =>
      `<p>Disponibile</p><button type="button" id="aggiungi" onclick="aggiungi('${p.id}')">Aggiungi al carrello</button><script>window.aggiungi=function(id){jQuery.post('/cart/add',{id:id},function(){location='/carrello'})}</script>`,
  }),
};
