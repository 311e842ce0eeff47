// Notyf, with an add that is enabled late and has a sticky twin.
import { APP, catalog, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "#buy button",
    see(".notyf__toast"),
    "header a[href='/kurv']",
    "text=Gå til kassen",
    see("#f-street"),
  ],
  products: catalog({ salt: ["Saltlakrids 150 g", 59], sod: ["Sød lakrids", 55] }),
  routes: storefront({
    name: "Lakridsboden",
    locale: "da-DK",
    currency: "DKK",
    head: stylesheet("notyf/notyf.min.css") + script("notyf/notyf.min.js") + APP,
    paths: { cart: "/kurv" },
    buy: (p, s) =>
      `${s.addForm(p, "<button disabled>Tilføj til kurv</button>")}<div style="position:fixed;inset:auto 0 0;background:#eee;padding:8px">${p.name} <button form="buy" disabled>Tilføj</button></div>`,
    added: (s) => s.shop.cart,
  }),
};
