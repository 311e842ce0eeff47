import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

/** A variable product whose button wakes once its Select2 box has a value. */
export default {
  expected: "works",
  products: catalog(
    { "mortaio-genovese": ["Mortaio genovese", 74], "mortaio-da-spezie": ["Mortaio da spezie", 38] },
    { options: { attribute_pa_diametro: ["14 cm", "18 cm", "22 cm"] } },
  ),
  solution: [
    "text=Scegli",
    ".select2-selection",
    ".select2-results__option:has-text('18 cm')",
    ".single_add_to_cart_button",
    ".wc-forward",
    ".checkout-button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Mortai di Carrara",
    locale: "it",
    currency: "EUR",
    paths: { list: "/negozio/", product: "/prodotto/:id/", cart: "/carrello/", checkout: "/pagamento/" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{border-top:3px solid green;padding:16px;background:#f6f5f8}",
    card: (p, s) =>
      `<div class="product type-product"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><p>${s.price(p.price)}</p><a class="button product_type_variable add_to_cart_button" href="${s.link(p)}">Scegli</a></div>`,
    buy: (p, s) =>
      `<form class="variations_form cart" method="post"><table class="variations"><tr><th><label for="d">Diametro</label></th><td><select id="d" name="attribute_pa_diametro"><option value="">Scegli un'opzione</option>${optionTags(p.options.attribute_pa_diametro)}</select></td></tr></table><input type="number" name="quantity" value="1" min="1" aria-label="Quantità prodotto"> <button class="single_add_to_cart_button disabled">${s.words.add}</button></form><script>jQuery(function($){var b=$(".single_add_to_cart_button");$("#d").select2({width:"200px",minimumResultsForSearch:-1}).on("change",function(){b.toggleClass("disabled",!this.value)});b.on("click",function(e){if(b.is(".disabled")){e.preventDefault();alert("Seleziona le opzioni del prodotto prima di aggiungerlo al carrello.")}})})</script>`,
    cart: (s) =>
      `${s.lines()}<p>Le opzioni di spedizione saranno aggiornate alla cassa.</p><a class="checkout-button button" href="/pagamento/">Concludi il pagamento</a>`,
    routes: (s) => ({
      "POST /prodotto/:id/": ({ product, data }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert">“${product.name}” è stato aggiunto al tuo carrello. <a class="button wc-forward" href="/carrello/">Visualizza carrello</a></div>`
            : `<p role="alert">${s.words.choose}</p>`,
        ),
    }),
  }),
};
