import { APP, catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      rund: ["Gärkorb rund, Peddigrohr", 16.9],
      oval: ["Gärkorb oval, Peddigrohr", 18.9],
      baguette: ["Gärkorb für Baguette", 14.5],
    },
    { options: { attribute_pa_teig: ["500 g", "1000 g", "1500 g"] } },
  ),
  solution: [
    "article a",
    ".select2-selection",
    ".select2-results__option:has-text('1000 g')",
    ".single_add_to_cart_button",
    ".wc-forward",
    "text=Weiter zur Kasse",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Korbmacherei Lichtenfels",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    paths: { product: "/produkt/:id/", cart: "/warenkorb/", checkout: "/kasse/" },
    words: { checkout: "Weiter zur Kasse" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      APP,
    css: ".disabled{opacity:.5}.woocommerce-message{background:#eef6e8;padding:16px}.wc-forward{float:right}",
    buy: (product, site) =>
      `<p>inkl. 19 % MwSt., zzgl. <a href="/info/delivery">Versandkosten</a></p><form class="variations_form cart" method="post" action="${site.link(product)}"><table class="variations"><tr><th><label for="pa_teig">Teigmenge</label></th><td><select id="pa_teig" name="attribute_pa_teig" style="width:240px"><option value="">Wähle eine Option</option>${optionTags(product.options.attribute_pa_teig)}</select></td></tr></table><input type="number" class="qty" name="quantity" value="1" aria-label="Produktmenge"> <button class="single_add_to_cart_button disabled">In den Warenkorb</button></form>`,
    routes: (site) => ({
      "POST /produkt/:id/": ({ product, data }) =>
        site.productPage(
          product,
          site.shop.add(product.id, data, data.quantity)
            ? `<div class="woocommerce-message" role="alert"><a class="wc-forward" href="/warenkorb/">Warenkorb anzeigen</a>„${product.name}“ wurde deinem Warenkorb hinzugefügt.</div>`
            : `<p role="alert">Teigmenge ist ein Pflichtfeld.</p>`,
        ),
    }),
  }),
};
