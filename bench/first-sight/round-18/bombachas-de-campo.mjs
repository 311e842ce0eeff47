// Tiendanube-like: Slim Select for the size, a Toastify note and a slide-in cart.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".item-link",
    ".ss-main",
    ".ss-option:has-text('42')",
    ".js-addtocart",
    see(".toastify"),
    ".js-modal-open",
    "[name=go_to_checkout]",
    see("[name='contact.email']"),
  ],
  products: catalog(
    { pampeana: ["Bombacha Pampeana", 48500], bataraza: ["Bombacha Bataraza", 52900] },
    { options: { "variation[0]": ["40", "42", "44"] } },
  ),
  routes: storefront({
    name: "El Palenque",
    locale: "es-AR",
    currency: "ARS",
    words: { cart: "Carrito" },
    paths: {
      list: "/productos/",
      product: "/productos/:id/",
      add: "/comprar/",
      cart: "/comprar/",
      checkout: "/checkout/v3/start/1873",
    },
    head:
      script("slim-select/dist/slimselect.min.js") +
      stylesheet("slim-select/dist/slimselect.css") +
      script("toastify-js/src/toastify.js") +
      stylesheet("toastify-js/src/toastify.css"),
    css: "#modal-cart{position:fixed;inset:0 0 0 auto;width:360px;padding:24px;background:#fff;border-left:1px solid}",
    cartLink: (s) =>
      `<a href="#" class="js-modal-open" onclick="document.getElementById('modal-cart').hidden=false;return false">Carrito (<span id="count">${s.shop.count}</span>)</a>`,
    card: (p, s) =>
      `<div class="js-item-product"><a class="item-link" href="${s.link(p)}">${picture(p)}<div class="item-name">${p.name}</div>${s.price(p.price)}</a><p>3 cuotas sin interés</p></div>`,
    buy: (p, s) =>
      `${s.addForm(p, `<label for="variation_1">Talle</label><select id="variation_1" name="variation[0]">${optionTags(p.options["variation[0]"])}</select><p><input type="submit" class="js-addtocart" value="Agregar al carrito"></p>`)}<script>new SlimSelect({select:'#variation_1',settings:{showSearch:false}});buy.onsubmit=async e=>{e.preventDefault();const r=await(await fetch('/comprar/',{method:'POST',body:new FormData(buy)})).json();count.textContent=r.count;items.innerHTML=r.html;Toastify({text:'¡Agregado al carrito!',gravity:'bottom'}).showToast()}</script>`,
    end: (s) =>
      `<form id="modal-cart" method="post" action="/comprar/" hidden><button type="button" aria-label="Cerrar" onclick="this.form.hidden=true">×</button><h3>Carrito de compras</h3><div id="items">${s.lines()}</div><input type="submit" name="go_to_checkout" value="Iniciar Compra"></form>`,
    added: (s) => ({ count: s.shop.count, html: s.lines() }),
    checkout: (s) =>
      `<h2>Datos de contacto</h2><form onsubmit="return false">${inputs("placeholder", { "contact.email": "E-mail" })}<h2>Entrega</h2>${inputs("placeholder", { "shippingAddress.zipcode": "Código Postal" })}<button>Continuar</button></form>${s.lines()}`,
    routes: (s) => ({
      "POST /comprar/": (visit) => (visit.data.go_to_checkout ? redirect(s.paths.checkout) : s.add(visit)),
    }),
  }),
};
