// "Pedir por WhatsApp" first files the order with a beacon, then shows the message to send.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "#wa", see("text=registrado")],
  products: catalog({ litro: ["Tarrina de litro", 14], polos: ["Polos, 6 uds.", 9] }),
  routes: storefront({
    name: "Heladería del Barrio",
    locale: "es-ES",
    currency: "EUR",
    head: APP,
    cart: (s) => `${s.lines()}<button id="wa">Finalizar por WhatsApp</button>`,
    routes: (s) => ({ "POST /macros/s/AKfycbx9/exec": () => s.shop.order({ result: "ok" }) }),
  }),
};
