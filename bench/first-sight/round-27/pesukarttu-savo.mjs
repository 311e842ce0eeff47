import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ koivu: ["Koivuinen pesukarttu", 32], lauta: ["Pyykkilauta", 45] }),
  solution: ["header a[href='/shop']", see("text=Tuotteita ei löytynyt")],
  routes: storefront({
    name: "Savon Pesukarttu",
    locale: "fi-FI",
    currency: "EUR",
    home: () =>
      `<h1>Matot puhtaiksi laiturilla</h1><p>Perinteiset pyykkivälineet Savosta.</p><a href="/shop">Katso tuotteet</a>`,
    list: () => `<p>Näytetään 0 tuotetta</p><p class="woocommerce-info">Tuotteita ei löytynyt.</p>`,
    routes: (site) => ({ "GET /products/:id": () => status(404, site.view("404", "<h1>Sivua ei löytynyt</h1>")) }),
  }),
};
