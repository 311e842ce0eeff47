// Tiendanube-like with Flowbite: a notice after the add, and "Iniciar compra" in a drawer.
import { catalog, inputs, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".js-item-product a",
    ".js-addtocart",
    "#aviso button",
    "[name=go_to_checkout]",
    see("[name='contact.email']"),
  ],
  products: catalog({ "matera-cuero": ["Matera de cuero crudo", 58000], "canasta-matera": ["Canasta matera", 34500] }),
  routes: storefront({
    name: "Materas Tandil",
    locale: "es-AR",
    currency: "ARS",
    words: { cart: "Carrito", shop: "Productos" },
    paths: {
      list: "/productos/",
      product: "/productos/:id/",
      cart: "/carrito/",
      checkout: "/checkout/v3/start/1884/ab7c",
    },
    head: stylesheet("flowbite/dist/flowbite.min.css"),
    css: "#aviso{position:fixed;top:80px;right:24px;background:#fff;padding:20px;border:1px solid}.js-addtocart,[name=go_to_checkout]{background:#432!important;color:#fff!important;padding:12px 32px!important}",
    cartLink: (s) =>
      `<button id="abrir" data-drawer-target="modal-cart" data-drawer-show="modal-cart" data-drawer-placement="right">Carrito (<span id="count">${s.shop.count}</span>)</button>`,
    card: (p, s) =>
      `<div class="js-item-product"><a href="${s.link(p)}" title="${p.name}">${picture(p)}${p.name}</a><p>${s.price(p.price)}</p><small>3 cuotas sin interés</small></div>`,
    buy: (p) =>
      `<form id="product_form" method="post" action="/comprar/"><input type="hidden" name="add_to_cart" value="${p.id}"><input type="number" name="quantity" value="1" aria-label="Cambiar cantidad"><input type="submit" class="js-addtocart" value="Agregar al carrito"></form><div id="aviso" hidden>¡Agregado al carrito! <button onclick="aviso.hidden=true;abrir.click()">Ver carrito</button></div><script>product_form.onsubmit=async e=>{e.preventDefault();const d=await(await fetch('/comprar/',{method:'POST',body:new FormData(product_form)})).json();items.innerHTML=d.html;count.textContent=d.count;aviso.hidden=false}</script>`,
    end: (s) =>
      `<div id="modal-cart" tabindex="-1" class="fixed top-0 right-0 z-40 h-screen p-4 transition-transform translate-x-full bg-white w-80"><h2>Carrito de compras</h2><button data-drawer-hide="modal-cart" aria-label="Cerrar">×</button><form method="post" action="/comprar/"><div id="items">${s.lines()}</div><input type="submit" name="go_to_checkout" value="Iniciar compra"></form></div>${script("flowbite/dist/flowbite.min.js")}`,
    checkout: (s) =>
      `<p>Carrito › Entrega › Pago</p><form method="post"><h2>Datos de contacto</h2>${inputs("placeholder", { "contact.email": "E-mail" })}<h2>Entrega</h2>${inputs("placeholder", { zipcode: "Código postal" })}<button>Realizar pedido</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /comprar/": ({ data }) =>
        data.go_to_checkout
          ? redirect(s.paths.checkout)
          : { success: s.shop.add(data.add_to_cart, {}, data.quantity), html: s.lines(), count: s.shop.count },
    }),
  }),
};
