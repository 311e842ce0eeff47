// A WooCommerce theme that adds by wc-ajax and confirms with SweetAlert2.
import { catalog, inputs, picture, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".wd-entities-title a",
    (tab) => tab.waitForLoadState(),
    "button[name=add-to-cart]",
    ".swal2-confirm",
    "a.checkout-button",
    see("[name=billing_nif]"),
  ],
  products: catalog({ "capazo-playa": ["Capazo de playa", 32], "capazo-mercado": ["Capazo de mercado", 27] }),
  routes: storefront({
    name: "Capazos de Gata",
    locale: "es-ES",
    currency: "EUR",
    words: { cart: "Carrito" },
    paths: { list: "/tienda/", product: "/producto/:id/", cart: "/carrito/", checkout: "/finalizar-compra/" },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    card: (p, s) =>
      `<div class="wd-product"><a class="product-image-link" href="${s.link(p)}">${picture(p, 260)}</a><h3 class="wd-entities-title"><a href="${s.link(p)}">${p.name}</a></h3><del>${s.price(p.price + 6)}</del> <ins>${s.price(p.price)}</ins></div>`,
    buy: (p) =>
      `<form class="cart"><div class="quantity"><input type="button" value="-" onclick="this.form.quantity.stepDown()"><input type="number" name="quantity" min="1" value="1" aria-label="Cantidad" style="width:48px"><input type="button" value="+" onclick="this.form.quantity.stepUp()"></div><p><button name="add-to-cart" value="${p.id}">Añadir al carrito</button></p></form><script>document.querySelector('form.cart').onsubmit=async e=>{e.preventDefault();const r=await fetch('/?wc-ajax=add_to_cart',{method:'POST',body:new URLSearchParams({product_id:'${p.id}',quantity:e.target.quantity.value})});document.getElementById('count').textContent=(await r.json()).count;const a=await Swal.fire({icon:'success',title:'¡Producto añadido!',showCancelButton:true,confirmButtonText:'Ver carrito',cancelButtonText:'Seguir comprando'});if(a.isConfirmed)location.href='/carrito/'}</script>`,
    cart: (s) =>
      `<p class="wd-free-progress-bar">Envío gratis a partir de 60 €</p>${s.lines()}<a class="checkout-button" href="/finalizar-compra/">Finalizar compra</a>`,
    checkout: (s) =>
      `<form method="post" class="checkout"><h3>Detalles de facturación</h3>${inputs("wrapped", { billing_first_name: "Nombre", billing_nif: "NIF", billing_address_1: "Dirección de la calle", billing_email: "Correo electrónico" })}${s.lines()}<button>Realizar el pedido</button></form>`,
    routes: (s) => ({
      "POST /": ({ data }) => ({ error: !s.shop.add(data.product_id, {}, data.quantity), count: s.shop.count }),
    }),
  }),
};
