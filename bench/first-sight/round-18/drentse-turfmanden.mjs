// Two rules for the trailing slash send the checkout round in a loop.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    ".kaart a",
    "#buy button",
    see("#afrekenen"),
    async (tab) => {
      const failed = tab.waitForEvent("requestfailed");
      await tab.click("#afrekenen", { noWaitAfter: true });
      await failed;
    },
  ],
  products: catalog({ rond: ["Turfmand rond", 54], ovaal: ["Turfmand ovaal", 62] }),
  routes: storefront({
    name: "Vlechterij Drenthe",
    locale: "nl-NL",
    currency: "EUR",
    paths: { list: "/manden", product: "/manden/:id", cart: "/winkelwagen", checkout: "/afrekenen" },
    card: (p, s) =>
      `<div class="kaart"><a href="${s.link(p)}">${picture(p)}<strong>${p.name}</strong></a><br>${s.price(p.price)}</div>`,
    cart: (s) => `${s.lines()}<p>Gratis verzending vanaf € 50</p><a id="afrekenen" href="/afrekenen">Afrekenen</a>`,
    routes: () => ({
      "GET /afrekenen": () => redirect("/afrekenen/"),
      "GET /afrekenen/": () => redirect("/afrekenen"),
    }),
  }),
};
