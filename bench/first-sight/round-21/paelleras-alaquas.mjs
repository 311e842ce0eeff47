// WooCommerce blocks: adds from the list go through the Store API and end in a SweetAlert.
import { catalog, pause, picture, script, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".wp-block-button__link", ".swal2-confirm", ".wc-block-cart__submit-button", see("#f-email")],
  products: catalog({
    "paellera-38": ["Paellera pulida 38 cm", 17.9],
    "paellera-46": ["Paellera esmaltada 46 cm", 29.5],
  }),
  routes: storefront({
    name: "Paelleras Alaquàs",
    locale: "es-ES",
    currency: "EUR",
    paths: {
      list: "/tienda/",
      product: "/producto/:id/",
      cart: "/carrito/",
      checkout: "/finalizar-compra/",
      add: "/wp-json/wc/store/v1/cart/add-item",
    },
    words: { cart: "Carrito", order: "Realizar el pedido" },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    card: (p, s) =>
      `<div class="wc-block-product"><a href="${s.link(p)}">${picture(p)}<h3 class="wp-block-post-title">${p.name}</h3></a><p>${s.price(p.price)}</p><button class="wp-block-button__link" data-product="${p.id}" aria-label="Añadir al carrito: “${p.name}”">Añadir al carrito</button></div>`,
    buy: (p) =>
      `<p class="stock in-stock">Hay existencias</p><button class="single_add_to_cart_button" data-product="${p.id}">Añadir al carrito</button>`,
    added: (s) => status(201, { items_count: s.shop.count }),
    cart: (s) =>
      `<div class="wp-block-woocommerce-cart"><p class="is-loading">Cargando…</p><div hidden>${s.lines()}<details><summary>Añadir un cupón</summary><input aria-label="Código"></details><a class="wc-block-cart__submit-button" href="/finalizar-compra/"><span>Finalizar compra</span></a></div></div><script>fetch('/wp-json/wc/store/v1/cart').then(()=>{const l=document.querySelector('.is-loading');l.nextSibling.hidden=false;l.remove()})</script>`,
    end: (s) =>
      `<script>document.querySelectorAll('[data-product]').forEach(b=>b.onclick=async()=>{const c=await(await fetch('${s.paths.add}',{method:'POST',headers:{'content-type':'application/json',Nonce:'a41f'},body:JSON.stringify({id:b.dataset.product,quantity:1})})).json();count.textContent=c.items_count;const r=await Swal.fire({icon:'success',title:'¡Producto añadido!',showCancelButton:true,confirmButtonText:'Ver carrito',cancelButtonText:'Seguir comprando'});if(r.isConfirmed)location='/carrito/'})</script>`,
    routes: (s) => ({ "GET /wp-json/wc/store/v1/cart": () => pause(900).then(() => s.shop.cart) }),
  }),
};
