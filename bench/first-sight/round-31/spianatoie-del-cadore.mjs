import { catalog, each, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { spianatoia: ["Spianatoia con bordo", 46], asse: ["Asse per polenta", 29], madia: ["Madia da tavolo", 74] },
    { options: { misura: ["60 × 40", "80 × 50"], legno: ["Faggio", "Pioppo"] } },
  ),
  solution: [
    "a:has-text('Scegli')",
    "#misura + .select2",
    "li.select2-results__option:has-text('80')",
    "#legno + .select2",
    "li.select2-results__option:has-text('Faggio')",
    ".single_add_to_cart_button",
    ".wc-forward",
    "a:has-text('Concludi')",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Falegnameria del Cadore",
    locale: "it-IT",
    currency: "EUR",
    paths: { list: "/negozio/", product: "/prodotto/:id/", cart: "/carrello/", checkout: "/pagamento/" },
    words: { checkout: "Concludi il pagamento", details: "Dettagli di fatturazione" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{padding:16px;border-top:3px solid #8a3;background:#f6f6f6}",
    card: (product, site) =>
      `<div class="product product-type-variable"><a href="${site.link(product)}">${picture(product)}<h2>${product.name}</h2></a><p>${site.price(product.price)}</p><a class="button add_to_cart_button" href="${site.link(product)}">Scegli</a></div>`,
    buy: (product, site) =>
      `<form class="variations_form cart" method="post"><table class="variations">${each(Object.entries(product.options), ([name, values]) => `<tr><th><label for="${name}">${name}</label></th><td><select id="${name}" name="${name}"><option value="">Scegli un’opzione</option>${optionTags(values)}</select></td></tr>`)}</table><input type="number" name="quantity" value="1" min="1" aria-label="Quantità"> <button class="single_add_to_cart_button disabled">${site.words.add}</button></form>`,
    end: () =>
      `<script>jQuery(($) => { const selects = $(".variations select"), button = $(".single_add_to_cart_button"); selects.select2({ width: 220, minimumResultsForSearch: -1 }).on("change", () => button.toggleClass("disabled", selects.toArray().some((select) => !select.value))); button.on("click", (event) => { if (button.hasClass("disabled")) { event.preventDefault(); alert("Seleziona le opzioni del prodotto prima di aggiungerlo al carrello."); } }); });</script>`,
    routes: (site) => ({
      "POST /prodotto/:id/": ({ product, data }) =>
        site.productPage(
          product,
          `<div class="woocommerce-message" role="alert">${site.shop.add(product.id, data, data.quantity) ? `“${product.name}” è stato aggiunto al tuo carrello. <a class="button wc-forward" href="/carrello/">Visualizza carrello</a>` : site.words.choose}</div>`,
        ),
    }),
  }),
};
