// The theme loads the slim build of jQuery, so the add button calls an ajax function that is not there.
import { catalog, picture, script, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /ajax is not a function/,
  solution: [".scheda a", "#aggiungi", wait(400)],
  products: catalog({ sommelier: ["Cavatappi da sommelier", 38], leva: ["Cavatappi a leva in ottone", 55] }),
  routes: storefront({
    name: "Cavatappi delle Langhe",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/catalogo", product: "/catalogo/:id", cart: "/carrello" },
    head: script("jquery/dist/jquery.slim.min.js"),
    card: (p, s) =>
      `<figure class="scheda"><a href="${s.link(p)}">${picture(p)}</a><figcaption>${p.name}<br>${s.price(p.price)}</figcaption></figure>`,
    buy: (p) =>
      `<p>Disponibile, spedito in 24 ore</p><button type="button" id="aggiungi" data-articolo="${p.id}">Aggiungi al carrello</button><script>$("#aggiungi").on("click",function(){$.ajax({url:"/cart/add",method:"POST",data:{id:$(this).data("articolo")},success:function(){location="/carrello"}})})</script>`,
  }),
};
