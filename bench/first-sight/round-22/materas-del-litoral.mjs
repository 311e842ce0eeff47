// A Tiendanube-like theme; SweetAlert confirms the add, and the cart offers a shipping calculator.
import { catalog, inputs, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".item-link", ".js-addtocart", ".swal2-confirm", "[name=go_to_checkout]", see("[name='contact.email']")],
  products: catalog({
    "matera-de-carpincho": ["Matera de carpincho", 68000],
    "canasta-matera": ["Canasta matera", 41500],
  }),
  routes: storefront({
    name: "Materas del Litoral",
    locale: "es-AR",
    currency: "ARS",
    words: { cart: "Carrito de compras" },
    paths: {
      list: "/productos/",
      product: "/productos/:id/",
      add: "/comprar/",
      cart: "/carrito/",
      checkout: "/checkout/v3/start/88213",
    },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    header: (s) =>
      `<header class="js-head-main"><a href="/">Materas del Litoral</a><a href="/productos/">Productos</a><a href="/carrito/">Carrito <span class="js-cart-widget-amount">${s.shop.count}</span></a></header>`,
    card: (p, s) =>
      `<div class="js-item-product"><a class="item-link" href="${s.link(p)}">${picture(p)}<div class="js-item-name">${p.name}</div><b>${s.price(p.price)}</b></a><div>3 cuotas sin interés de ${s.price(p.price / 3)}</div></div>`,
    buy: (p, s) =>
      `<p>10% de descuento pagando con transferencia</p>${s.addForm(p, `<input type="submit" class="js-addtocart" value="Agregar al carrito">`)}`,
    added: (s) => ({ success: true, cart: s.shop.cart }),
    end: () =>
      `<script>document.forms.buy?.addEventListener("submit",async e=>{e.preventDefault();const r=await(await fetch("/comprar/",{method:"POST",body:new FormData(e.target)})).json();document.querySelector(".js-cart-widget-amount").textContent=r.cart.count;const a=await Swal.fire({icon:"success",title:"¡Agregado al carrito!",showCancelButton:true,confirmButtonText:"Ver carrito",cancelButtonText:"Seguir comprando"});if(a.isConfirmed)location="/carrito/"})</script>`,
    cart: (s) =>
      `<form method="post" action="/carrito/">${s.lines()}<p>Medios de envío <input type="tel" name="zipcode" placeholder="Tu código postal"> <button type="button" onclick="this.nextSibling.textContent=' Correo Argentino: $ 6.900'">Calcular</button><span></span></p><input type="submit" name="go_to_checkout" value="Iniciar compra"></form>`,
    checkout: (s) =>
      `<p>Carrito › <b>Entrega</b> › Pago</p><form method="post"><h2>Datos de contacto</h2>${inputs("placeholder", { "contact.email": "E-mail", "shipping.name": "Nombre y apellido", "shipping.address": "Calle y número", dni: "DNI o CUIL" })}<button>Realizar pedido</button></form>${s.lines()}`,
    routes: (s) => ({ "POST /carrito/": () => redirect(s.paths.checkout) }),
  }),
};
