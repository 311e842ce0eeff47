// A WooCommerce variation behind Select2; the add stays on the page with a notice.
import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    ".select2-selection",
    ".select2-results__option:has-text('Deshuesado')",
    "#buy button",
    ".wc-forward",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { jamon: ["Jamón D.O. Teruel", 119], paleta: ["Paleta curada", 54] },
    { options: { attribute_pa_corte: ["Pieza entera", "Deshuesado", "Loncheado"] } },
  ),
  routes: storefront({
    name: "Jamones Albarracín",
    locale: "es-ES",
    currency: "EUR",
    head: [
      stylesheet("select2/dist/css/select2.min.css"),
      script("jquery/dist/jquery.min.js"),
      script("select2/dist/js/select2.min.js"),
    ].join(""),
    paths: { product: "/producto/:id/", cart: "/carrito/", checkout: "/finalizar-compra/" },
    buy: (p) =>
      `<form id="buy" class="variations_form cart" method="post">${dropdown("attribute_pa_corte", "Corte", p.options.attribute_pa_corte)}<input type="hidden" name="add-to-cart" value="${p.id}"><button class="single_add_to_cart_button" disabled>Añadir al carrito</button></form>`,
    end: () =>
      `<script>jQuery("#buy select").select2({width:240}).on("change",(e)=>jQuery("#buy button").prop("disabled",!e.target.value))</script>`,
    routes: (s) => ({
      "POST /producto/:id/": ({ data, product }) =>
        s.productPage(
          product,
          s.shop.add(product.id, data)
            ? `<div class="woocommerce-message" role="alert">«${product.name}» se ha añadido a tu carrito. <a class="wc-forward" href="/carrito/">Ver carrito</a></div>`
            : "<p>Elige las opciones del producto.</p>",
        ),
    }),
  }),
};
