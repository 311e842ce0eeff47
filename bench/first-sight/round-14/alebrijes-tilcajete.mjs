// A Django shop in Bulma: Slim Select for the size, a Notyf toast, and a first product that is sold out.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "a:has-text('Jaguar')",
    ".ss-main",
    ".ss-option:has-text('Mediano')",
    "#agregar",
    see(".notyf__toast"),
    "#bolsa",
    ".is-success",
    see("[name=colonia]"),
  ],
  products: [
    ...catalog({ buho_3: ["Búho nocturno", 950] }, { soldOut: true }),
    ...catalog(
      { jaguar_7: ["Jaguar alado", 1400], armadillo_9: ["Armadillo", 780] },
      { options: { tamano: ["Chico", "Mediano"] } },
    ),
  ],
  routes: storefront({
    name: "Taller Copal",
    locale: "es-MX",
    currency: "MXN",
    paths: {
      list: "/catalogo/",
      product: "/catalogo/:id/",
      add: "/bolsa/agregar/",
      cart: "/bolsa/",
      checkout: "/pago/envio/",
    },
    words: { cart: "Mi bolsa", empty: "Tu bolsa está vacía" },
    head:
      stylesheet("bulma/css/bulma.min.css") +
      stylesheet("slim-select/dist/slimselect.css") +
      stylesheet("notyf/notyf.min.css") +
      script("slim-select/dist/slimselect.min.js") +
      script("notyf/notyf.min.js"),
    header: (s) =>
      `<nav class="navbar is-warning"><a class="navbar-item" href="/">Taller Copal</a><a class="navbar-item" href="/catalogo/">Piezas</a><div class="navbar-end"><a id="bolsa" class="navbar-item" href="/bolsa/">Mi bolsa <span class="tag">${s.shop.count}</span></a></div></nav>`,
    card: (p, s) =>
      `<a class="box" href="${s.link(p)}">${picture(p)}<p class="title is-5">${p.name}</p>${s.price(p.price)} MXN ${p.soldOut ? '<span class="tag is-dark">Agotado</span>' : ""}</a>`,
    buy: (p, s) =>
      p.soldOut
        ? '<button class="button" disabled>Agotado</button>'
        : `${s.addForm(p, `<input type="hidden" name="csrfmiddlewaretoken" value="p0Qe3"><label class="label" for="tamano">Tamaño</label><select id="tamano" name="tamano"><option data-placeholder="true" value=""></option>${optionTags(p.options.tamano)}</select><button id="agregar" class="button is-primary mt-3">Lo quiero</button>`)}<script>new SlimSelect({ select: '#tamano', settings: { showSearch: false, placeholderText: 'Elige un tamaño' } }); document.getElementById('buy').onsubmit = async (e) => { e.preventDefault(); const r = await fetch(e.target.action, { method: 'POST', body: new FormData(e.target) }); if (!r.ok) return new Notyf().error('Elige un tamaño'); document.querySelector('#bolsa .tag').textContent = (await r.json()).count; new Notyf({ duration: 4000 }).success('Se agregó a tu bolsa'); };</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<div class="box">${s.lines()}</div><a class="button" href="/catalogo/">Seguir comprando</a> <a class="button is-success" href="/pago/envio/">Proceder al pago</a>`,
    checkout: (s) =>
      `<h1 class="title">Dirección de envío</h1><form method="post">${inputs("labelled", { nombre: "Nombre", correo: "Correo electrónico", calle: "Calle y número", colonia: "Colonia", cp: "C.P." })}${s.lines()}<button class="button is-danger">Realizar pedido</button></form>`,
  }),
};
