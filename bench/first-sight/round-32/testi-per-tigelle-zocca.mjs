import { catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /trackAddToCart is not defined/,
  products: catalog({
    sette: ["Tigelliera 7 posti", 49],
    quattro: ["Tigelliera 4 posti", 35],
    cotto: ["Tigelle in terracotta", 22],
  }),
  solution: ["article a", "#aggiungi", "header a[href='/cart']", see("text=Il carrello è vuoto")],
  routes: storefront({
    name: "Ferramenta dell’Appennino",
    locale: "it-IT",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("jquery/dist/jquery.min.js"),
    buy: (p) =>
      `<p>Disponibilità immediata</p><button id="aggiungi" type="button" class="btn btn-success">Aggiungi al carrello</button><script>$("#aggiungi").on("click",function(){trackAddToCart("${p.id}");$.post("/cart/add",{id:"${p.id}"},function(){location="/cart"})})</script>`,
  }),
};
