import { APP, catalog, optionTags, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "12-madera": ["Persiana de madera de pino", 42], "14-pvc": ["Persiana de PVC", 27.5] },
    { options: { ancho: ["80 cm", "100 cm", "120 cm"] } },
  ),
  solution: [
    "h3",
    "#buy button",
    ".modal >> text=Finalizar compra",
    "main >> text=Finalizar compra",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Persianas Sax",
    locale: "es-ES",
    currency: "EUR",
    structured: true,
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    paths: { list: "/3-persianas", product: "/persianas/:id.html", cart: "/carrito", checkout: "/pedido" },
    words: { checkout: "Finalizar compra", cart: "Carrito" },
    cartLink: (site) =>
      site.shop.count
        ? `<a href="/carrito?action=show">Carrito (${site.shop.count})</a>`
        : `<span class="blockcart inactive">Carrito (0)</span>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<p><label>Ancho <select class="form-select" name="ancho">${optionTags(product.options.ancho)}</select></label></p><input name="quantity" type="number" value="1" min="1" aria-label="Cantidad"> <button class="btn btn-info text-uppercase">Añadir al carrito</button>`,
      ),
    added: (site) => ({
      preview: `<a href="/carrito?action=show">Carrito (${site.shop.count})</a>`,
      modal: `<div class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content p-4"><h4>✓ Producto añadido correctamente a su carrito</h4>${site.lines()}<div><button class="btn btn-secondary" data-bs-dismiss="modal">Continuar comprando</button> <a class="btn btn-info" href="/carrito?action=show">Finalizar compra</a></div></div></div></div>`,
    }),
    checkout: (site) =>
      `<h1>1 Datos personales</h1><p><b>Pedir como invitado</b></p><form method="post">${site.fields()}<p>Cree una cuenta (opcional)</p><label>Contraseña <input type="password" name="password"></label> <button>Continuar</button></form><h2>2 Direcciones</h2><h2>3 Método de envío</h2><h2>4 Pago</h2>`,
  }),
};
