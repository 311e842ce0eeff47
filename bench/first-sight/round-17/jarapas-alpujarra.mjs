// A Joomla shop on UIkit: the catalogue is in a drop-down, and the cart in an off-canvas.
import { catalog, hover, optionTags, pick, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    hover("#menu-tienda"),
    ".uk-navbar-dropdown a",
    ".uk-card a",
    pick("[name=medida]", "70 × 140"),
    "#buy button",
    "#cesta .uk-button-primary",
    see("[name=postcode]"),
  ],
  products: catalog(
    { pampaneira: ["Jarapa Pampaneira", 28], capileira: ["Jarapa Capileira", 34] },
    { options: { medida: ["70 × 140", "120 × 170"] } },
  ),
  routes: storefront({
    name: "Telares de la Alpujarra",
    locale: "es-ES",
    currency: "EUR",
    paths: {
      list: "/es/tienda/jarapas",
      product: "/es/tienda/:id-detail",
      add: "/component/virtuemart/cart",
      cart: "/es/cesta",
      checkout: "/es/cesta/datos",
    },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    header: () =>
      `<nav class="uk-navbar-container uk-padding-small" uk-navbar><div class="uk-navbar-left"><a class="uk-logo" href="/">Telares</a><ul class="uk-navbar-nav"><li><a id="menu-tienda" href="#">Tienda</a><div class="uk-navbar-dropdown"><ul class="uk-nav"><li><a href="/es/tienda/jarapas">Jarapas</a></li></ul></div></li><li><a href="/info/about">El taller</a></li><li><a href="#cesta" uk-toggle>Mi cesta</a></li></ul></div></nav>`,
    home: () =>
      `<div class="uk-section uk-section-muted uk-text-center"><h1>Tejidas a mano desde 1962</h1><p>Algodón reciclado y telares de madera.</p></div>`,
    card: (p, s) =>
      `<div class="uk-card uk-card-default uk-card-body">${picture(p)}<h3>${p.name}</h3>${s.price(p.price)} <a class="uk-button uk-button-text" href="${s.link(p)}">Ver detalles</a></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<select class="uk-select" name="medida" aria-label="Medida" required><option value="">Elige medida (cm)</option>${optionTags(p.options.medida)}</select><button class="uk-button uk-button-secondary uk-margin">Comprar</button>`,
        `onsubmit="event.preventDefault();fetch(this.action,{method:'POST',body:new FormData(this)}).then(r=>r.text()).then(h=>{lineas.innerHTML=h;UIkit.offcanvas('#cesta').show()})"`,
      ),
    added: (s) => s.lines(),
    end: (s) =>
      `<div id="cesta" uk-offcanvas="flip:true;overlay:true"><div class="uk-offcanvas-bar"><button class="uk-offcanvas-close" uk-close></button><h3>Mi cesta</h3><div id="lineas">${s.lines()}</div><a class="uk-button uk-button-primary" href="/es/cesta/datos">Realizar pedido</a></div></div>`,
  }),
};
