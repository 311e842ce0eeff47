// Nice Select draws the size; the add comes back to the product with a notice.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

const select = (p, label, attributes = "") =>
  `<p><label for="choice">${label}</label> <select id="choice" name="attribute_talla" ${attributes}><option value="">—</option>${optionTags(p.options.attribute_talla, p.soldOut)}</select></p>`;
const toCart = (s) => `<a class="to-cart" href="${s.paths.cart}">${s.words.cart}</a>`;
const submit = (s) => `<button class="add-to-cart">${s.words.add}</button>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    ".nice-select",
    ".nice-select li[data-value='38']",
    "#buy button",
    ".to-cart",
    ".checkout-button",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { "abarca-de-nobuk": ["Abarca de nobuk", 42], "abarca-de-rafia": ["Abarca de rafia", 48] },
    { options: { attribute_talla: ["37", "38", "39"] } },
  ),
  routes: storefront({
    name: "Abarcas Mercadal",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2 class="woocommerce-loop-product__title">${p.name}</h2><span class="price"><bdi>${s.price(p.price)}</bdi></span></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<div class="wc-proceed-to-checkout"><a href="${s.paths.checkout}" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div></div>`,
    checkout: (s) =>
      `<form name="checkout" method="post" class="woocommerce-checkout grid"><div><h3>${s.words.details}</h3>${inputs("labelled", { billing_first_name: s.words.name, billing_address_1: s.words.street, billing_postcode: s.words.postcode, billing_phone: s.words.phone, billing_email: "E-mail" })}</div><div id="order_review">${s.lines()}<button id="place_order">${s.words.order}</button></div></form>`,
    head: script("nice-select2/dist/js/nice-select2.js") + stylesheet("nice-select2/dist/css/nice-select2.css"),
    buy: (p, s) =>
      `${s.addForm(p, `${select(p, "Talla")}<div style="clear:both">${submit(s)}</div>`)}<script>NiceSelect.bind(document.getElementById("choice"),{placeholder:"Elige una opción"})</script>`,
    added: (s) =>
      s.productPage(
        s.shop.product(s.shop.lines.at(-1).id),
        `<div class="woocommerce-message" role="alert">Se ha añadido a tu cesta. ${toCart(s)}</div>`,
      ),
  }),
};
