// An optimiser defers jQuery, so the inline script that wires the add button throws.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /jQuery is not defined/,
  solution: [".scheda a", "#aggiungi", "header a[href='/carrello']", see("text=Il carrello è vuoto")],
  products: catalog({ "macinapepe-noce": ["Macinapepe in noce", 42], "macinasale-acero": ["Macinasale in acero", 39] }),
  routes: storefront({
    name: "Torneria Cadore",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/catalogo", product: "/catalogo/:id", add: "/ajax/carrello.php", cart: "/carrello" },
    head: '<script defer data-optimized="1" src="/vendor/jquery/dist/jquery.min.js"></script>',
    card: (p, s) =>
      `<div class="scheda">${picture(p)}<h4>${p.name}</h4><p>${s.price(p.price)} <a href="${s.link(p)}">Scopri</a></p></div>`,
    buy: (p) =>
      `<p>Disponibile</p><button type="button" id="aggiungi">Aggiungi al carrello</button><script>jQuery('#aggiungi').on('click',()=>jQuery.post('/ajax/carrello.php',{id:'${p.id}'},()=>location='/carrello'))</script>`,
  }),
};
