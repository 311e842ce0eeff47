import { catalog, each, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "mortero-blanco": ["Mortero de mármol blanco", 32],
      "mortero-gris": ["Mortero gris Macael", 36],
      "mortero-de-boticario": ["Mortero de boticario", 49],
    },
    { options: { diametro: ["12 cm", "16 cm", "20 cm"], maza: ["Olivo", "Mármol"] } },
  ),
  solution: [
    "text=Seleccionar opciones",
    ".select2-selection >> nth=0",
    "li:has-text('16 cm')",
    ".select2-selection >> nth=1",
    "li:has-text('Olivo')",
    ".single_add_to_cart_button",
    ".wc-forward",
    "text=Finalizar compra",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Mármoles Filabres",
    locale: "es-ES",
    currency: "EUR",
    paths: {
      list: "/tienda/",
      product: "/producto/:id/",
      add: "/producto/anadir/",
      cart: "/carrito/",
      checkout: "/finalizar-compra/",
    },
    words: { cart: "Carrito", checkout: "Finalizar compra", order: "Realizar el pedido" },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    css: ".disabled{opacity:.5}.woocommerce-message{border-top:3px solid #8fae1b;background:#f6f5f8;padding:16px}",
    card: (p, s) =>
      `<div class="product type-product"><a href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2></a><p>${s.price(p.price)}</p><a class="button add_to_cart_button" href="${s.link(p)}">Seleccionar opciones</a></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<table class="variations">${each(
          [
            ["diametro", "Diámetro"],
            ["maza", "Maza"],
          ],
          ([k, l]) =>
            `<tr><th><label for="${k}">${l}</label></th><td><select id="${k}" name="${k}"><option value="">Elige una opción</option>${optionTags(p.options[k])}</select></td></tr>`,
        )}</table><input type="number" name="quantity" value="1" aria-label="Cantidad de producto" style="width:50px"> <button class="single_add_to_cart_button disabled">Añadir al carrito</button>`,
        `class="variations_form cart"`,
      ),
    end: () =>
      `<script>jQuery(function($){const all=$('.variations select').select2({width:'220px',minimumResultsForSearch:Infinity}),b=$('.single_add_to_cart_button');all.on('change',()=>b.toggleClass('disabled',all.toArray().some(s=>!s.value)));b.on('click',e=>{if(b.is('.disabled')){e.preventDefault();alert('Elige las opciones del producto antes de añadirlo a tu carrito.')}})})</script>`,
    added: (s) =>
      s.productPage(
        s.shop.product(s.shop.lines.at(-1).id),
        `<div class="woocommerce-message" role="alert">«${s.shop.lines.at(-1).name}» se ha añadido a tu carrito. <a class="button wc-forward" href="/carrito/">Ver carrito</a></div>`,
      ),
  }),
};
