// WooCommerce blocks: adds go through the Store API's batch address, and the cart is drawn late.
import { catalog, inputs, pause, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".wp-block-button__link", ".added_to_cart", ".wc-block-cart__submit-button", see("[name=shipping-city]")],
  products: catalog({ "pico-bordado": ["Pico bordado a mano", 68], "manton-claveles": ["Mantón Claveles", 240] }),
  routes: (shop) => {
    const button = (p) =>
      `<div class="wp-block-button"><button class="wp-block-button__link" data-product_id="${p.id}" aria-label="Añadir al carrito: “${p.name}”">Añadir al carrito</button> <a class="added_to_cart" href="/carrito/" hidden>Ver carrito</a></div>`;
    return storefront({
      name: "Mantones de Triana",
      locale: "es-ES",
      currency: "EUR",
      words: { cart: "Carrito" },
      paths: { list: "/tienda/", product: "/producto/:id/", cart: "/carrito/", checkout: "/finalizar-compra/" },
      head:
        stylesheet("vanilla-cookieconsent/dist/cookieconsent.css") +
        script("vanilla-cookieconsent/dist/cookieconsent.umd.js"),
      card: (p, s) =>
        `<div class="wc-block-product">${picture(p, 280)}<h3 class="wp-block-post-title"><a href="${s.link(p)}">${p.name}</a></h3><p>${s.price(p.price)}</p>${button(p)}</div>`,
      buy: button,
      cart: () =>
        `<div class="wp-block-woocommerce-cart is-loading" style="min-height:200px"></div><script>fetch('/wp-json/wc/store/v1/cart').then(r=>r.json()).then(c=>{const el=document.querySelector('.is-loading');el.classList.remove('is-loading');el.innerHTML=c.lines.map(l=>'<p>'+l.name+' × '+l.quantity+'</p>').join('')+'<p>Total estimado '+c.total+',00 €</p><a class="wc-block-cart__submit-button" href="/finalizar-compra/"><span>Finalizar compra</span></a>'})</script>`,
      checkout: () =>
        `<form class="wc-block-checkout__form" method="post"><h2>Información de contacto</h2>${inputs("wrapped", { email: "Dirección de correo electrónico" })}<h2>Dirección de envío</h2>${inputs("wrapped", { "shipping-address_1": "Dirección", "shipping-city": "Ciudad" })}<button>Realizar el pedido</button></form>`,
      end: () => `<script>CookieConsent.run({hideFromBots:false,categories:{necessary:{readOnly:true},analytics:{}},onFirstConsent:()=>fetch('/_answered/cookies'),language:{default:'es',translations:{es:{consentModal:{title:'Valoramos tu privacidad',description:'Usamos cookies para analizar el tráfico.',acceptAllBtn:'Aceptar todo',acceptNecessaryBtn:'Rechazar'},preferencesModal:{sections:[]}}}}});
document.querySelectorAll('[data-product_id]').forEach(b=>b.onclick=async()=>{const r=await(await fetch('/wp-json/wc/store/v1/batch',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({requests:[{path:'/wc/store/v1/cart/add-item',method:'POST',body:{id:b.dataset.product_id,quantity:1}}]})})).json();count.textContent=r.count;b.textContent=r.count+' en el carrito';b.nextElementSibling.hidden=false})</script>`,
      routes: () => ({
        "GET /wp-json/wc/store/v1/cart": () => pause(900).then(() => shop.cart),
        "POST /wp-json/wc/store/v1/batch": ({ data }) => {
          for (const { body } of data.requests) shop.add(body.id, {}, body.quantity);
          return shop.cart;
        },
      }),
    })(shop);
  },
};
