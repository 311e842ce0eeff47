// Ariakit and react-modal in Swedish: the model is a select, and an extra is offered before the add is sent.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "[role=combobox]",
    "[role=option]:has-text('3/4')",
    "button:text-is('Lägg i kundvagn')",
    "text=Nej tack",
    "text=Fortsätt till kassan",
    see("[name=street]"),
  ],
  products: [
    ...catalog(
      { filterhus: ["Filterhus 10 tum", 595], duschfilter: ["Duschfilter", 449] },
      { options: { anslutning: ["1/2 tum", "3/4 tum"] } },
    ),
    { id: "patron", name: "Extra filterpatron", price: 129, extra: true },
  ],
  routes: storefront({
    name: "Rent Vatten",
    locale: "sv-SE",
    currency: "SEK",
    head: APP,
    structured: true,
    css: "[role=listbox]{background:#fff;border:1px solid;padding:12px}",
    paths: { list: "/filter", product: "/filter/:id", add: "/backend/kundvagn", cart: "/kundvagn", checkout: "/kassa" },
    words: { cart: "Kundvagn", checkout: "Fortsätt till kassan" },
    buy: (p) => `<div id="app" data-product='${JSON.stringify(p)}'></div>`,
    added: (s) => s.shop.cart,
  }),
};
