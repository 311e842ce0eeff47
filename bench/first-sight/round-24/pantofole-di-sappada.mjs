import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      velluto: ["Pantofola in velluto", 49],
      feltro: ["Pantofola in feltro", 42],
      ricamata: ["Pantofola ricamata", 68],
    },
    { options: { numero: ["37", "38", "39", "40"] }, soldOut: ["37"] },
  ),
  solution: [
    "article a",
    ".select2-selection",
    ".select2-results__option:has-text('39')",
    ".single_add_to_cart_button",
    ".woocommerce-message a",
    "main a.button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Scarpets Sappada",
    locale: "it-IT",
    currency: "EUR",
    paths: { product: "/prodotto/:id/", cart: "/carrello/", checkout: "/cassa/" },
    structured: true,
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{border-top:3px solid green;padding:16px;background:#f5f5f5}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<table class="variations"><tr><th><label for="numero">Numero</label></th><td><select id="numero" name="numero" style="width:220px"><option value="">Scegli un’opzione</option>${optionTags(p.options.numero, p.soldOut)}</select></td></tr></table><button class="single_add_to_cart_button disabled">Aggiungi al carrello</button>`,
        `class="variations_form cart"`,
      ),
    added: (s) =>
      s.productPage(
        s.shop.product(s.shop.lines.at(-1).id),
        `<div class="woocommerce-message" role="alert">Il prodotto è stato aggiunto al tuo carrello. <a href="/carrello/">Visualizza carrello</a></div>`,
      ),
    end: () =>
      `<script>jQuery(function($){var b=$(".single_add_to_cart_button");$("#numero").select2({minimumResultsForSearch:-1}).on("change",function(){b.toggleClass("disabled",!this.value)});b.on("click",function(){if(b.hasClass("disabled")){alert("Seleziona le opzioni del prodotto.");return false}})})</script>`,
  }),
};
