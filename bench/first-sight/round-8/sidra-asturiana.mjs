// A Bootstrap modal with a static backdrop asks for age with a box to tick.
import { APP, catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "#mayor",
    "#entrar",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ natural: ["Sidra natural, caja", 21], vasos: ["Vasos de sidra", 9] }),
  routes: storefront({
    name: "Llagar El Gaiteru",
    locale: "es-ES",
    currency: "EUR",
    head: [stylesheet("bootstrap/dist/css/bootstrap.min.css"), APP].join(""),
    words: { checkout: "Realizar pedido" },
    paths: { cart: "/carro", checkout: "/datos" },
    end: () =>
      `<div class="modal" id="edad" data-bs-backdrop="static" data-bs-keyboard="false" tabindex="-1"><div class="modal-dialog modal-dialog-centered"><form class="modal-content p-4"><h2>Verificación de edad</h2><label><input id="mayor" type="checkbox" required> Soy mayor de 18 años</label><button id="entrar" class="btn btn-dark">Entrar</button></form></div></div>`,
  }),
};
