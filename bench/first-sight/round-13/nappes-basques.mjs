// Select2 for the size.
import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    ".select2-selection",
    ".select2-results__option:has-text('160')",
    "#buy button",
    ".checkout-button",
    see("input[name*=postcode]"),
  ],
  products: catalog(
    { "nappe-rayee": ["Nappe rayée", 89], "chemin-de-table": ["Chemin de table", 34] },
    { options: { taille: ["160 cm", "250 cm"] } },
  ),
  routes: storefront({
    name: "Tissage d'Orthez",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<a href="/checkout/" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div>`,
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="taille">Dimensions</label><select id="taille" name="taille"><option value="">${s.words.choose}</option>${optionTags(p.options.taille)}</select><button>${s.words.add}</button>`,
        'class="variations_form cart"',
      ),
    end: () => `<script>jQuery('#taille').select2({width:'260px'})</script>`,
  }),
};
