// Alpine keeps the cart's button disabled until a way of delivery is chosen.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    (page) => page.waitForLoadState(),
    "text=Retiro en el local",
    "#go",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "poncho-salteno": ["Poncho salteño", 185000], "faja-tejida": ["Faja tejida", 32000] }),
  routes: storefront({
    name: "Telares de Salta",
    locale: "es-AR",
    currency: "ARS",
    words: { add: "Agregar al carrito", cart: "Carrito", checkout: "Iniciar compra" },
    cart: (s) =>
      `${s.lines()}<form action="/checkout" x-data="{envio:''}">${each(["Retiro en el local", "Correo Argentino"], (v) => `<p><label><input type="radio" name="envio" value="${v}" x-model="envio"> ${v}</label></p>`)}<button id="go" :disabled="!envio">${s.words.checkout}</button></form>`,
    head: APP,
  }),
};
