// Spanish, with Select2 and the Osano bar: a cart made of blocks over a store API.
import { catalog, optionTags, pause, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    ".select2-selection",
    ".select2-results__option:has-text('Olivo')",
    "#buy button",
    "text=Ver carrito",
    "text=Finalizar compra",
    see("[name=street]"),
  ],
  products: catalog(
    { "navaja-clasica": ["Navaja clásica de Albacete", 38], cabritera: ["Navaja cabritera", 29] },
    { options: { attribute_mango: ["Olivo", "Asta"] } },
  ),
  routes: storefront({
    name: "Cuchillería Manchega",
    locale: "es-ES",
    currency: "EUR",
    structured: true,
    head:
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      stylesheet("select2/dist/css/select2.min.css") +
      script("cookieconsent/build/cookieconsent.min.js") +
      stylesheet("cookieconsent/build/cookieconsent.min.css"),
    paths: { list: "/tienda/", product: "/producto/:id/", cart: "/carrito/", checkout: "/finalizar-compra/" },
    buy: (p, s) =>
      `<form id="buy" method="post"><label>Mango <select name="attribute_mango" style="width:200px"><option value="">Elige una opción</option>${optionTags(p.options.attribute_mango)}</select></label><p><label>Grabado (opcional) <input name="grabado"></label></p><button name="add-to-cart" value="${p.id}">Añadir al carrito</button></form><p>${s.words.delivery}: 24/48 h</p><script>$("#buy select").select2({minimumResultsForSearch:-1})</script>`,
    end: () =>
      `<script>cookieconsent.initialise({palette:{popup:{background:"#222"},button:{background:"#fc0"}},content:{message:"Utilizamos cookies propias y de terceros.",dismiss:"Vale",link:"Más información",href:"/info/about"},onStatusChange:()=>fetch("/_answered/cookies")})</script>`,
    cart: () =>
      `<div id="block" class="is-loading" style="height:200px"></div><script>$("#block").load("/store/v1/cart",()=>$("#block").removeClass("is-loading"))</script>`,
    routes: (s) => ({
      "GET /store/v1/cart": () =>
        pause(1200).then(() => `${s.lines()}<a href="${s.paths.checkout}"><span>Finalizar compra</span></a>`),
      "POST /producto/:id/": ({ product, data }) =>
        s.productPage(
          product,
          `<div role="alert">${s.shop.add(product.id, data) ? `«${product.name}» se ha añadido a tu carrito. <a href="/carrito/">Ver carrito</a>` : "Mango es un campo obligatorio"}</div>`,
        ),
    }),
  }),
};
