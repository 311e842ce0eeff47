import { catalog, each, optionTags, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { "alcuza-clasica": ["Alcuza clásica", 19.5], "alcuza-antigoteo": ["Alcuza antigoteo", 24] },
    {
      options: { attribute_capacidad: ["250 ml", "500 ml", "1 litro"], attribute_acabado: ["Brillo", "Mate"] },
      soldOut: ["250 ml"],
    },
  ),
  routes: storefront({
    name: "Hojalatería Robles",
    locale: "es-ES",
    currency: "EUR",
    structured: true,
    paths: { list: "/tienda/", product: "/producto/:id/", cart: "/carrito/", checkout: "/finalizar-compra/" },
    words: {
      cart: "Carrito",
      checkout: "Finalizar compra",
      order: "Realizar el pedido",
      details: "Detalles de facturación",
    },
    head:
      stylesheet("select2/dist/css/select2.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js"),
    css: "button.disabled{opacity:.5}.woocommerce-message{border-top:3px solid green;padding:16px;background:#f6f5f8}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<table class="variations">${each(Object.entries(p.options), ([n, values]) => `<tr><th><label for="${n}">${n.slice(10)}</label></th><td><select id="${n}" name="${n}"><option value="">Elige una opción</option>${optionTags(values)}</select></td></tr>`)}</table><p class="stock"></p><input type="number" name="quantity" value="1" min="1" style="width:50px" aria-label="Cantidad"> <button class="single_add_to_cart_button disabled">Añadir al carrito</button>`,
      ),
    end: () =>
      `<script>jQuery(($) => { const button = $(".single_add_to_cart_button"); const selects = $(".variations select").select2({ width: "200px", minimumResultsForSearch: Infinity }); selects.on("change", () => { const out = selects.val() === "250 ml"; $(".stock").text(out ? "Agotado" : ""); button.toggleClass("disabled", out || selects.toArray().some((s) => !s.value)); }); button.on("click", (e) => { if (button.hasClass("disabled")) { e.preventDefault(); alert("Elige las opciones del producto antes de añadirlo a tu carrito."); } }); });</script>`,
    added: (s) =>
      s.productPage(
        s.shop.product(s.shop.lines.at(-1).id),
        `<div class="woocommerce-message" role="alert">«${s.shop.lines.at(-1).name}» se ha añadido a tu carrito. <a href="/carrito/">Ver carrito</a></div>`,
      ),
  }),
  solution: [
    "text=Alcuza clásica",
    "#select2-attribute_capacidad-container",
    "li:text('500 ml')",
    "#select2-attribute_acabado-container",
    "li:text('Mate')",
    ".single_add_to_cart_button",
    "text=Ver carrito",
    "text=Finalizar compra",
    see("#f-email"),
  ],
};
