// A Lit element for the sizes writes into the form; the cart's button is bound to its form by id.
import { APP, catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "size-picker button:text-is('40')",
    "#buy button",
    "button[form=cos]",
    see("#f-street"),
  ],
  products: catalog(
    { opinci: ["Opinci din piele", 190], chimir: ["Chimir", 320] },
    { options: { marime: ["38", "40", "42"] } },
  ),
  routes: storefront({
    name: "Opinci din Maramureș",
    locale: "ro-RO",
    currency: "RON",
    head: APP,
    paths: { cart: "/cos", checkout: "/finalizare" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<size-picker name="marime" sizes='${JSON.stringify(p.options.marime)}'></size-picker><p><button>Adaugă în coș</button></p>`,
      ),
    cart: (s) =>
      `<form id="cos" method="post" action="/cos">${s.lines()}<textarea name="note" placeholder="Observații"></textarea></form><button form="cos">Pasul următor</button>`,
    routes: () => ({ "POST /cos": () => redirect("/finalizare") }),
  }),
};
