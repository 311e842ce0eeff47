import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { orcio: ["Orcio da giardino", 89], conca: ["Conca per limoni", 64], cassetta: ["Cassetta festonata", 48] },
    { options: { attribute_pa_diametro: ["30 cm", "40 cm", "55 cm"] } },
  ),
  solution: [
    "text=Scegli",
    ".select2-selection",
    '.select2-results li:has-text("40 cm")',
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Fornace Baldini",
    locale: "it-IT",
    currency: "EUR",
    structured: true,
    paths: { list: "/negozio/", product: "/prodotto/:id/", cart: "/carrello/", checkout: "/pagamento/" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{border-top:3px solid green;background:#f5f5f5;padding:16px}.wc-forward{float:right}",
    card: (p, s) =>
      `<div class="product product-type-variable"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2>${s.price(p.price)}</a><p><a class="button add_to_cart_button" href="${s.link(p)}">Scegli</a></p></div>`,
    buy: (p) =>
      `<form class="variations_form cart" method="post"><table class="variations"><tr><th><label for="diametro">Diametro</label></th><td><select id="diametro" name="attribute_pa_diametro"><option value="">Scegli un'opzione</option>${optionTags(p.options.attribute_pa_diametro)}</select></td></tr></table><input type="number" name="quantity" value="1" min="1" aria-label="Quantità prodotto"> <button class="single_add_to_cart_button disabled">Aggiungi al carrello</button></form><script>jQuery(function($){var b=$(".single_add_to_cart_button");$("#diametro").select2({width:"220px",minimumResultsForSearch:-1}).on("change",function(){b.toggleClass("disabled",!this.value)});b.on("click",function(e){if(b.is(".disabled")){e.preventDefault();alert("Seleziona le opzioni del prodotto.")}})})</script>`,
    cart: (s) =>
      `${s.lines()}<form><input name="coupon_code" placeholder="Codice promozionale"> <button>Applica</button></form><p><a class="checkout-button" href="/pagamento/">Procedi con l'ordine</a></p>`,
    routes: (s) => ({
      "POST /prodotto/:id/": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert"><a class="wc-forward" href="/carrello/">Visualizza carrello</a>“${product.name}” è stato aggiunto al tuo carrello.</div>`
            : `<p role="alert">Diametro è un campo obbligatorio</p>`,
        ),
    }),
  }),
};
