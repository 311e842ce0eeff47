import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /jQuery is not defined/,
  products: catalog({ sette: ["Tigelliera 7 posti", 42], quattro: ["Tigelliera 4 posti", 31] }),
  solution: ["article a", "#aggiungi", "header a[href='/cart']", see("text=Il carrello è vuoto")],
  routes: storefront({
    name: "Casalinghi del Frignano",
    locale: "it-IT",
    currency: "EUR",
    head: `<script src="/cache/min/jquery-8f2c.js"></script>`,
    buy: (p) =>
      `<p>Disponibile</p><button type="button" id="aggiungi">Aggiungi al carrello</button><script>jQuery("#aggiungi").on("click",function(){jQuery.post("/cart/add",{id:"${p.id}"},function(){location.href="/cart"})})</script>`,
  }),
};
