// Materialize in Argentine Spanish: a drawn select, instalments beside the price, and "Iniciar compra" as a post.
import { catalog, inputs, optionTags, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".card a",
    "input.select-dropdown",
    ".dropdown-content li:has-text('Negro')",
    "text=Agregar al carrito",
    "text=Iniciar compra",
    see("[name=dni]"),
  ],
  products: catalog(
    { imperial: ["Mate imperial de calabaza", 38500], camionero: ["Mate camionero", 24900] },
    { options: { color: ["Marrón", "Negro"] } },
  ),
  routes: storefront({
    name: "Mates del Sur",
    locale: "es-AR",
    currency: "ARS",
    head:
      stylesheet("@materializecss/materialize/dist/css/materialize.min.css") +
      script("@materializecss/materialize/dist/js/materialize.min.js"),
    paths: {
      list: "/productos/",
      product: "/productos/:id/",
      add: "/comprar/",
      cart: "/carrito/",
      checkout: "/checkout/v3/start",
    },
    words: { cart: "Mi carrito", empty: "El carrito de compras está vacío.", choose: "Elegí un color" },
    card: (p, s) =>
      `<div class="card"><a href="${s.link(p)}">${picture(p)}</a><div class="card-content">${p.name}<br>${s.price(p.price)}</div><div class="card-action"><a href="${s.link(p)}">Comprar</a></div></div>`,
    buy: (p, s) =>
      `<p>3 cuotas sin interés de ${s.price(p.price / 3)}</p>${s.addForm(p, `<div class="input-field"><select id="color" name="color"><option value="" disabled selected>Elegí una opción</option>${optionTags(p.options.color)}</select><label for="color">Color</label></div><p><button class="btn filled">Agregar al carrito</button></p>`)}<p>Medios de envío</p><input placeholder="Tu código postal"><button class="btn text">Calcular</button><script>M.FormSelect.init(document.querySelectorAll("select"))</script>`,
    cart: (s) =>
      `<form method="post" action="/carrito/">${s.lines()}<p>Subtotal (sin envío)</p><button class="btn filled" name="go_to_checkout" value="1">Iniciar compra</button></form><a href="/productos/">Ver más productos</a>`,
    checkout: (s) =>
      `<h4>Datos de contacto</h4><form method="post">${inputs("placeholder", { email: "E-mail", nombre: "Nombre y apellido", dni: "DNI o CUIL", cp: "Código postal" })}<button class="btn">Continuar</button></form>${s.lines()}`,
    routes: () => ({ "POST /carrito/": () => redirect("/checkout/v3/start") }),
  }),
};
