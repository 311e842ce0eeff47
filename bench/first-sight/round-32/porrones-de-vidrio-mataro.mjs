import { catalog, inputs, redirect, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "11-clasico": ["Porrón clásico 1 l", 18.5],
    "12-verde": ["Porrón verde 75 cl", 16],
    "14-mini": ["Porrón de moscatel", 11],
  }),
  solution: ["article a", ".add-to-cart", "#blockcart-modal a.btn", "main a.btn"],
  routes: storefront({
    name: "Vidrio del Maresme",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/3-porrones", product: "/porrones/:id.html", cart: "/carrito", checkout: "/pedido" },
    words: { checkout: "Finalizar compra" },
    head:
      stylesheet("bootstrap/dist/css/bootstrap.min.css") +
      stylesheet("material-icons/iconfont/filled.css") +
      script("bootstrap/dist/js/bootstrap.bundle.min.js"),
    cartLink: (s) =>
      `<div class="blockcart">${s.shop.count ? `<a href="/carrito?action=show">Carrito (${s.shop.count})</a>` : "<span>Carrito (0)</span>"}</div>`,
    buy: (p, s) =>
      `<p>Impuestos incluidos</p>${s.addForm(p, `<label>Cantidad <input name="quantity" value="1" size="2"></label> <button class="btn btn-primary add-to-cart" data-button-action="add-to-cart"><i class="material-icons">shopping_cart</i> Añadir al carrito</button>`)}<script>buy.onsubmit=async function(e){e.preventDefault();var r=await(await fetch(this.action,{method:"POST",body:new FormData(this)})).json();document.querySelector(".blockcart").innerHTML=r.preview;document.body.insertAdjacentHTML("beforeend",r.modal);new bootstrap.Modal("#blockcart-modal").show()}</script>`,
    added: (s) => ({
      preview: `<a href="/carrito?action=show">Carrito (${s.shop.count})</a>`,
      modal: `<div id="blockcart-modal" class="modal fade" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content"><div class="modal-header"><h4>Producto añadido correctamente a su carrito</h4></div><div class="modal-body">${s.lines()}<button class="btn btn-secondary" data-bs-dismiss="modal">Continuar comprando</button> <a class="btn btn-primary" href="/carrito?action=show">Finalizar compra</a></div></div></div></div>`,
    }),
    checkout: (s) =>
      `<h1>1 Datos personales</h1><p><b>Pedir como invitado</b> | <a href="/info/about">Iniciar sesión</a></p><form method="post" action="/pedido/datos">${inputs("labelled", { firstname: "Nombre", lastname: "Apellidos", email: "Correo electrónico" })}<label>Contraseña (opcional) <input type="password" name="password"></label><p><button class="btn btn-primary">Continuar</button></p></form><h2>2 Direcciones</h2><h2>3 Método de envío</h2><h2>4 Pago</h2>${s.lines()}`,
    routes: (s) => ({ "POST /pedido/datos": () => s.shop.sent("details", redirect("/pedido")) }),
  }),
};
