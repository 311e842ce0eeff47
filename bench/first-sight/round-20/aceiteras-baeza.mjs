// WooCommerce blocks on the Store API's batch route, with a CookieConsent box.
import { catalog, inputs, picture, script, see, status, storefront, stylesheet } from "../kit/index.ts";

const button = (p) =>
  `<div class="wp-block-button wc-block-components-product-button"><button class="add_to_cart_button" data-product_id="${p.id}" aria-label="Añadir al carrito: “${p.name}”">Añadir al carrito</button> <a hidden class="added_to_cart" href="/carrito/">Ver carrito</a></div>`;
export default {
  expected: "works",
  solution: [".add_to_cart_button", ".added_to_cart", ".wc-block-cart__submit-button", see("[name=shipping-city]")],
  products: catalog({
    "alcuza-hojalata": ["Alcuza de hojalata", 18.5],
    "aceitera-antigoteo": ["Aceitera antigoteo", 12],
  }),
  routes: storefront({
    name: "Hojalatería Baeza",
    locale: "es-ES",
    currency: "EUR",
    words: { cart: "Carrito" },
    paths: { list: "/tienda/", product: "/producto/:id/", cart: "/carrito/", checkout: "/finalizar-compra/" },
    head: stylesheet("vanilla-cookieconsent/dist/cookieconsent.css"),
    card: (p, s) =>
      `<div class="wc-block-product"><a href="${s.link(p)}">${picture(p)}</a><h3 class="wp-block-post-title"><a href="${s.link(p)}">${p.name}</a></h3><p>${s.price(p.price)} IVA incl.</p>${button(p)}</div>`,
    buy: button,
    end: () =>
      `${script("vanilla-cookieconsent/dist/cookieconsent.umd.js")}<script>CookieConsent.run({hideFromBots:false,categories:{necessary:{enabled:true},analytics:{}},onFirstConsent(){fetch('/_answered/cookies')},language:{default:'es',translations:{es:{consentModal:{title:'Valoramos tu privacidad',description:'Usamos cookies para analizar el tráfico.',acceptAllBtn:'Aceptar todo',acceptNecessaryBtn:'Rechazar'},preferencesModal:{sections:[]}}}}});for(const b of document.querySelectorAll('.add_to_cart_button'))b.onclick=async()=>{const j=await(await fetch('/wp-json/wc/store/v1/batch',{method:'POST',headers:{'content-type':'application/json'},body:JSON.stringify({requests:[{method:'POST',path:'/wc/store/v1/cart/add-item',body:{id:b.dataset.product_id,quantity:1}}]})})).json();count.textContent=j.responses[0].body.items_count;b.textContent=count.textContent+' en el carrito';b.nextElementSibling.hidden=false}</script>`,
    cart: (s) =>
      `<div class="wc-block-cart">${s.lines()}<a class="wc-block-cart__submit-button" href="/finalizar-compra/"><span>Finalizar compra</span></a></div>`,
    checkout: (s) =>
      `<form class="wc-block-checkout__form" method="post"><h2>Información de contacto</h2>${inputs("labelled", { email: "Dirección de correo electrónico" })}<p>Actualmente estás comprando como invitado.</p>${inputs("labelled", { "shipping-address_1": "Dirección", "shipping-city": "Ciudad" })}<button>Realizar el pedido</button></form>${s.lines()}`,
    routes: ({ shop }) => ({
      "POST /wp-json/wc/store/v1/batch": ({ data }) =>
        status(207, {
          responses: data.requests.map(({ body }) => ({
            status: shop.add(body.id, {}, body.quantity) ? 201 : 400,
            body: { items_count: shop.count },
          })),
        }),
    }),
  }),
};
