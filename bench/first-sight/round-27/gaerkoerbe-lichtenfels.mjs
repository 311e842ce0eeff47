import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { rund: ["Gärkorb rund", 16.9], oval: ["Gärkorb oval", 18.9], lang: ["Gärkorb Baguette", 14.5] },
    { options: { gewicht: ["500 g", "750 g", "1000 g"] } },
  ),
  solution: [
    "article a",
    ".select2-selection",
    ".select2-results__option:has-text('750 g')",
    ".single_add_to_cart_button",
    "a.wc-forward",
    ".checkout-button",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Gärkörbe Lichtenfels",
    locale: "de-DE",
    currency: "EUR",
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    paths: { product: "/produkt/:id", cart: "/warenkorb", checkout: "/kasse" },
    css: ".disabled{opacity:.5}.woocommerce-message{border-top:3px solid green;background:#f6f5f8;padding:16px}",
    card: (product, site) =>
      `<article class="product type-product"><a href="${site.link(product)}">${picture(product)}<h2>${product.name}</h2></a><p>ab ${site.price(product.price)}</p><a class="button add_to_cart_button" href="${site.link(product)}">Ausführung wählen</a></article>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<table class="variations"><tr><th><label for="gewicht">Teiggewicht</label></th><td><select id="gewicht" name="gewicht"><option value="">Wähle eine Option</option>${optionTags(product.options.gewicht)}</select></td></tr></table><input type="number" name="quantity" value="1" aria-label="Produktmenge" style="width:60px"> <button class="single_add_to_cart_button disabled">In den Warenkorb</button>`,
      ),
    end: () =>
      `<script>$("#gewicht").select2({width:"220px",minimumResultsForSearch:-1}).on("change",function(){$(".single_add_to_cart_button").toggleClass("disabled",!this.value)});$(".single_add_to_cart_button").on("click",function(e){if($(this).is(".disabled")){e.preventDefault();alert("Bitte wähle die Produktoptionen aus.")}})</script>`,
    added: (site) =>
      site.productPage(
        site.shop.product(site.shop.lines.at(-1).id),
        `<div class="woocommerce-message" role="alert">Der Artikel wurde deinem Warenkorb hinzugefügt. <a class="wc-forward" href="/warenkorb">Warenkorb anzeigen</a></div>`,
      ),
    cart: (site) =>
      `${site.lines()}<form><input name="coupon_code" placeholder="Gutscheincode"> <button>Gutschein anwenden</button></form><p><a class="checkout-button" href="/kasse">Weiter zur Kasse</a></p>`,
  }),
};
