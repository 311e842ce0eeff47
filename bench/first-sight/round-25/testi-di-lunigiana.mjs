import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "testo-ghisa": ["Testo in ghisa", 64],
      testello: ["Testello di terracotta", 12],
      pinza: ["Pinza da focolare", 19],
    },
    { options: { attribute_diametro: ["24 cm", "30 cm", "40 cm"] } },
  ),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    ".select2-selection",
    '.select2-results li:has-text("30 cm")',
    "#buy button",
    "a.checkout-button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Testi di Lunigiana",
    locale: "it",
    currency: "EUR",
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    paths: { list: "/negozio/", product: "/prodotto/:id/", cart: "/carrello/", checkout: "/pagamento/" },
    css: ".disabled{opacity:.5;cursor:not-allowed}",
    card: (p, s) =>
      `<article class="product type-product"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><p>${s.price(p.price)}</p><a class="button product_type_variable add_to_cart_button" href="${s.link(p)}">Scegli</a></article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<table class="variations"><tr><th><label for="diametro">Diametro</label></th><td><select id="diametro" name="attribute_diametro"><option value="">Scegli un’opzione</option>${optionTags(p.options.attribute_diametro)}</select></td></tr></table><input type="number" name="quantity" value="1" min="1" aria-label="Quantità prodotto"> <button class="single_add_to_cart_button disabled">Aggiungi al carrello</button>`,
      ),
    end: () =>
      `<script>jQuery(function($){$("#diametro").select2({width:"220px",minimumResultsForSearch:-1}).on("change",function(){$("#buy button").toggleClass("disabled",!this.value)});$("#buy").on("click",".disabled",function(e){e.preventDefault();alert("Seleziona le opzioni del prodotto prima di aggiungerlo al carrello.")})})</script>`,
    cart: (s) =>
      `${s.lines()}<form><input name="coupon_code" placeholder="Codice promozionale"> <button>Applica codice</button> <button disabled>Aggiorna carrello</button></form><p><a class="checkout-button button wc-forward" href="/pagamento/">Concludi il pagamento</a></p>`,
  }),
};
