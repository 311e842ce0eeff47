// A variable product whose button is enabled by a Select2 choice.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

const select = (p, label, attributes = "") =>
  `<p><label for="choice">${label}</label> <select id="choice" name="attribute_rozmiar" ${attributes}><option value="">—</option>${optionTags(p.options.attribute_rozmiar, p.soldOut)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    ".select2-selection",
    ".select2-results__option:text-is('M')",
    "#buy button",
    ".checkout-button",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    {
      "kamizelka-z-owczej-skory": ["Kamizelka z owczej skóry", 349],
      "bezrekawnik-goralski": ["Bezrękawnik góralski", 299],
    },
    { options: { attribute_rozmiar: ["S", "M", "L"] } },
  ),
  routes: storefront({
    name: "Kożuchy Gąsienica",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><span class="price"><bdi>${s.price(p.price)}</bdi></span></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="${s.paths.checkout}" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    head:
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      stylesheet("select2/dist/css/select2.min.css"),
    buy: (p, s) =>
      `${s.addForm(p, `${select(p, "Rozmiar")}<button class="single_add_to_cart_button" disabled>${s.words.add}</button>`)}<script>$("#choice").select2({width:"200px"}).on("change",e=>$("#buy button").prop("disabled",!e.target.value))</script>`,
  }),
};
