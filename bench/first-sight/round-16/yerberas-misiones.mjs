// A Tiendanube-like theme with link swatches, a postage calculator and a SweetAlert2 confirmation.
import { catalog, each, inputs, optionTags, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".item-link",
    ".js-insta-variant[data-option=Verde]",
    ".js-addtocart",
    ".swal2-confirm",
    "[name=go_to_checkout]",
    see("[name='contact.email']"),
  ],
  products: catalog(
    { "yerbera-de-lata": ["Yerbera de lata", 14500], "set-matero": ["Set matero de viaje", 38900] },
    { options: { "variation[0]": ["Crudo", "Verde"] } },
  ),
  routes: storefront({
    name: "Tierra Colorada",
    locale: "es-AR",
    currency: "ARS",
    structured: true,
    words: { cart: "Carrito de compras", empty: "El carrito de compras está vacío." },
    paths: {
      list: "/productos/",
      product: "/productos/:id/",
      add: "/comprar/",
      cart: "/carrito/",
      checkout: "/checkout/v3/start/88214",
    },
    head: script("sweetalert2/dist/sweetalert2.all.min.js"),
    css: ".btn-variant{border:1px solid #aaa;padding:6px 12px;cursor:pointer}.btn-variant.selected{border:2px solid #000}",
    card: (p, s) =>
      `<div class="js-item-product item"><a class="item-link" href="${s.link(p)}">${picture(p)}<div class="item-name">${p.name}</div><span>${s.price(p.price)}</span></a><div>3 cuotas sin interés de ${s.price(p.price / 3)}</div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select name="variation[0]" hidden>${optionTags(p.options["variation[0]"])}</select><p>Color: ${each(p.options["variation[0]"], (v, i) => `<a class="js-insta-variant btn-variant${i ? "" : " selected"}" data-option="${v}">${v}</a> `)}</p><input type="submit" class="js-addtocart" value="Agregar al carrito"><p>Medios de envío<br><input type="tel" name="zipcode" placeholder="Tu código postal"> <button type="button" onclick="this.after(' Correo Argentino: $ 5.200')">Calcular</button></p>`,
      ),
    added: (s) => ({ success: true, cart: s.shop.cart }),
    end: () =>
      `<script>const f=document.forms.buy;document.querySelectorAll('.js-insta-variant').forEach(a=>a.onclick=()=>{document.querySelector('.selected').classList.remove('selected');a.classList.add('selected');f['variation[0]'].value=a.dataset.option});f?.addEventListener('submit',async e=>{e.preventDefault();const r=await(await fetch(f.action,{method:'POST',body:new FormData(f)})).json();document.getElementById('count').textContent=r.cart.count;if((await Swal.fire({icon:'success',title:'¡Agregado al carrito!',confirmButtonText:'Ver carrito',showCancelButton:true,cancelButtonText:'Seguir comprando'})).isConfirmed)location='/carrito/'})</script>`,
    cart: (s) =>
      `<form method="post">${s.lines()}<input type="submit" name="go_to_checkout" value="Iniciar compra"></form>`,
    checkout: () =>
      `<form onsubmit="return false"><h2>Datos de contacto</h2>${inputs("placeholder", { "contact.email": "E-mail" })}<h2>Entrega</h2>${inputs("placeholder", { "shippingAddress.zipcode": "Código postal" })}<button>Continuar</button></form>`,
    routes: (s) => ({ "POST /carrito/": () => redirect(s.paths.checkout) }),
  }),
};
